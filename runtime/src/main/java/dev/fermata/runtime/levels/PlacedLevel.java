package dev.fermata.runtime.levels;

import dev.fermata.api.Hint;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.api.level.Neighbor;
import java.util.Optional;
import java.util.stream.DoubleStream;

/**
 * A scene's rectangle in the world.
 *
 * @param world the name of the world that it lies in; only levels of one world are neighbours
 * @param corner where the rectangle's top left corner is in the scene's own coordinates
 */
public record PlacedLevel(
        @Hint(asset = Hint.Asset.SCENE) String scene,
        String world,
        double x,
        double y,
        double width,
        double height,
        Vec2 corner) {
    /** The largest coordinate or size. Sums of whole pixels stay exact far beyond it. */
    public static final int LARGEST = 1_000_000_000;

    /** Edges that are closer than this touch. */
    private static final double TOUCHING = 1e-3;

    public PlacedLevel {
        if (scene.isEmpty()) {
            throw new IllegalArgumentException("\"scene\" must name a scene");
        }
        if (!(width >= 1 && width <= LARGEST && height >= 1 && height <= LARGEST)) {
            throw new IllegalArgumentException("width and height go from 1 to " + LARGEST);
        }
        if (!DoubleStream.of(x, y, corner.x(), corner.y()).allMatch(number -> Math.abs(number) <= LARGEST)) {
            throw new IllegalArgumentException("x, y and corner go from -" + LARGEST + " to " + LARGEST);
        }
        scene = scene.replace('\\', '/').replaceFirst("^\\./(?=.)", "");
    }

    /** A level whose scene has its origin at this point of the world, and these bounds in its own coordinates. */
    public static PlacedLevel of(String scene, String world, Vec2 origin, Rect local) {
        return new PlacedLevel(
                scene,
                world,
                origin.x() + local.x(),
                origin.y() + local.y(),
                local.width(),
                local.height(),
                new Vec2(local.x(), local.y()));
    }

    /** Its rectangle in the world. */
    public Rect bounds() {
        return new Rect(x, y, width, height);
    }

    /** Its rectangle in the scene's own coordinates. */
    public Rect localBounds() {
        return new Rect(corner.x(), corner.y(), width, height);
    }

    /** Where the scene's 0, 0 lies in the world. */
    public Vec2 origin() {
        return new Vec2(x, y).minus(corner);
    }

    public PlacedLevel movedBy(Vec2 offset) {
        return new PlacedLevel(scene, world, x + offset.x(), y + offset.y(), width, height, corner);
    }

    /** Gives it another rectangle in the world, while its content stays where it is. */
    public PlacedLevel withBounds(Rect next) {
        return new PlacedLevel(
                scene,
                world,
                next.x(),
                next.y(),
                next.width(),
                next.height(),
                corner.plus(new Vec2(next.x() - x, next.y() - y)));
    }

    public PlacedLevel withScene(String scene) {
        return new PlacedLevel(scene, world, x, y, width, height, corner);
    }

    public PlacedLevel withWorld(String world) {
        return new PlacedLevel(scene, world, x, y, width, height, corner);
    }

    /** The other level as this one sees it, if the two touch. */
    public Optional<Neighbor> neighbor(PlacedLevel other) {
        double across = Math.min(x + width, other.x + other.width) - Math.max(x, other.x);
        double down = Math.min(y + height, other.y + other.height) - Math.max(y, other.y);
        if (Math.min(across, down) < -TOUCHING || other.scene.equals(scene) || !other.world.equals(world)) {
            return Optional.empty();
        }
        Neighbor.Side side;
        if (across > TOUCHING) {
            side = down > TOUCHING ? Neighbor.Side.OVERLAP : other.y < y ? Neighbor.Side.TOP : Neighbor.Side.BOTTOM;
        } else {
            side = down <= TOUCHING ? Neighbor.Side.CORNER : other.x < x ? Neighbor.Side.LEFT : Neighbor.Side.RIGHT;
        }
        Vec2 origin = origin();
        return Optional.of(new Neighbor(
                other.scene,
                side,
                new Rect(other.x - origin.x(), other.y - origin.y(), other.width, other.height),
                other.origin().minus(origin)));
    }
}
