package dev.fermata.runtime.physics;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Accesses package-private fields of dyn4j, which is why its version is pinned. */
final class Dyn4jInternals {
    static final VarHandle NORMAL_IMPULSE = field("dynamics.contact.SolvableContact", "jn");
    static final VarHandle TANGENT_IMPULSE = field("dynamics.contact.SolvableContact", "jt");
    static final VarHandle BOUNCE_SPEED = field("dynamics.contact.SolvableContact", "vb");
    static final VarHandle HINGE_IMPULSE = field("dynamics.joint.RevoluteJoint", "impulse");
    static final VarHandle ROD_IMPULSE = field("dynamics.joint.DistanceJoint", "impulse");

    private Dyn4jInternals() {}

    private static VarHandle field(String className, String name) {
        try {
            Class<?> type = Class.forName("org.dyn4j." + className);
            return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                    .unreflectVarHandle(type.getDeclaredField(name));
        } catch (ReflectiveOperationException changed) {
            throw new LinkageError("this version of dyn4j has no " + className + "." + name, changed);
        }
    }
}
