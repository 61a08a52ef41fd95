package dev.fermata.editor.model;

import dev.fermata.api.Vec2;
import java.util.List;

/** Says where an asset goes that is placed without a drag, so that it snaps by its edges as in one. */
public record AssetLanding(DocumentView view, SceneDrawings drawings, Previews previews) {
    /** The position in the world, for a point of the screen. */
    public Vec2 at(Asset asset, Vec2 screen) {
        Pointer pointer = view.pointerAt(screen);
        return new Snapper(view, drawings, List.of())
                .offset(Footprint.ofPreview(previews.of(asset)), pointer.world(), pointer);
    }

    /** The position for the view's insertion point. */
    public Vec2 of(Asset asset) {
        return at(asset, view.insertionOnScreen());
    }
}
