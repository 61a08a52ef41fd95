package dev.fermata.editor.model;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.runtime.animation.ClipLookup;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Java2dPainter;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import javafx.scene.image.Image;

/** What an asset looks like before it is in the scene. */
public final class Previews {
    /** A preview shows this many pixels around the origin. */
    private static final double EXTENT = 4096;

    private final PrefabLibrary prefabs;
    private final ClipLookup clips;
    private final DrawListBuilder builder;

    public Previews(PrefabLibrary prefabs, ClipLookup clips, DrawListBuilder builder) {
        this.clips = clips;
        this.prefabs = prefabs;
        this.builder = builder;
    }

    /** The asset's figures around the origin. There are none if it has no picture or can't be read. */
    public List<Drawing> of(Asset asset) {
        try {
            List<EntityData> entities = switch (asset.kind()) {
                case IMAGE -> List.of(asset.addSprite(EntityData.named("preview", ""), clips));
                case PREFAB -> prefabs.read(asset.path()).instanceAt(Vec2.ZERO);
                case TILESET, RULES, SOUND, FONT, SCRIPT, SCENE, RECORDING -> List.of();
            };
            EditableWorld editable = EditableWorld.of(new Snapshot(Snapshot.EMPTY.root(), entities));
            return builder.drawList(editable.world(), editable.transforms(), Rect.EMPTY.grown(EXTENT), 1);
        } catch (BadInput unreadable) {
            return List.of();
        }
    }

    /** A square picture of the asset, with this many pixels a side. */
    public Optional<Image> thumbnail(Asset asset, int side) {
        List<Drawing> drawings = of(asset);
        return drawings.stream().map(Drawing::bounds).reduce(Rect::union).map(bounds -> {
            double scale = side / Math.max(1, Math.max(bounds.width(), bounds.height()));
            // A whole factor keeps the pixels of small pixel art equal in size.
            double even = scale > 1 ? Math.floor(scale) : scale;
            BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_INT_ARGB);
            Matrix view = new Matrix(
                    even,
                    0,
                    0,
                    even,
                    side / 2.0 - even * bounds.center().x(),
                    side / 2.0 - even * bounds.center().y());
            Java2dPainter.paint(image, Color.CLEAR, drawings, view);
            return FxImages.convert(image);
        });
    }
}
