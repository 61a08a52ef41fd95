package dev.fermata.runtime.physics;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Reaches the impulses that dyn4j keeps in package-private fields. That is why its version is pinned. */
final class Hidden {
    static final VarHandle NORMAL_IMPULSE = field("contact.SolvableContact", "jn");
    static final VarHandle TANGENT_IMPULSE = field("contact.SolvableContact", "jt");
    static final VarHandle BOUNCE_SPEED = field("contact.SolvableContact", "vb");
    static final VarHandle HINGE_IMPULSE = field("joint.RevoluteJoint", "impulse");
    static final VarHandle ROD_IMPULSE = field("joint.DistanceJoint", "impulse");

    private Hidden() {}

    private static VarHandle field(String className, String name) {
        try {
            Class<?> type = Class.forName("org.dyn4j.dynamics." + className);
            return MethodHandles.privateLookupIn(type, MethodHandles.lookup())
                    .unreflectVarHandle(type.getDeclaredField(name));
        } catch (ReflectiveOperationException changed) {
            throw new LinkageError("this version of dyn4j has no " + className + "." + name, changed);
        }
    }
}
