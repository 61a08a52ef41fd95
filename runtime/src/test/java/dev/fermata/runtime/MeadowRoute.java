package dev.fermata.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Entity;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * Plays the meadow sample with the keys alone, and notes them for replaying. It watches where things are and counts no
 * frames, so a small change in physics doesn't throw it off. Places are in tile columns.
 */
public final class MeadowRoute {
    public static final Path SCENE = Path.of(System.getProperty("fermata.samples"), "meadow", "meadow.scene.json");
    public static final String LEVEL_TWO = "dusk.scene.json";

    private static final int TILE = 16;

    /** Frames that one leg of the route may take. */
    private static final int PATIENCE = 600;

    private final Rig rig;
    private final List<List<String>> keys = new ArrayList<>();

    public MeadowRoute(Rig rig) {
        this.rig = rig;
    }

    /** The actions that were down in each frame so far, from frame 1 on. */
    public List<List<String>> keys() {
        return List.copyOf(keys);
    }

    /** Ends in the frame that loads level two. */
    public MeadowRoute levelOne() {
        leap(13.8, 19);
        stomp("Slime 2");
        // The cliff is too high without the crate.
        until(() -> column("Crate 2") > 44.4, "right");
        leap(43, 44.5);
        leap(44, 45.8);
        stomp("Slime 3");
        leap(61, 63.5);
        leap(63, 66.2);
        awaitLift(() -> column("Lift") < 68.8);
        leap(66.5, 68.8);
        until(() -> column("Lift") > 77);
        leap(77.5, 80);
        leap(85, 89.5);
        leap(91, 95);
        stomp("Slime 4");
        leap(107.3, 109.5, 113);
        return finish(LEVEL_TWO);
    }

    /** Ends in the frame that starts a new game. */
    public MeadowRoute levelTwo() {
        leap(8.5, 13);
        leap(15.5, 19.5);
        walkTo(21.4);
        until(() -> entity("Bee 1").worldPosition().y() > 150);
        until(() -> entity("Bee 1").worldPosition().y() < 115);
        leap(21.8, 25.8);
        stomp("Slime 1");
        walkTo(39.4);
        awaitLift(() -> entity("Lift").worldPosition().y() > 150);
        leap(39.5, 42);
        until(() -> entity("Lift").worldPosition().y() < 76);
        leap(42, 45);
        leap(48, 52.5);
        walkTo(55);
        until(() -> column("Bee 2") > 64.5);
        leap(55.3, 59.5);
        until(() -> column("Bee 2") < 62);
        until(() -> column("Bee 2") > 64.5);
        leap(60.8, 64);
        leap(65.5, 69.5);
        leap(69.8, 72.5);
        stomp("Slime 2");
        leap(80.8, 84.5, 90.5, 95.5);
        return finish("meadow.scene.json");
    }

    /** Runs up to a column and makes a full jump. It steers for each target in turn, bouncing on all but the last. */
    private void leap(double from, double... targets) {
        until(() -> column("Hero") >= from && hero().isOnGround(), "right");
        for (double target : targets) {
            until(() -> hero().velocity().y() < -200, () -> toward(target, "jump"));
            until(() -> hero().velocity().y() > 0, () -> toward(target, "jump"));
            until(() -> hero().isOnGround() || hero().velocity().y() < 0, () -> toward(target));
        }
    }

    private void stomp(String name) {
        Entity enemy = entity(name);
        until(() -> column(name) - column("Hero") < 3.2 && hero().isOnGround(), "right");
        until(() -> !enemy.exists(), () -> toward(column(name), "jump"));
        until(() -> hero().isOnGround());
    }

    private void walkTo(double column) {
        until(() -> Math.abs(column("Hero") - column) < 0.3, () -> toward(column));
    }

    /** A lift that is near already may be leaving, so this waits for it to come anew. */
    private void awaitLift(BooleanSupplier near) {
        until(() -> !near.getAsBoolean());
        until(near);
    }

    private MeadowRoute finish(String next) {
        until(() -> rig.game().scene().equals(next), "right");
        return this;
    }

    /** It lets go early enough to stop on the spot. */
    private List<String> toward(double column, String... more) {
        double ahead = (column - column("Hero")) * TILE - hero().velocity().x() / 16;
        List<String> actions = new ArrayList<>(List.of(more));
        if (Math.abs(ahead) > 2) {
            actions.add(ahead > 0 ? "right" : "left");
        }
        return actions;
    }

    private void until(BooleanSupplier done, String... actions) {
        until(done, () -> List.of(actions));
    }

    private void until(BooleanSupplier done, Supplier<List<String>> choice) {
        for (int frames = 0; !done.getAsBoolean(); frames++) {
            List<String> actions = choice.get();
            for (String action : List.of("left", "right", "jump")) {
                rig.run((actions.contains(action) ? "press " : "release ") + action);
            }
            rig.run("step");
            keys.add(actions);
            assertThat(frames < PATIENCE && rig.ask("get Hero.Respawn.out").equals("null"))
                    .as("the hero is under way in frame %d, at column %.1f", rig.frame(), column("Hero"))
                    .isTrue();
        }
    }

    private double column(String name) {
        return entity(name).worldPosition().x() / TILE;
    }

    private Entity hero() {
        return entity("Hero");
    }

    private Entity entity(String name) {
        return rig.game().find(name).orElseThrow();
    }
}
