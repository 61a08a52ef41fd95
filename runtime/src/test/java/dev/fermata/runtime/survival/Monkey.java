package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.TileRig;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Does all that a user can do to a workbench, in a seeded order, and checks the worlds after each action. */
final class Monkey {
    private record Action(String name, Runnable work) {}

    /** How many of the last actions a failure lists. */
    private static final int TOLD = 40;

    /** Entities. Prefabs within prefabs multiply, so beyond these the monkey deletes, and actions stay quick. */
    private static final int CROWD = 30;

    final RandomGenerator random;
    final Rig rig;

    private final long seed;
    private final Workbench bench;
    private final List<Action> actions = new ArrayList<>();
    private final Deque<String> trail = new ArrayDeque<>();

    /** Whether the action under way may change the authored scene although a play is running. */
    private boolean keeping;

    Monkey(Path project, long seed) {
        this.seed = seed;
        random = new SplittableRandom(seed);
        ContentEdits.addFiles(project);
        Rig.script(
                project,
                "Door",
                "public void update(FrameInfo frame) { if (input().pressed(\"down\")) game().loadScene(\"physics.scene.json\"); }");
        rig = TileRig.of(
                project,
                "'-4,4': '0 0 1 1 2 0 0 3'",
                Rig.entity("Key", "'pauseMode': 'always', 'odd': [1]", "PauseKey", "Door"),
                Rig.entity("Sun", "'shape': {}", "Spinner", "Counter"),
                Rig.entity("Moon", "'parent': 'sun', 'transform': {'x': 60}", "Hoarder"),
                Rig.entity("Hero", "'tags': ['player'], 'body': {}, 'collider': {}", "Walker", "Hopper", "Toucher"),
                Rig.entity("Gun", "'transform': {'y': -50}", "Gun"),
                Rig.entity(
                        "Ball",
                        "'body': {}, 'collider': {'kind': 'circle'}, 'joint': {'kind': 'distance', 'other': 'hero'}, 'transform': {'x': 50}"),
                Rig.entity("Eye", "'camera': {'follow': 'hero', 'lag': 0.2}"));
        bench = rig.bench;
        List.of(new MonkeyEdits(this), new MonkeyFiles(this), new MonkeyPlays(this), new MonkeyQuestions(this))
                .forEach(MonkeyActions::addAll);
    }

    /** Lets the action under way change the authored scene although a play is running. */
    void allowSceneChange() {
        keeping = true;
    }

    void run(int count) {
        for (int i = 0; i < count; i++) {
            try {
                boolean crowded = bench.editable().world().size() > CROWD && random.nextInt(4) == 0;
                act(crowded ? new Action("thin out", this::thinOut) : actions.get(random.nextInt(actions.size())));
            } catch (RuntimeException | AssertionError | StackOverflowError failure) {
                throw new AssertionError(
                        "with seed " + seed + ", action " + i + " failed. The last were:\n" + String.join("\n", trail),
                        failure);
            }
        }
    }

    private void act(Action action) {
        Snapshot authored = bench.document().editable().world().snapshot();
        Optional<Play> before = bench.playMode().current();
        keeping = false;

        rig.messages.clear();
        note(action.name() + " (" + bench.loop().state().mode() + " at frame " + rig.frame() + ")");
        try {
            action.work().run();
            bench.settle();
        } catch (BadInput refused) {
            note("  refused: " + refused.getMessage());
            assertThat(refused.problem().text()).isNotBlank();
        }
        Consistency.check(bench.editable());
        // A prefab that becomes readable in a play gets its first base when the play ends.
        Fields earlierBases = authored.root().getOrInitial(Components.BASES).byFile();
        boolean playGoesOn =
                before.isPresent() && before.equals(bench.playMode().current());
        Consistency.checkBases(bench.document(), file -> !playGoesOn || earlierBases.get(file) != null);
        // The authored instances take up the prefabs whose files have changed.
        boolean merged = !authored.root()
                .getOrInitial(Components.BASES)
                .equals(bench.document().editable().world().global(Components.BASES));
        if (before.isPresent() && !keeping && !merged) {
            assertThat(authored.changesTo(bench.document().editable().world().snapshot()))
                    .as("what the play did to the authored scene")
                    .isEmpty();
        }
    }

    private void thinOut() {
        List<EntityNode> newest =
                bench.editable().world().entities().stream().skip(CROWD / 2).toList();
        rig.edit(gesture -> bench.entityEdits().delete(gesture, newest));
    }

    void add(int weight, String name, Runnable work) {
        actions.addAll(Collections.nCopies(weight, new Action(name, work)));
    }

    void note(String line) {
        trail.add(line);
        if (trail.size() > TOLD) {
            trail.remove();
        }
    }
}
