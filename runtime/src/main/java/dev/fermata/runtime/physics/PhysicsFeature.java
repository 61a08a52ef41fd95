package dev.fermata.runtime.physics;

import dev.fermata.api.Body;
import dev.fermata.api.Collider;
import dev.fermata.api.Joint;
import dev.fermata.api.Vec2;
import dev.fermata.api.physics.Mover;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.systems.SystemContext;
import dev.fermata.runtime.systems.SystemProvider;
import dev.fermata.runtime.world.ComponentType;
import java.util.List;

/** Rigid bodies, colliders, joints and movers. */
public final class PhysicsFeature implements SystemProvider {
    public static final ComponentType<Body> BODY =
            ComponentType.addable("body", Body.class, Body.of(Body.Type.DYNAMIC));
    public static final ComponentType<Collider> COLLIDER =
            ComponentType.addable("collider", Collider.class, Collider.rectangle(32, 32));
    public static final ComponentType<Joint> JOINT =
            ComponentType.addable("joint", Joint.class, Joint.revolute(Vec2.ZERO));
    public static final ComponentType<Mover> MOVER = ComponentType.addable("mover", Mover.class, Mover.walking());

    @Override
    public List<ComponentType<?>> components() {
        return List.of(
                BODY,
                COLLIDER,
                JOINT,
                MOVER,
                SleepTimer.TYPE,
                Touching.TYPE,
                JointState.TYPE,
                Contacts.TYPE,
                Floor.TYPE);
    }

    @Override
    public List<EngineSystem> systems(SystemContext context) {
        return List.of(new PhysicsSystem(context));
    }
}
