package dev.fermata.api;

/** A changeable copy of a joint, which spares each {@code with} method from listing all fields. */
final class JointFields {
    Joint.Kind kind;
    String other;
    Vec2 anchor;
    Vec2 otherAnchor;
    double length;
    boolean limited;
    double min;
    double max;
    boolean motor;
    double motorSpeed;
    double motorStrength;
    double spring;
    double springDamping;
    double restAngle;

    JointFields(Joint from) {
        kind = from.kind();
        other = from.other();
        anchor = from.anchor();
        otherAnchor = from.otherAnchor();
        length = from.length();
        limited = from.limited();
        min = from.min();
        max = from.max();
        motor = from.motor();
        motorSpeed = from.motorSpeed();
        motorStrength = from.motorStrength();
        spring = from.spring();
        springDamping = from.springDamping();
        restAngle = from.restAngle();
    }

    Joint toJoint() {
        return new Joint(
                kind,
                other,
                anchor,
                otherAnchor,
                length,
                limited,
                min,
                max,
                motor,
                motorSpeed,
                motorStrength,
                spring,
                springDamping,
                restAngle);
    }
}
