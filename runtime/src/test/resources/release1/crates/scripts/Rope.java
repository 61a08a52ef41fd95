import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Script;
import dev.fermata.api.Shape;
import dev.fermata.api.Vec2;

/** Draws a line from here to a swinging weight. It is only a picture: the weight's joint does the holding. */
public class Rope extends Script {
    /** The body at the rope's end. */
    public Entity weight;

    /** A child with a rectangle, which is stretched to the weight. */
    public Entity line;

    @Override
    public void update(FrameInfo frame) {
        if (weight == null || !weight.exists()) {
            return;
        }
        // Scripts run before physics, so aim at where the weight is about to be.
        Vec2 end = weight.worldPosition().plus(weight.velocity().times(frame.deltaTime()));
        Vec2 way = end.minus(entity().worldPosition());
        entity().setRotation(way.angle());
        line.setPosition(way.length() / 2, 0);
        line.set(line.get(Shape.class).withSize(way.length(), 3));
    }
}
