import dev.fermata.api.FrameInfo;
import dev.fermata.api.Hint;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.api.routine.Routine;
import dev.fermata.api.routine.Wait;
import java.util.Comparator;
import java.util.Optional;

/**
 * Pip walks, swings a sword and uses things. Start reading here, and go on with {@link Enemy} and {@link Altar}.
 *
 * <p>Whatever takes time is a routine, during which the player's keys rest. Routines rewind like all else: pause in the
 * middle of a dialogue and drag the timeline.
 */
public class Hero extends Actor {
    @Hint(unit = "px/s", min = 0)
    public double speed = 80;

    /** How near a thing must be to be used. */
    @Hint(unit = "px", min = 0)
    public double useRange = 30;

    private Facing facing = Facing.DOWN;
    private Routine action;
    private boolean inCutScene;

    @Override
    public void update(FrameInfo frame) {
        Optional<Usable> usable = isBusy() ? Optional.empty() : nearestUsable();
        part("Bubble").setVisible(usable.isPresent());
        if (isBusy()) {
            return;
        }
        if (usable.isPresent() && input().pressed("confirm")) {
            face(usable.get().entity().worldPosition().minus(place()));
            playCutScene(usable.get()::use);
        } else if (input().pressed("fire")) {
            act(this::swing);
        } else {
            walk(new Vec2(input().axis("left", "right"), input().axis("up", "down")));
        }
    }

    public Health health() {
        return entity().script(Health.class).orElseThrow();
    }

    public boolean isInCutScene() {
        return inCutScene;
    }

    /** Runs a routine during which enemies leave the hero alone. */
    public void playCutScene(Runnable scene) {
        act(() -> {
            inCutScene = true;
            scene.run();
            inCutScene = false;
        });
    }

    public void knockBack(Vec2 velocity) {
        act(() -> {
            entity().setVelocity(velocity);
            Wait.seconds(0.15);
        });
    }

    /** Walks in a straight line, and waits for as long as that takes. */
    public void walkTo(Vec2 goal) {
        walk(goal.minus(place()).normalized());
        Wait.seconds(place().distanceTo(goal) / speed);
        stand();
    }

    public void face(Vec2 direction) {
        facing = facing.toward(direction);
        entity().set(entity().get(Sprite.class).withFlip(facing == Facing.LEFT, false));
    }

    public void stand() {
        walk(Vec2.ZERO);
    }

    private boolean isBusy() {
        return action != null && !action.done();
    }

    /** Drops what the hero was doing, and does this instead. */
    private void act(Runnable routine) {
        if (isBusy()) {
            action.cancel();
        }
        stand();
        action = game().start(routine);
    }

    /** A stick that is pushed halfway gives half the speed, and a diagonal is no faster than a straight line. */
    private void walk(Vec2 steering) {
        face(steering);
        entity().setVelocity(steering.times(speed / Math.max(1, steering.length())));
        entity().playAnimation(facing.clip(steering.length() > 0 ? "walk" : "idle"));
    }

    private void swing() {
        entity().restartAnimation(facing.clip("swing"));
        part("Sword").script(Sword.class).orElseThrow().swing(facing);
        Wait.until(entity()::isAnimationDone);
    }

    private Optional<Usable> nearestUsable() {
        return game().scripts(Usable.class).stream()
                .filter(usable -> usable.canBeUsed() && distanceTo(usable) < useRange)
                .min(Comparator.comparingDouble(this::distanceTo));
    }

    private double distanceTo(Usable usable) {
        return usable.entity().worldPosition().distanceTo(place());
    }
}
