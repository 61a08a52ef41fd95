import dev.fermata.api.Vec2;

/** The four ways in which the hero can look. The picture for left is that for right, mirrored. */
public enum Facing {
    RIGHT(0, "side"),
    DOWN(90, "down"),
    LEFT(180, "side"),
    UP(270, "up");

    private final double degrees;
    private final String view;

    Facing(double degrees, String view) {
        this.degrees = degrees;
        this.view = view;
    }

    /** The facing that is nearest to a direction. On a diagonal this one stays, if it is as near as any. */
    public Facing toward(Vec2 direction) {
        Facing best = this;
        for (Facing other : values()) {
            if (other.direction().dot(direction) > best.direction().dot(direction) + 0.01) {
                best = other;
            }
        }
        return best;
    }

    public double degrees() {
        return degrees;
    }

    public Vec2 direction() {
        return Vec2.ofAngle(degrees);
    }

    /** The name of an action's clip in this view, such as "walk up". */
    public String clip(String action) {
        return action + " " + view;
    }
}
