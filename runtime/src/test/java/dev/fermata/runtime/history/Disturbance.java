package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.take.InputEdit;
import dev.fermata.runtime.take.Press;
import dev.fermata.runtime.take.Takes;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Plays a seeded sequence of inputs and hand edits straight through, and then again with random pauses, steps, speeds,
 * stalls, rewinds, retakes, edits of input and changes of take. Both must have the same checksum at every frame. With an odd seed the second play has
 * a budget so small that most of its frames have to be simulated again to be shown.
 */
final class Disturbance {
    private static final int FRAMES = 360;

    /** With this many bytes of budget for each entity, frame 0 fits into the checkpoints' share. */
    private static final long BUDGET_PER_ENTITY = 700;

    private static final List<String> ACTIONS = List.of("left", "right", "up", "down", "jump", "fire", "pause");

    private final Path scene;
    private final long seed;
    private final long frames;

    /** The actions that are down from each frame on. */
    private final NavigableMap<Long, List<String>> held = new TreeMap<>(Map.of(0L, List.of()));

    /** Those of the held actions that a stick pushes only partly. */
    private final Map<Long, Map<String, Double>> strengths = new HashMap<>();

    /** Commands before a frame, and hand edits after one. */
    private final NavigableMap<Long, String> directives = new TreeMap<>();

    private final NavigableMap<Long, Consumer<Rig>> edits = new TreeMap<>();

    Disturbance(Path scene, long seed) {
        this.scene = scene;
        this.seed = seed;
        frames = FRAMES;
        RandomGenerator random = new SplittableRandom(seed);
        for (long frame = 1; frame <= FRAMES; frame += random.nextInt(1, 25)) {
            held.put(
                    frame,
                    ACTIONS.stream()
                            .filter(action -> random.nextInt(action.equals("pause") ? 8 : 3) == 0)
                            .toList());
            long choice = random.nextLong(1_000_000);
            strengths.put(frame, Map.of("left", (choice % 10 + 1) / 10.0, "up", (choice % 7 + 1) / 7.0));
            switch (random.nextInt(8)) {
                case 0 ->
                    directives.put(
                            frame,
                            "timescale " + List.of("0", "0.5", "1", "1", "2").get((int) (choice % 5)));
                case 1 -> directives.put(frame, choice % 4 == 0 ? "disable scripts" : "enable scripts");
                case 2, 3 -> edits.put(frame, rig -> editByHand(rig, choice, entity -> true));
                case 4 -> edits.put(frame, rig -> changeTileset(rig, choice));
                default -> {}
            }
        }
    }

    /**
     * Follows a route in place of random input.
     *
     * @param keys the actions that are down in each frame, from frame 1 on
     * @param editable the entities that a hand edit may touch without spoiling the route
     */
    Disturbance(Path scene, long seed, List<List<String>> keys, Predicate<EntityNode> editable) {
        this.scene = scene;
        this.seed = seed;
        frames = keys.size();
        RandomGenerator random = new SplittableRandom(seed);
        for (long frame = 1; frame <= frames; frame++) {
            List<String> down = keys.get((int) frame - 1);
            long choice = random.nextLong(1_000_000);
            boolean edited = random.nextInt(60) == 0;
            if (edited) {
                edits.put(frame, rig -> editByHand(rig, choice, editable));
            }
            // Free play stops short of each entry, so an edit needs one too.
            if (edited || !down.equals(held.lastEntry().getValue())) {
                held.put(frame, down);
            }
        }
    }

    /** Of the state that the world really has, where the history's own is only what it recorded. */
    static long checksumFromScratch(Rig rig) {
        return new History(new World(rig.bench.editable().world().snapshot()), 0).checksum();
    }

    /** Gives the disturbed play, at its last frame. */
    Rig check() {
        Rig straight = new Rig(scene).run("play");
        List<Long> expected = new ArrayList<>(List.of(straight.play().history().checksum()));
        while (straight.frame() < frames) {
            stepLive(straight);
            expected.add(straight.play().history().checksum());
        }
        assertThat(straight.said(Message.Level.ERROR))
                .as("errors with seed %d", seed)
                .isEmpty();

        Rig rig = new Rig(scene);
        long recorded = straight.play().history().bytes();
        long oneCheckpoint = BUDGET_PER_ENTITY * (rig.bench.editable().world().size() + 1);
        if (seed % 2 == 1) {
            rig.bench.playMode().limitHistory(Math.max(oneCheckpoint, recorded / 3));
        }
        rig.run("play");
        RandomGenerator random = new SplittableRandom(~seed);
        while (rig.frame() < frames) {
            long from = disturb(rig, random);
            long head = rig.frame();
            assertThat(checksumFromScratch(rig))
                    .as("the state at frame %d with seed %d", head, seed)
                    .isEqualTo(expected.get((int) head));
            for (long frame = Math.max(from, rig.play().history().firstInMemory()); frame <= head; frame++) {
                assertThat(rig.play().history().checksumAt(frame))
                        .as("frame %d with seed %d", frame, seed)
                        .isEqualTo(expected.get((int) frame));
            }
        }
        if (seed % 2 == 1) {
            // A game that mostly stands still fits even into the smallest budget.
            if (recorded > 2 * oneCheckpoint) {
                assertThat(rig.play().history().firstInMemory())
                        .as("dropped frames with seed %d", seed)
                        .isPositive();
            }
            revisit(rig, random, expected);
        }
        return rig;
    }

    /** Looks at frames all over the play, and retakes it from an early one. */
    private void revisit(Rig rig, RandomGenerator random, List<Long> expected) {
        long head = rig.frame();
        random.longs(8, 0, head)
                .forEach(frame -> assertThat(checksumFromScratch(rig.run("goto " + frame)))
                        .as("dropped frame %d with seed %d", frame, seed)
                        .isEqualTo(expected.get((int) frame)));
        assertThat(checksumFromScratch(rig.run("goto " + random.nextLong(head / 2) + "; retake")))
                .as("a retake from a dropped frame with seed %d", seed)
                .isEqualTo(expected.get((int) head));
        assertThat(rig.play().history().gaps())
                .as("lost frames with seed %d", seed)
                .isEmpty();
    }

    /** Does one random thing that ends at the head of the take, and gives the first frame that it simulated. */
    private long disturb(Rig rig, RandomGenerator random) {
        long head = rig.frame();
        long back = Math.min(head, random.nextInt(1, 40));
        switch (random.nextInt(27)) {
            case 0 -> {
                rig.run("goto " + random.nextLong(head + 1) + "; goto " + (head - back) + "; retake");
                return head - back;
            }
            case 1 -> {
                rig.run("back " + back).bench.signals().retake.emit();
                do {
                    rig.pulse(random.nextLong(3 * Rig.PULSE));
                } while (rig.frame() < head);
                return head - back;
            }
            case 2 -> {
                rig.run("back " + back / 4 + "; resume; pause");
                holdAsBefore(rig);
                return rig.frame();
            }
            case 3 -> rig.run("back " + back + "; step " + back);
            case 4 -> rig.pulse(random.nextLong(60_000_000_000L));
            case 9, 10, 11 -> {
                editInputAndGoBack(rig, random, head - back);
                // Going back to a take may show a later frame, in which other keys are down.
                holdAsBefore(rig);
                return head - back;
            }
            case 5, 6, 7, 8 -> playFreely(rig, random);
            default -> stepLive(rig);
        }
        return head;
    }

    /** Edits the input after a frame, and gets the old input back by undo or by returning to the take. */
    private void editInputAndGoBack(Rig rig, RandomGenerator random, long after) {
        long head = rig.frame();
        Takes takes = rig.bench.playMode().takes();
        int take = takes.current().orElseThrow().number();
        long revision = rig.play().take().revision();
        String action = ACTIONS.get(random.nextInt(ACTIONS.size()));
        boolean inserts = random.nextBoolean();
        rig.play()
                .takeEditor()
                .perform(
                        "Test",
                        track -> inserts
                                ? InputEdit.insert(track, after + 1, 3)
                                : InputEdit.press(track, new Press(action, after + 1, Math.max(head, after + 1))));
        boolean branched = takes.current().orElseThrow().number() != take;
        if (rig.play().take().revision() != revision) {
            rig.run(branched && random.nextBoolean() ? "take " + take : "undo");
        }
    }

    /** One pulse, which may be a stall, at a speed that can't overshoot the next event. */
    private void playFreely(Rig rig, RandomGenerator random) {
        long room = Math.min(frames, Objects.requireNonNullElse(held.higherKey(rig.frame()), frames)) - rig.frame() - 2;
        if (room > 0) {
            rig.run("speed " + Math.min(8, room / 4.0) + "; resume");
            rig.pulse(random.nextBoolean() ? 60_000_000_000L : random.nextLong(4 * Rig.PULSE));
            rig.run("pause");
        }
    }

    private void stepLive(Rig rig) {
        long frame = rig.frame() + 1;
        hold(rig, frame);
        if (strengths.containsKey(frame) && frame % 2 == 0) {
            rig.bench.input().send(new EngineCommand.Control(frame % 4 == 0 ? "K" : "Pad Y"));
        }
        rig.run(directives.getOrDefault(frame, "") + "; step");
        edits.getOrDefault(frame, none -> {}).accept(rig);
    }

    /** Holds the keys of the frame that shows, without their counting as new presses. */
    private void holdAsBefore(Rig rig) {
        hold(rig, rig.frame());
        rig.bench.input().forgetEvents();
    }

    private void hold(Rig rig, long frame) {
        Map.Entry<Long, List<String>> now = held.floorEntry(frame);
        // Only a route presses "confirm".
        Stream.concat(ACTIONS.stream(), Stream.of("confirm"))
                .forEach(action -> rig.run(
                        now.getValue().contains(action)
                                ? "press " + action + " "
                                        + strengths
                                                .getOrDefault(now.getKey(), Map.of())
                                                .getOrDefault(action, 1.0)
                                : "release " + action));
    }

    /** Makes the edit by which a play takes a changed tileset, in which every tile has one kind of collision. */
    private static void changeTileset(Rig rig, long choice) {
        World world = rig.bench.editable().world();
        TileInfo.Collision collision = TileInfo.Collision.values()[(int) (choice % 3)];
        world.with(Components.TILES).stream()
                .flatMap(layer -> layer.getOrInitial(Components.TILES).tilesets().stream())
                .findFirst()
                .ifPresent(file -> {
                    Tileset old = rig.bench.tilesets().get(file).orElseThrow();
                    Tileset changed = old.withTiles(old.tiles().stream()
                            .map(tile -> tile.withCollision(collision, tile.polygons()))
                            .toList());
                    rig.edit(gesture -> gesture.write(
                            world.root(),
                            Components.CHANGED_FILES,
                            Components.CHANGED_FILES.initial().with(file, changed.toValue())));
                });
    }

    /** It chooses among the entities that exist by then, since the game may have destroyed any of them. */
    private static void editByHand(Rig rig, long choice, Predicate<EntityNode> editable) {
        List<EntityNode> all = rig.bench.editable().world().entities().stream()
                .filter(editable)
                .toList();
        if (all.isEmpty()) {
            return;
        }
        EntityNode entity = all.get((int) (choice / 8 % all.size()));
        switch ((int) (choice % 8)) {
            // Undone in the same frame, since the scene's scripts may count on the entity.
            case 0 -> rig.run("destroy @" + entity.id() + "; undo");
            case 1 -> rig.run("set @" + entity.id() + ".pauseMode always");
            case 2 -> rig.run("set @" + entity.id() + ".transform.scaleX 1.5");
            case 3 ->
                rig.edit(gesture -> rig.bench
                        .entityEdits()
                        .reparent(gesture, List.of(entity), requireNonNull(entity.parent()), null));
            default ->
                rig.edit(gesture ->
                        new TransformEdit(rig.bench.editable(), gesture, List.of(entity)).move(new Vec2(7, -13)));
        }
    }
}
