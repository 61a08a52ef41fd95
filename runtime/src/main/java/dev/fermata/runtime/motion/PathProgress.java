package dev.fermata.runtime.motion;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.ComponentType;

/**
 * How far a follower has come.
 *
 * @param path the id of the entity whose path it is on
 * @param distance along the path, before the easing
 * @param waiting the seconds for which it still stands
 * @param released whether it has been switched off, and hasn't yet come back to where it left the path
 * @param home its transform before it began. A path that is its own or a descendant's stays there.
 * @param position where it was last sent, relative to its parent
 */
public record PathProgress(
        String path,
        double distance,
        boolean backward,
        double waiting,
        boolean released,
        Transform home,
        Vec2 position) {
    static final ComponentType<PathProgress> TYPE = ComponentType.state(
            "pathProgress",
            PathProgress.class,
            new PathProgress("", 0, false, 0, false, Transform.IDENTITY, Vec2.ZERO));

    PathProgress withHome(Transform home) {
        return new PathProgress(path, distance, backward, waiting, released, home, position);
    }

    PathProgress asReleased() {
        return new PathProgress(path, distance, backward, waiting, true, home, position);
    }
}
