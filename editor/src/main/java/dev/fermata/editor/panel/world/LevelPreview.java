package dev.fermata.editor.panel.world;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.GameView;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/**
 * What the world view shows of a level. Rectangles and points are in the scene's own coordinates.
 *
 * @param content the bounds that suit what it holds
 * @param pictured the part that the picture shows
 * @param problem why it can't be read; empty if it can
 */
record LevelPreview(Rect content, Rect pictured, Optional<BufferedImage> picture, List<Exit> exits, String problem) {
    /**
     * A field that names a scene.
     *
     * @param label its entity's name
     * @param from where its entity is
     */
    record Exit(String label, Vec2 from, String scene) {}

    /** The bounds of a level of which nothing is known. */
    static final Rect UNKNOWN = GameView.DEFAULT.region();

    static LevelPreview broken(String problem) {
        return new LevelPreview(UNKNOWN, UNKNOWN, Optional.empty(), List.of(), problem);
    }
}
