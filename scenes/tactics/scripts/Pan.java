import dev.fermata.api.Camera;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Rect;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;

/** Moves the camera. Its entity's pause mode is "always", so the player can look around in a pause. */
public class Pan extends Script {
    /** Pixels per second. */
    public double speed = 420;

    /** The view stays inside this part of the world. */
    public Rect field = new Rect(0, 0, 1440, 840);

    @Override
    public void update(FrameInfo frame) {
        Vec2 way = new Vec2(input().axis("left", "right"), input().axis("up", "down")).normalized();
        Vec2 next = entity().position().plus(way.times(speed * frame.deltaTime()));
        Camera view = entity().get(Camera.class);
        double x = clamp(next.x(), field.x() + view.width() / 2, field.right() - view.width() / 2);
        double y = clamp(next.y(), field.y() + view.height() / 2, field.bottom() - view.height() / 2);
        entity().setPosition(x, y);
    }

    private double clamp(double value, double least, double most) {
        return Math.max(least, Math.min(most, value));
    }
}
