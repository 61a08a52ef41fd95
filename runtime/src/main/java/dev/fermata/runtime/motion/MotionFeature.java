package dev.fermata.runtime.motion;

import dev.fermata.api.Vec2;
import dev.fermata.api.motion.PathFollower;
import dev.fermata.api.motion.PathShape;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.physics.Heading;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.systems.SystemProvider;
import dev.fermata.runtime.transform.ScreenFade;
import dev.fermata.runtime.transform.ViewShift;
import dev.fermata.runtime.world.ComponentType;
import java.util.List;

/** Paths and their followers, tweens, shakes and fades. */
public final class MotionFeature implements SystemProvider {
    public static final ComponentType<PathShape> PATH =
            ComponentType.addable("path", PathShape.class, PathShape.polyline(List.of(Vec2.ZERO, new Vec2(64, 0))));
    public static final ComponentType<PathFollower> FOLLOWER =
            ComponentType.addable("pathFollower", PathFollower.class, PathFollower.at(60));

    @Override
    public List<ComponentType<?>> components() {
        return List.of(
                PATH,
                FOLLOWER,
                PathProgress.TYPE,
                Positioner.DESTINATION,
                Heading.TYPE,
                Tweens.RUNNING,
                Tweens.COUNTER,
                Shake.TYPE,
                ViewShift.TYPE,
                ScreenFade.TYPE);
    }

    @Override
    public List<EngineSystem> systems(SystemContext context) {
        return List.of(new MotionSystem(context));
    }
}
