package dev.fermata.runtime.transform;

import dev.fermata.api.Camera;
import dev.fermata.api.Parallax;
import dev.fermata.api.Rect;
import dev.fermata.api.ScreenSpace;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.Optional;

/**
 * What the game's camera shows.
 *
 * @param center the middle of the view, in world coordinates
 */
public record GameView(Vec2 center, Camera camera) {
    /** The view of a scene without a camera. */
    public static final GameView DEFAULT = new GameView(Vec2.ZERO, ViewFeature.CAMERA.initial());

    /** Returns the visible part of the world. */
    public Rect region() {
        Vec2 half = new Vec2(camera.width(), camera.height()).times(0.5 / camera.zoom());
        return Rect.between(center.minus(half), center.plus(half));
    }

    /** Whether an entity's position depends on the view. */
    public static boolean movesWithView(EntityNode node) {
        return node.has(ViewFeature.SCREEN_SPACE) || node.has(ViewFeature.PARALLAX);
    }

    static Optional<EntityNode> activeCamera(World world) {
        return world.with(ViewFeature.CAMERA).stream()
                .filter(node -> !node.selfOrAncestor(above -> !above.info().visible() || movesWithView(above)))
                .findFirst();
    }

    /** Returns the matrix from the space of the entity's position to the world, given its parent's matrix. */
    Matrix spaceOf(EntityNode node, Matrix parent) {
        ScreenSpace screen = node.get(ViewFeature.SCREEN_SPACE);
        if (screen != null) {
            Rect region = region();
            int column = screen.anchor().ordinal() % 3;
            int row = screen.anchor().ordinal() / 3;
            return new Matrix(
                    1 / camera.zoom(),
                    0,
                    0,
                    1 / camera.zoom(),
                    region.x() + region.width() * column / 2,
                    region.y() + region.height() * row / 2);
        }
        Parallax parallax = node.get(ViewFeature.PARALLAX);
        return parallax == null
                ? parent
                : new Matrix(1, 0, 0, 1, center.x() * (1 - parallax.x()), center.y() * (1 - parallax.y()))
                        .times(parent);
    }
}
