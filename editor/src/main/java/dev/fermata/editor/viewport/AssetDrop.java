package dev.fermata.editor.viewport;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.Reporter;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.MouseDragEvent;

/** Previews an asset that is dragged over the viewport, and adds it to the scene when it is dropped. */
record AssetDrop(DragAndDrop dragAndDrop, Picker picker, AssetPreview preview, EntityPlacer placer, Reporter reporter) {
    void attachTo(Node viewport) {
        viewport.addEventHandler(
                MouseDragEvent.MOUSE_DRAG_RELEASED,
                event -> dragAndDrop.asset().ifPresent(asset -> {
                    drop(asset, new Vec2(event.getX(), event.getY()));
                    // The focus may bring another document's panels, and the one that began the drag then never hears
                    // its end.
                    dragAndDrop.setAsset(null);
                    viewport.requestFocus();
                }));
    }

    void draw(GraphicsContext graphics) {
        dragAndDrop
                .asset()
                .filter(EntityPlacer::canPlace)
                .ifPresent(
                        asset -> picker.view().pointer().ifPresent(pointer -> preview.draw(graphics, asset, pointer)));
    }

    /** A script goes on the entity under the mouse. */
    private void drop(Asset asset, Vec2 screen) {
        if (asset.kind() == Asset.Kind.SCRIPT) {
            List<EntityNode> under = picker.at(picker.view().transform().toWorld(screen)).stream()
                    .limit(1)
                    .toList();
            reporter.attempt(() -> placer.attach(asset, under));
        } else {
            picker.view().setMouse(screen);
            placer.place(
                    asset,
                    preview.landing(asset, picker.view().pointer().orElseThrow())
                            .pivot());
        }
    }
}
