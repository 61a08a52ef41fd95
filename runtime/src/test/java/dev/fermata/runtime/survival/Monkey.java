package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Cell;
import dev.fermata.api.Hint;
import dev.fermata.api.Rect;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.assets.AssetMoves;
import dev.fermata.runtime.assets.AssetPaths;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.edit.Arrangement;
import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Grouping;
import dev.fermata.runtime.edit.OriginEdit;
import dev.fermata.runtime.edit.RandomEdits;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.edit.TileEdit;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.links.Relinker;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.TakeEditor;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.prefab.PrefabOverride;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.take.InputEdit;
import dev.fermata.runtime.take.Takes;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.TileRig;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TreePosition;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Does all that a user can do to a workbench, in a seeded order, and checks the worlds after each action. */
final class Monkey {
    private record Action(String name, Runnable work) {}

    private record Field(String path, FieldType type) {}

    /** How many of the last actions a failure lists. */
    private static final int TOLD = 40;

    /** Entities. Prefabs within prefabs multiply, so beyond these the monkey deletes, and actions stay quick. */
    private static final int CROWD = 30;

    private static final String SHOT = "prefabs/Shot.prefab.json";

    private final long seed;
    private final RandomGenerator random;
    private final Rig rig;
    private final Workbench bench;
    private final RandomEdits edits;
    private final RandomValues values;
    private final ContentEdits content;
    private final OtherTabs otherTabs;
    private final List<Action> actions = new ArrayList<>();
    private final Deque<String> trail = new ArrayDeque<>();
    private final List<String> prefabs = new ArrayList<>(
            List.of("prefabs/Pebble.prefab.json", SHOT, "prefabs/Volley.prefab.json", "prefabs/Salvo.prefab.json"));

    private String tileset = TileRig.FILE;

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
        edits = new RandomEdits(bench, random.nextLong());
        bench.openProject().relinked().connect(this::followMove);
        values = new RandomValues(bench, random);
        content = new ContentEdits(rig, random);
        addEdits();
        addContent();
        addTime();
        addTakes();
        addQuestions();
        otherTabs = new OtherTabs(bench.openProject(), random);
        addOtherTabs();
    }

    void run(int count) {
        for (int i = 0; i < count; i++) {
            try {
                boolean crowded = bench.editable().world().size() > CROWD && random.nextInt(4) == 0;
                act(crowded ? new Action("thin out", this::thinOut) : pick(actions));
            } catch (RuntimeException | AssertionError | StackOverflowError failure) {
                throw new AssertionError(
                        "with seed " + seed + ", action " + i + " failed. The last were:\n" + String.join("\n", trail),
                        failure);
            }
        }
    }

    private void addEdits() {
        add(120, "edit", edits::next);
        add(90, "set", this::setField);
        add(30, "component", this::toggleComponent);
        add(30, "paint", this::paint);
        add(15, "drag", this::drag);
        add(
                4,
                "move an origin",
                () -> edit(gesture -> new OriginEdit(bench.editable(), gesture, entity()).moveTo(point())));
        add(
                5,
                "arrange",
                () -> edit(gesture -> pick(List.of(Arrangement.values()))
                        .apply(
                                bench.editable(),
                                gesture,
                                List.of(entity(), entity(), entity()),
                                node -> new Rect(
                                        node.transform().x(), node.transform().y(), 10, 10))));
        add(5, "make prefab", this::makePrefab);
        add(
                15,
                "place prefab",
                () -> edit(gesture -> bench.prefabEdits()
                        .place(
                                gesture,
                                pick(prefabs),
                                point(),
                                random.nextBoolean()
                                        ? entity()
                                        : bench.editable().world().root())));
        add(8, "revert prefab", () -> edit(gesture -> bench.prefabEdits().revert(gesture, entity(Components.PREFAB))));
        add(3, "unlink prefab", () -> edit(gesture -> bench.prefabEdits().unlink(gesture, entity(Components.PREFAB))));
        add(6, "apply prefab", () -> edit(gesture -> bench.prefabEdits().apply(gesture, entity(Components.PREFAB))));
        add(3, "make variant", this::makeVariant);
        add(12, "apply or revert an override", this::settleOverride);
        add(6, "group", () -> edit(gesture -> grouping().group(gesture, List.of(entity(), entity()), "Group")));
        add(6, "ungroup", () -> edit(gesture -> grouping().ungroup(gesture, List.of(entity()))));
        add(4, "change a prefab elsewhere", this::changePrefabFile);
        add(6, "move a file", this::moveFile);
        add(70, "undo", () -> command("undo"));
        add(35, "redo", () -> command("redo"));
        add(15, "undo and redo", this::undoAndRedo);
        add(15, "save", this::save);
        add(5, "look at the disk", bench.openProject()::refresh);
        add(1, "reload the scene", () -> {
            keeping = true;
            bench.document().reload();
        });
        add(8, "keep some", () -> {
            keeping = true;
            bench.playMode().pendingEdits().keep(offer -> random.nextBoolean());
        });
        add(2, "discard", () -> {
            // The keep bar shows only while editing.
            if (bench.playMode().current().isEmpty()) {
                bench.playMode().pendingEdits().keepOnly(offer -> false);
            }
        });
        add(
                4,
                "want",
                () -> bench.playMode()
                        .current()
                        .ifPresent(play -> play.editFinder().markToKeep(entity().id())));
    }

    private void addContent() {
        add(60, "vary a component", () -> note("  " + content.varyComponent(entity())));
        add(15, "add a script", () -> note("  " + content.addScript(entity())));
        add(25, "add a feature at work", () -> note("  " + content.addFeatureAtWork()));
        add(2, "copy or delete a file", () -> note("  " + content.copyOrDeleteFile()));
        add(15, "paste", () -> note("  " + content.paste()));
        add(10, "change a file elsewhere", () -> note("  " + content.changeFile()));
        add(6, "place a level", () -> note("  " + content.placeLevel()));
        add(8, "stamp", () -> note("  " + content.stamp(entity(Components.TILES))));
        add(20, "draw", () -> note("  " + content.draw()));
    }

    private void addOtherTabs() {
        add(12, "edit a prefab in its tab", () -> note("  " + otherTabs.act(pick(prefabs))));
        add(8, "edit the tileset in its tab", () -> note("  " + otherTabs.act(tileset)));
    }

    private void addTime() {
        add(6, "play", () -> command("play"));
        add(2, "play from here", () -> {
            bench.signals().stop.emit();
            bench.playMode().startNextAt(point());
            bench.signals().pause.emit();
            bench.settle();
        });
        add(15, "resume", () -> command("resume"));
        add(15, "pause", () -> command("pause"));
        add(14, "stop", () -> command("stop"));
        add(14, "stop and keep", () -> {
            keeping = true;
            command("stop keep");
        });
        add(70, "step", () -> command("step " + random.nextInt(1, 8)));
        add(40, "pulse", () -> rig.pulse(random.nextLong(4 * Rig.PULSE)));
        add(40, "back", () -> command("back " + random.nextInt(6)));
        add(20, "look back", this::lookBack);
        add(15, "retake", () -> command("retake"));
        add(4, "retake in time", bench.signals().retake::emit);
        add(40, "input", () -> command(pick(List.of("press ", "release ")) + action()));
        add(6, "stick", () -> command("press " + action() + " 0.4"));
        add(4, "point", () -> command("point " + random.nextInt(-99, 99) + " " + random.nextInt(-99, 99)));
        add(2, "rebind", () -> command("control K"));
        add(3, "door", () -> command("press down; step; release down"));
        add(
                10,
                "pace",
                () -> command(pick(List.of("speed ", "timescale ")) + pick(List.of("0", "0.5", "1", "1", "3"))));
        add(
                6,
                "switch",
                () -> command(pick(List.of("enable ", "enable ", "disable "))
                        + pick(List.of("physics", "scripts", "animation", "motion"))));
        add(1, "reload", () -> note("  " + (random.nextInt(4) == 0 ? content.rewriteScript() : rig.ask("systems"))));
    }

    private void addTakes() {
        add(
                25,
                "edit input",
                () -> command("input " + pick(List.of("right ", "jump ", "fire ")) + frames()
                        + pick(List.of(" down", " up"))));
        add(
                12,
                "insert or delete frames",
                () -> bench.playMode().current().ifPresent(play -> {
                    long first = random.nextLong(1, play.take().end() + 2);
                    play.takeEditor()
                            .perform(
                                    "Test",
                                    track -> random.nextBoolean()
                                            ? InputEdit.insert(track, first, 2)
                                            : InputEdit.delete(track, new FrameRange(first, first + 2)));
                }));
        add(5, "drag input", () -> bench.playMode().current().ifPresent(this::dragInput));
        add(
                1,
                "play a take again",
                () -> bench.playMode().playAgain(bench.playMode().takes().get(recentTake())));
        add(10, "return to a take", this::returnToTake);
        add(4, "overdub", () -> command("overdub jump"));
        add(6, "loop", () -> command("loop " + pick(List.of(frames(), "off"))));
        add(3, "marker", () -> command("marker here"));
        add(1, "compare", () -> command("takes; compare " + recentTake()));
    }

    /** One in three is left open, for the next action to end. */
    private void dragInput(Play play) {
        long first = random.nextLong(1, play.take().end() + 2);
        TakeEditor.InputGesture gesture = play.takeEditor().begin("Drag");
        for (int frames : List.of(1, 3)) {
            gesture.preview(track -> InputEdit.insert(track, first, frames));
            bench.settle();
        }
        pick(List.<Runnable>of(gesture::commit, gesture::cancel, () -> {})).run();
    }

    /** Not the one that leaves the scene. */
    private String action() {
        return pick(List.of("left", "right", "up", "jump", "fire", "pause", "confirm"));
    }

    private String frames() {
        long first = random.nextLong(1, rig.frame() + 3);
        return first + " " + (first + random.nextInt(5));
    }

    private int recentTake() {
        return Math.max(1, bench.playMode().takes().all().size() - random.nextInt(3));
    }

    private void returnToTake() {
        Takes takes = bench.playMode().takes();
        bench.editable().edits().commitOpen();
        Takes.Entry take = takes.get(recentTake());
        Recording content = takes.content(take);
        command("take " + take.number());
        bench.playMode().current().ifPresent(play -> {
            assertThat(rig.frame()).as("the frame that it returns to").isEqualTo(content.frames());
            assertThat(play.toRecording().inputs()).isEqualTo(content.inputs());
        });
    }

    private void addQuestions() {
        add(
                5,
                "pausepoint",
                () -> command("pausepoint " + pick(List.of("Spinner", "Walker", "Gun")) + ".java:"
                        + random.nextInt(6, 16) + pick(List.of("", " if " + condition()))));
        add(5, "pausewhen", () -> command("pausewhen " + pick(List.of(condition(), path() + " changes"))));
        add(10, "clear pausepoints", () -> command("pausepoints clear"));
        add(15, "why", () -> command("why " + path()));
        add(10, "find", () -> command("find " + pick(List.of(condition(), condition(), "next", "previous"))));
        add(
                4,
                "hits",
                () -> command("hits " + pick(List.of("Spinner", "Walker", "Gun")) + ".java:" + random.nextInt(6, 16)));
        add(12, "inside", () -> command("inside " + random.nextInt(1, 16)));
        add(10, "diff", () -> command("diff"));
        add(2, "ghost", this::lookAhead);
        add(2, "record", () -> command("save; record " + recording()));
        add(1, "replay", () -> command("replay " + recording()));
        add(15, "checksum", () -> bench.playMode().current().ifPresent(Consistency::checkChecksum));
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
        Consistency.checkBases(bench.document());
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

    private void setField() {
        Field field = field();
        Value old = bench.scope().read(ValuePath.of(field.path())).value();
        Value value = values.vary(field.type(), old);
        command("set " + field.path() + " "
                + (value instanceof Value.Ref ref ? "@" + quoted(ref.id()) : JsonWriter.line(value)));
    }

    private void thinOut() {
        List<EntityNode> newest =
                bench.editable().world().entities().stream().skip(CROWD / 2).toList();
        edit(gesture -> bench.entityEdits().delete(gesture, newest));
    }

    private void toggleComponent() {
        EntityNode entity = entity();
        ComponentType<?> type = pick(ComponentRegistry.addable());
        note("  " + type.key() + " of @" + entity.id());
        edit(gesture ->
                gesture.write(new Address.OfPart(entity.id(), type), entity.has(type) ? null : type.defaults()));
    }

    private void paint() {
        Cell corner = new Cell(random.nextInt(-10, 10), random.nextInt(12));
        List<Cell> cells = Area.between(corner, corner.plus(random.nextInt(5), random.nextInt(3)))
                .cells()
                .toList();
        Stamp stamp = random.nextInt(3) == 0
                ? Stamp.erasing(cells)
                : Stamp.of(cells, cell -> TileCode.of(0, random.nextInt(5), random.nextInt()), List.of(tileset));
        edit(gesture -> new TileEdit(gesture, entity(Components.TILES)).put(stamp));
    }

    /** The game runs on under it. One in three is left open, for the next action to end. */
    private void drag() {
        List<EntityNode> held = List.of(entity());
        Gesture gesture = bench.editable().edits().begin("Move");
        TransformEdit drag = new TransformEdit(bench.editable(), gesture, held);
        for (int i = 0; i < 3; i++) {
            drag.move(point());
            rig.pulse(Rig.PULSE);
        }
        pick(List.<Runnable>of(gesture::commit, gesture::cancel, () -> {})).run();
    }

    private void makePrefab() {
        String file = "prefabs/Made" + prefabs.size() + ".prefab.json";
        List<EntityNode> chosen = Stream.generate(this::entity)
                .limit(random.nextInt(1, 3))
                .distinct()
                .toList();
        edit(gesture -> bench.prefabEdits().make(gesture, chosen, file, "Made"));
        prefabs.add(file);
    }

    private void makeVariant() {
        String file = "prefabs/Made" + prefabs.size() + ".prefab.json";
        edit(gesture -> bench.prefabEdits().makeVariant(gesture, entity(Components.PREFAB), file, "Variant"));
        prefabs.add(file);
    }

    private void settleOverride() {
        PrefabEdits prefabEdits = bench.prefabEdits();
        List<PrefabOverride> overrides = prefabEdits.overrides(entity(Components.PREFAB));
        if (!overrides.isEmpty()) {
            PrefabOverride override = pick(overrides);
            note("  " + override);
            edit(
                    random.nextBoolean()
                            ? gesture -> prefabEdits.revert(gesture, override)
                            : gesture -> prefabEdits.apply(gesture, override, pick(prefabEdits.targets(override))));
        }
    }

    private Grouping grouping() {
        return bench.playMode().activeWorld().grouping();
    }

    /** No file may be missing afterwards that wasn't before. */
    private void moveFile() {
        Project project = bench.project();
        String path = pick(Folders.files(project.root()).stream()
                .map(project::relative)
                .filter(file -> !file.endsWith(".java") && !file.equals(Project.FILE))
                .toList());
        AssetPaths paths = new AssetPaths(project);
        Relocation relocation = random.nextBoolean()
                ? paths.renaming(path, "Named" + random.nextInt(1_000_000))
                : paths.moving(List.of(path), pick(List.of("", "a", "a/b")));
        note("  " + relocation);
        bench.openProject().refresh();
        bench.editable().edits().commitOpen();
        long missing = missingFiles();
        new AssetMoves(
                        bench.openProject(),
                        bench.document().tasks(),
                        bench.playMode().activeWorld()::undoLog,
                        FileTransaction.Faults.NONE)
                .move(relocation, true);
        while (bench.document().tasks().isAwaited()) {
            bench.document().tasks().pulse();
        }
        assertThat(missingFiles()).as("the uses of missing files").isLessThanOrEqualTo(missing);
    }

    private long missingFiles() {
        ProjectLinks links = bench.openProject().links();
        Map<Path, String> texts = Folders.files(bench.project().root()).stream()
                .filter(ProjectLinks::holdsLinks)
                .collect(Collectors.toMap(file -> file, TextFile::read));
        texts.put(bench.document().file(), bench.document().text());
        return texts.keySet().stream()
                .flatMap(file -> links.in(file, texts.get(file)).stream()
                        .filter(use -> use.asset() != Hint.Asset.NONE)
                        .map(use -> bench.project().resolveExactly(links.pathOf(file, use))))
                .filter(Files::notExists)
                .count();
    }

    /** A move changes the authored scene, also during a play. */
    private void followMove(Relinker relinker) {
        keeping = true;
        prefabs.replaceAll(relinker::pathOf);
        tileset = relinker.pathOf(tileset);
    }

    private void changePrefabFile() {
        Path file = bench.project().resolve(pick(prefabs));
        Snapshot content = SceneFile.read(file).content();
        List<EntityData> members = new ArrayList<>(content.entities());
        int changed = random.nextInt(members.size());
        members.set(
                changed,
                members.get(changed)
                        .with(
                                Components.TRANSFORM,
                                Transform.at(random.nextInt(100), 0).withRotation(random.nextInt(360))));
        if (members.size() < 4) {
            members.add(EntityData.named("added" + random.nextInt(), "Added")
                    .with(
                            Components.TREE_POSITION,
                            new TreePosition(members.get(0).id(), members.size(), 0)));
        }
        SafeFile.write(file, SceneWriter.write(new Snapshot(content.root(), members), file));
        bench.openProject().refresh();
    }

    /** Of a new edit, since an older one may lie before a prefab's change, which undo doesn't take back. */
    private void undoAndRedo() {
        // An edit leaves the middle of a frame, so undo doesn't come back to what showed there.
        if (bench.playMode().activeWorld().insideFrame().isPresent()) {
            return;
        }
        EditLog log = bench.editable().edits();
        log.commitOpen();
        Optional<Edit> earlier = log.latest();
        Snapshot before = bench.editable().world().snapshot();
        pick(List.<Runnable>of(edits::next, edits::next, this::paint, this::toggleComponent))
                .run();
        Snapshot after = bench.editable().world().snapshot();
        if (!log.latest().equals(earlier)) {
            log.undo();
            assertThat(before.changesTo(bench.editable().world().snapshot()))
                    .as("what undo left changed")
                    .isEmpty();
            log.redo();
            assertThat(after.changesTo(bench.editable().world().snapshot()))
                    .as("what redo left out")
                    .isEmpty();
        }
    }

    private void save() {
        command("save");
        assertThat(bench.document().isUnsaved()).isFalse();
        Consistency.checkLoadsEqual(
                bench.document().editable().world().snapshot(),
                TextFile.read(bench.document().file()));
    }

    /** Not once shots carry guns: those multiply, and only time would end that, which stands still here. */
    private void lookAhead() {
        String id = entity().id();
        if (!TextFile.read(bench.project().resolve(prefabs.get(1))).contains("\"Gun\"")) {
            command("ghost @" + quoted(id));
        }
    }

    private void lookBack() {
        if (bench.playMode().current().isPresent()) {
            command("pause");
            rig.play().editable().edits().commitOpen();
            long frame = rig.frame();
            long checksum = rig.play().history().checksum();
            command("goto "
                    + random.nextLong(
                            rig.play().history().first(), rig.play().history().last() + 1));
            Consistency.check(bench.editable());
            command("goto " + frame);
            assertThat(rig.play().history().checksum())
                    .as("the checksum after looking back")
                    .isEqualTo(checksum);
        }
    }

    /** A refused edit changes nothing. */
    private void edit(Consumer<Gesture> work) {
        Snapshot before = bench.editable().world().snapshot();
        try {
            rig.edit(work);
        } catch (BadInput refused) {
            assertThat(before.changesTo(bench.editable().world().snapshot()))
                    .as("what a refused edit changed")
                    .isEmpty();
            throw refused;
        }
    }

    private void command(String line) {
        note("  " + line);
        rig.run(line);
    }

    private String condition() {
        return pick(List.of(
                path() + " > " + pick(RandomValues.NUMBERS),
                "not exists(@" + quoted(entity().id()) + ")",
                "frame == " + random.nextInt(40)));
    }

    private String path() {
        return field().path();
    }

    private Field field() {
        EntityNode entity = entity();
        Schema schema = bench.schema();
        String part = pick(schema.parts(entity).stream()
                .filter(each -> !schema.slots(entity, each).isEmpty())
                .toList());
        FieldType type = pick(schema.slots(entity, part)).type();
        String suffix = new Address.OfPart(entity.id(), part).field(type.name()).suffix();
        return new Field("@" + quoted(entity.id()) + suffix, type);
    }

    private String recording() {
        return quoted(bench.project().resolve("take.recording.json").toString());
    }

    private static String quoted(String text) {
        return JsonWriter.line(Value.of(text.replace('\\', '/')));
    }

    private EntityNode entity() {
        return entity(Components.TREE_POSITION);
    }

    private EntityNode entity(ComponentType<?> with) {
        List<EntityNode> all = bench.editable().world().with(with);
        if (all.isEmpty()) {
            throw new BadInput("there is no entity with a " + with.key());
        }
        return pick(all);
    }

    private Vec2 point() {
        return new Vec2(random.nextInt(-100, 100), random.nextInt(-100, 100));
    }

    private void add(int weight, String name, Runnable work) {
        actions.addAll(Collections.nCopies(weight, new Action(name, work)));
    }

    private void note(String line) {
        trail.add(line);
        if (trail.size() > TOLD) {
            trail.remove();
        }
    }

    private <T> T pick(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
