import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Hint;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.api.motion.Ease;
import java.util.List;

/**
 * A toadstool walks its beat until it sees the hero, and then gives chase, around water and walls.
 *
 * <p>It is a state machine with a class for each state. Select one in a play: the inspector shows its state, and the
 * viewport the way that it has found. In the console, try "why Sentry.Enemy.state".
 */
public class Enemy extends Actor {
    /** The entity whose path it patrols. Without one it guards the place where it began. */
    public Entity beat;

    @Hint(unit = "px/s", min = 0)
    public double walkSpeed = 24;

    @Hint(unit = "px/s", min = 0)
    public double chaseSpeed = 50;

    /** It notices the hero within this distance, and gives up at twice as much. */
    @Hint(unit = "px", min = 0)
    public double sightRange = 72;

    /** The blows that it takes to defeat it. */
    @Hint(min = 1)
    public int toughness = 2;

    private Navigator navigator;
    private List<Vec2> posts;
    private int nextPost;
    private State state;

    @Override
    public void start() {
        navigator = new Navigator(game().find("Ground").orElseThrow().tiles());
        posts = beat == null ? List.of(place()) : beat.path().points();
        state = new Patrolling();
    }

    @Override
    public void update(FrameInfo frame) {
        state = state.next();
        entity().playAnimation(state instanceof Patrolling ? "walk" : "chase");
        part("Alarm").setVisible(state instanceof Startled);
    }

    public void strike(Vec2 direction) {
        toughness--;
        part("Spores").emitParticles(10);
        game().playSound("sounds/hit.wav", 0.6);
        state = new Reeling(direction);
    }

    private double distanceToHero() {
        return place().distanceTo(hero().place());
    }

    private boolean senses(double range) {
        return !hero().isInCutScene() && distanceToHero() < range;
    }

    private void vanish() {
        game().spawn("prefabs/Puff.prefab.json", place().x(), place().y()).destroyAfter(1);
        if (game().random().nextBoolean()) {
            game().spawn("prefabs/Heart.prefab.json", place().x(), place().y());
        }
        game().playSound("sounds/poof.wav", 0.6);
        entity().destroy();
    }

    private interface State {
        /** Acts for one frame, and gives the state for the next. */
        State next();
    }

    private class Patrolling implements State {
        @Override
        public State next() {
            if (senses(sightRange)) {
                return new Startled();
            }
            Vec2 post = posts.get(nextPost);
            if (place().distanceTo(post) < 4) {
                nextPost = (nextPost + 1) % posts.size();
                entity().setVelocity(Vec2.ZERO);
            } else {
                entity().setVelocity(navigator.direction(place(), post).times(walkSpeed));
            }
            return this;
        }
    }

    /** A moment's warning for the player. */
    private class Startled implements State {
        private final GameTimer fright = game().timer(0.45);

        Startled() {
            entity().setVelocity(Vec2.ZERO);
            game().playSound("sounds/alarm.wav", 0.4);
        }

        @Override
        public State next() {
            return fright.done() ? new Chasing() : this;
        }
    }

    private class Chasing implements State {
        /** Pixels between the two at which they touch. */
        private static final double TOUCH = 11;

        @Override
        public State next() {
            if (!senses(2 * sightRange)) {
                return new Patrolling();
            }
            if (distanceToHero() < TOUCH) {
                hero().health().hurt(place());
            }
            entity().setVelocity(navigator.direction(place(), hero().place()).times(chaseSpeed));
            return this;
        }
    }

    private class Reeling implements State {
        private final GameTimer daze = game().timer(0.3);
        private final Vec2 direction;

        Reeling(Vec2 direction) {
            this.direction = direction;
            entity().set(entity().get(Sprite.class).withTint(Color.of("#ff5060")));
            entity().tween("sprite.tint", Color.WHITE, daze.remaining(), Ease.IN);
        }

        @Override
        public State next() {
            entity().setVelocity(direction.times(600 * daze.remaining()));
            if (!daze.done()) {
                return this;
            }
            if (toughness <= 0) {
                vanish();
            }
            return new Chasing();
        }
    }
}
