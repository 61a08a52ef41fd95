import dev.fermata.api.Body;
import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Hit;
import dev.fermata.api.Script;
import dev.fermata.api.Vec2;
import java.util.Optional;

/**
 * Runs and jumps. Start reading here: pause in mid-air, change a field in the inspector, and retake the jump.
 *
 * <p>The hero is a dynamic body without friction, so that it never sticks to a wall. This script only chooses a
 * velocity in each frame, and physics does the moving. Remember that y grows downwards.
 */
public class Hero extends Script {
    /** Pixels below its middle within which the hero finds a floor: 10 to its feet, and the rest for slopes. */
    private static final double REACH = 16;

    /** Pixels per second with which the hero presses on the floor, so that it stays down over the top of a hill. */
    private static final double GRIP = 20;

    /** The top speed. */
    @Hint(unit = "px/s", min = 0)
    public double runSpeed = 125;

    /** How quickly it starts, stops and turns. */
    @Hint(unit = "px/s²", min = 0)
    public double acceleration = 1100;

    /** The speed at take-off. 340 clears three and a half tiles. */
    @Hint(unit = "px/s", min = 0)
    public double jumpSpeed = 340;

    /** Multiplies gravity once the key is let go on the way up, so that a tap is a hop. 1 makes all jumps alike. */
    @Hint(min = 1)
    public double hopGravity = 3;

    /** Multiplies gravity on the way down. A little over 1 keeps a jump from feeling floaty. */
    @Hint(min = 0)
    public double fallGravity = 1.25;

    /** A jump still works for this long after running off an edge. */
    @Hint(unit = "s", min = 0)
    public double coyoteTime = 0.1;

    /** A jump that is pressed up to this long before landing happens on landing. */
    @Hint(unit = "s", min = 0)
    public double jumpBuffer = 0.12;

    // Private fields are rewound too. Try "get Hero.Hero.grounded" in the console.
    private boolean grounded;
    private boolean jumping;
    private boolean justLaunched;
    private boolean controlled = true;

    // Seconds that are left of the two allowances above.
    private double coyoteLeft;
    private double bufferLeft;

    @Override
    public void update(FrameInfo frame) {
        Vec2 middle = entity().worldPosition();
        Optional<Hit> below = game().physics().raycast(middle, middle.plus(new Vec2(0, REACH)));
        // After a bounce, physics still reports the contact that caused it.
        grounded = !justLaunched && (entity().isOnGround() || (grounded && below.isPresent()));
        justLaunched = false;

        run(below.filter(hit -> grounded), frame.deltaTime());
        jumpIfAsked(frame.deltaTime());
        entity().set(entity().get(Body.class).withGravityScale(gravityScale()));
    }

    /** -1 for left, 1 for right, or 0. */
    public int direction() {
        return controlled ? (input().held("right") ? 1 : 0) - (input().held("left") ? 1 : 0) : 0;
    }

    public boolean isGrounded() {
        return grounded;
    }

    public boolean isControlled() {
        return controlled;
    }

    /** Takes the keys away from the player, or gives them back. */
    public void setControlled(boolean controlled) {
        this.controlled = controlled;
    }

    /** Throws the hero upwards at a speed in pixels per second, whatever the jump key does. */
    public void launch(double speed) {
        entity().setVelocity(entity().velocity().x(), -speed);
        justLaunched = true;
        grounded = false;
        jumping = false;
        coyoteLeft = 0;
    }

    private void run(Optional<Hit> floor, double seconds) {
        // Running is relative to the floor, which is all that it takes to ride a lift.
        Vec2 carried = floor.map(Hit::other)
                .filter(other -> other.has(Body.class))
                .map(Entity::velocity)
                .orElse(Vec2.ZERO);
        double speed = entity().velocity().x() - carried.x();
        double most = acceleration * seconds;
        speed += Math.max(-most, Math.min(most, direction() * runSpeed - speed));

        Vec2 velocity = new Vec2(speed, entity().velocity().y());
        if (floor.isPresent() && floor.get().normal().y() < -0.5) {
            // Along the slope and a little into it, so that the hero neither slides down nor takes off.
            Vec2 normal = floor.get().normal();
            velocity = new Vec2(speed, -speed * normal.x() / normal.y())
                    .minus(normal.times(GRIP))
                    .plus(carried);
        }
        entity().setVelocity(velocity.x(), velocity.y());
    }

    private void jumpIfAsked(double seconds) {
        boolean pressed = input().pressed("jump");
        coyoteLeft = grounded ? coyoteTime : Math.max(0, coyoteLeft - seconds);
        bufferLeft = pressed ? jumpBuffer : Math.max(0, bufferLeft - seconds);
        if (controlled && (pressed || bufferLeft > 0) && (grounded || coyoteLeft > 0)) {
            launch(jumpSpeed);
            jumping = true;
            bufferLeft = 0;
            game().playSound("sounds/jump.wav", 0.5);
        }
    }

    private double gravityScale() {
        if (grounded) {
            return 0;
        }
        if (entity().velocity().y() > 0) {
            return fallGravity;
        }
        return jumping && !input().held("jump") ? hopGravity : 1;
    }
}
