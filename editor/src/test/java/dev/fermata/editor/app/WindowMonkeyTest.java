package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.editor.entity.EditActions;
import dev.fermata.editor.file.FileActions;
import dev.fermata.editor.file.FolderField;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.panel.assets.AssetActions;
import dev.fermata.editor.panel.timeline.TimelineActions;
import dev.fermata.editor.tool.ToolActions;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.viewport.PlayActions;
import dev.fermata.runtime.check.Mend;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Subscription;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Cell;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.junit.jupiter.api.TestReporter;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.ReflectionSupport;
import software.coley.bentofx.control.Header;

/**
 * Clicks, drags and types at random all over the window. {@code -Dfermata.actions=N} or
 * {@code -Dfermata.minutes=N} makes a long run, and {@code -Dfermata.seed=N} starts at that seed. Layout and double
 * clicks go by the real clock, so a seed may not repeat a run to the letter; a failure lists its actions too.
 */
class WindowMonkeyTest extends WindowTest {
    private static final int MINUTES = Integer.getInteger("fermata.minutes", 0);
    private static final int ACTIONS = Integer.getInteger("fermata.actions", MINUTES > 0 ? Integer.MAX_VALUE : 50);

    /** Then a new window opens, so that a long run doesn't stay in one corner. */
    private static final int ACTIONS_A_SEED = 200;

    /** About an eighth of the ring of all longs, which is the share of the enabled commands that one seed runs. */
    private static final long RING_STEP = Long.MAX_VALUE / 4;

    private static final List<ActionId> COMMON = List.of(
            PlayActions.PLAY_OR_STOP,
            PlayActions.PAUSE,
            PlayActions.STEP,
            PlayActions.STEP_BACK,
            EditActions.UNDO,
            EditActions.REDO,
            FileActions.SAVE,
            TimelineActions.RETAKE,
            EditActions.DUPLICATE,
            ToolActions.BRUSH,
            TabActions.NEXT,
            TabActions.SPLIT,
            TabActions.CLOSE,
            FileActions.SAVE_ALL,
            SharedActions.EDIT_IN_PLACE,
            SharedActions.APPLY_PREFAB);
    private static final List<Object> TOOLS = Stream.of(ToolActions.class.getDeclaredFields())
            .map(field -> ReflectionSupport.tryToReadFieldValue(field, null).getOrThrow(IllegalStateException::new))
            .toList();
    private static final List<KeyCode> KEYS = List.of(
            KeyCode.ENTER,
            KeyCode.ESCAPE,
            KeyCode.TAB,
            KeyCode.UP,
            KeyCode.DOWN,
            KeyCode.LEFT,
            KeyCode.RIGHT,
            KeyCode.SPACE,
            KeyCode.DELETE,
            KeyCode.F2,
            KeyCode.HOME,
            KeyCode.END,
            KeyCode.PAGE_DOWN);
    private static final List<String> TEXTS = List.of(
            "0",
            "-3",
            "45",
            "1e9",
            "1e308",
            "0.001",
            "Name",
            "<a> & \"b\"",
            "#f80",
            "frame > 3",
            "step 9",
            "back 4",
            "diff",
            "why Sun.transform.rotation",
            "plot Sun.transform.rotation",
            "pausepoint Spinner.java:6",
            "");

    /** The authored scene as it was before an action in a play. */
    private record Authored(
            Document document,
            Snapshot scene,
            Optional<Edit> latest,
            SceneFile source,
            AtomicBoolean relinked,
            Subscription moves) {
        static Authored of(PlayMode playMode) {
            Document document = playMode.document();
            AtomicBoolean relinked = new AtomicBoolean();
            return new Authored(
                    document,
                    document.editable().world().snapshot(),
                    document.editable().edits().latest(),
                    document.parsed().source(),
                    relinked,
                    document.project().relinked().subscribe(relinker -> relinked.set(true)));
        }

        /** Only files may change it: its own, which is reloaded; prefabs, which its instances follow; and moved ones. */
        void checkUntouched() {
            moves.close();
            World world = document.editable().world();
            Optional<Edit> now = document.editable().edits().latest();
            boolean reloaded = !now.equals(latest)
                    && now.filter(edit -> List.of("Reload from disk", Mend.SetValue.UNDO_LABEL)
                                    .contains(edit.label()))
                            .isPresent();
            boolean merged = !scene.root().getOrInitial(Components.BASES).equals(world.global(Components.BASES));
            if (!reloaded
                    && !merged
                    && !relinked.get()
                    && source.equals(document.parsed().source())) {
                assertThat(scene.changesTo(world.snapshot()))
                        .as("what the play did to the authored scene")
                        .isEmpty();
            }
        }
    }

    private final List<String> trail = new ArrayList<>();
    private final Set<String> commandsRun = new HashSet<>();
    private RandomGenerator random;
    private long ringStart;

    /** The undo position at which the scene was last written and read back. */
    private Optional<Edit> checked = Optional.empty();

    static LongStream seeds() {
        long first = Long.getLong("fermata.seed", 0);
        Instant end = MINUTES > 0 ? Instant.now().plus(Duration.ofMinutes(MINUTES)) : Instant.MAX;
        return LongStream.range(first, first + Math.max(1, ACTIONS / ACTIONS_A_SEED))
                .takeWhile(seed -> Instant.now().isBefore(end));
    }

    /** Copies, since the monkey may open a sample and save it. */
    @Override
    Path samples() {
        Folders.copyMissing(super.samples(), home.resolve("samples"));
        return home.resolve("samples");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void nothingThatAUserDoesIsAFault(long seed, TestReporter reporter) throws IOException {
        random = new SplittableRandom(seed);
        ringStart = seed * RING_STEP;
        SafeFile.write(project.resolve("second.scene.json"), TextFile.read(project.resolve("test.scene.json")));
        SafeFile.write(
                project.resolve("Rock.prefab.json"),
                "{\"format\": 1, \"entities\": [{\"id\": \"rock\", \"shape\": {}}]}");
        ImageFile.write(project.resolve("sheet.png"), ImageFile.blank(48, 48));
        SafeFile.write(
                project.resolve("sheet.tileset.json"),
                Tileset.sheet("sheet.png", 16, 16, 0, 0, 3).text());
        Thread.UncaughtExceptionHandler usual =
                fromFx(() -> Thread.currentThread().getUncaughtExceptionHandler());
        onFx(() -> Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> report(failure)));
        try {
            // Drawing takes most of the time, and a cramped window tries the layouts more.
            onFx(() -> {
                stage.setWidth(1000);
                stage.setHeight(620);
            });
            // The scratch scene has no tiles or bodies, so every other seed starts in a sample.
            if (seed % 2 == 1) {
                Path sample = noted("open", pick(filesIn(home.resolve("samples"), FileKind.SCENE)));
                onFx(() -> window.open(sample));
                pulse(2);
            } else {
                onFx(this::nestPrefabs);
                pulse(2);
            }
            int done = 0;
            for (; done < Math.min(ACTIONS, ACTIONS_A_SEED) && fromFx(stage::isShowing); done++) {
                Optional<Authored> underPlay = fromFx(() -> context()
                        .playMode()
                        .current()
                        .map(play -> Authored.of(context().playMode())));
                act();
                pulse(random.nextInt(1, 4));
                check();
                onFx(() -> underPlay.ifPresent(Authored::checkUntouched));
            }
            reporter.publishEntry(Map.of("actions", String.valueOf(done), "commands", commandsRun.toString()));
        } catch (RuntimeException | AssertionError failure) {
            throw new AssertionError("with seed " + seed + ", after:\n" + String.join("\n", trail), failure);
        } finally {
            onFx(WindowMonkeyTest::closeMenus);
            onFx(() -> Thread.currentThread().setUncaughtExceptionHandler(usual));
        }
    }

    /** Monocle throws when a drag leaves a window that it never entered. */
    private void report(Throwable failure) {
        if (Stream.of(failure.getStackTrace())
                .limit(1)
                .noneMatch(call -> call.getMethodName().equals("notifyDragLeave"))) {
            window.report(failure);
        }
    }

    /** Makes the sun a variant of a prefab that has the moon nested in it, and selects the moon. */
    private void nestPrefabs() {
        PrefabEdits prefabs = context().world().prefabEdits();
        List<EntityNode> both = context().world().editable().find(List.of("moon", "sun"));
        context().edits().perform("Nest", gesture -> {
            prefabs.make(gesture, both.subList(0, 1), "prefabs/Moon.prefab.json", "Moon");
            prefabs.make(gesture, both.subList(1, 2), "prefabs/Sun.prefab.json", "Sun");
            prefabs.makeVariant(gesture, both.get(1), "prefabs/Dwarf.prefab.json", "Dwarf");
        });
        context().assets().rescan();
        context().selection().set("moon");
    }

    /** JavaFX throws if a window closes under an open submenu, which a user's click would have closed first. */
    private static void closeMenus() {
        List<Window> windows = List.copyOf(Window.getWindows());
        for (int i = windows.size() - 1; i >= 0; i--) {
            if (windows.get(i) instanceof PopupWindow menu) {
                menu.hide();
            }
        }
    }

    private void act() {
        chooseFile();
        confineFolders();
        boolean asking = fromFx(() -> context().dialogs().isAsking());
        switch (random.nextInt(asking ? 5 : 0, asking ? 22 : 29)) {
            case 0, 1, 2, 27 -> run(nextCommand());
            case 3, 4 -> run(pick(COMMON));
            case 5, 6 -> click(somewhere("click", node -> node instanceof ButtonBase || node instanceof ComboBoxBase));
            case 7, 8 -> click(somewhere("click", node -> node instanceof Cell<?> cell && !cell.isEmpty()));
            case 9 -> click(somewhere("click", node -> node instanceof Control || node instanceof Canvas));
            case 10, 11 -> drag(inViewport(), inViewport());
            case 12 ->
                drag(
                        somewhere("drag", node -> node instanceof Canvas || node instanceof Control),
                        somewhere("to", Control.class::isInstance));
            case 13 -> type();
            case 14 -> openMenu();
            case 15, 16 -> editInput();
            case 17 -> openTab();
            case 18 -> click(somewhere("click", Header.class::isInstance));
            case 19 -> renameAsset();
            case 22, 23 -> addComponent();
            case 24, 25, 26 -> useTool();
            case 28 -> drawOnCanvas();
            default -> keys(noted("press", asking && random.nextBoolean() ? pick(KEYS.subList(0, 2)) : pick(KEYS)));
        }
    }

    private void run(ActionId act) {
        commandsRun.add(noted("run", act).id());
        onFx(() -> context().actions().get(act).run());
    }

    /** The commands stand in a shuffled ring. Each seed starts further round it, so that a few seeds meet them all. */
    private ActionId nextCommand() {
        return enabledActions().stream()
                .min(Comparator.comparing((ActionId id) -> commandsRun.contains(id.id()))
                        .thenComparingLong(id -> new SplittableRandom(id.id().hashCode()).nextLong() - ringStart))
                .orElseThrow();
    }

    private List<ActionId> enabledActions() {
        return fromFx(() -> context().actions().all().stream()
                .filter(Action::isEnabled)
                .map(Action::id)
                .filter(id -> !id.equals(FileActions.QUIT))
                .toList());
    }

    /** Gives an entity a component, and selects it, so that the inspector and the tools meet every kind. */
    private void addComponent() {
        ComponentType<?> type = noted("add", pick(ComponentRegistry.addable()));
        onFx(() -> {
            List<EntityNode> all = context().world().editable().world().entities();
            if (!all.isEmpty()) {
                String id = noted("to", pick(all)).id();
                context()
                        .edits()
                        .perform("Add", gesture -> gesture.write(new Address.OfPart(id, type), type.defaults()));
                context().selection().set(id);
            }
        });
    }

    /** Selects an entity with some component, takes up a tool, and uses it there. */
    private void useTool() {
        Vec2 place = fromFx(() -> {
            EditableWorld shown = context().world().editable();
            List<List<EntityNode>> kinds = ComponentRegistry.editable().stream()
                    .map(shown.world()::with)
                    .filter(entities -> !entities.isEmpty())
                    .toList();
            if (kinds.isEmpty()) {
                return Vec2.ZERO;
            }
            EntityNode entity = noted("select", pick(pick(kinds)));
            context().selection().set(entity.id());
            return shown.transforms().toWorld(entity).origin();
        });
        pulse(1);
        List<ActionId> tools = enabledActions().stream().filter(TOOLS::contains).toList();
        if (!tools.isEmpty()) {
            run(pick(tools));
            Point2D there = at(place.x(), place.y());
            Node center = window.workspace().center();
            boolean shows =
                    fromFx(() -> center.localToScreen(center.getLayoutBounds()).contains(there));
            drag(shows && random.nextBoolean() ? there : inViewport(), inViewport());
            click(inViewport());
        }
    }

    /** A tileset's sheet, a palette, a rule's pattern and the world are canvases. */
    private void drawOnCanvas() {
        Node canvas = node("draw on", Canvas.class::isInstance);
        drag(inside(canvas), inside(canvas));
    }

    private static List<Path> filesIn(Path folder, FileKind... kinds) {
        return Folders.files(folder).stream()
                .filter(file -> Stream.of(kinds).anyMatch(kind -> kind.names(file)))
                .toList();
    }

    /** Opens a scene, a prefab or a tileset of the open project. */
    private void openTab() {
        if (!fromFx(() -> context().dialogs().isAsking())) {
            Path root = context().project().folder().root();
            Path file = noted("open", pick(filesIn(root, FileKind.SCENE, FileKind.PREFAB, FileKind.TILESET)));
            onFx(() -> window.open(file));
            pulse(1);
        }
    }

    /** Drags in the piano roll, after opening it in a play. */
    private void editInput() {
        run(PlayActions.STEP);
        pulse(1);
        onFx(() -> context().actions().all().stream()
                .filter(action -> action.id().id().equals("edit-input") && !action.isChecked())
                .forEach(Action::run));
        pulse(2);
        Predicate<Node> timeline = node -> "timeline".equals(node.getId());
        drag(somewhere("drag", timeline), somewhere("to", timeline));
    }

    private void renameAsset() {
        run(AssetActions.SEARCH);
        pulse(1);
        click(somewhere("click", node -> node.getStyleClass().contains("asset-name")));
        run(AssetActions.RENAME);
        robot.write(noted("type", "Named" + random.nextInt(100)), 0);
        confineFolders();
        keys(KeyCode.ENTER);
    }

    private void type() {
        click(somewhere("click", TextInputControl.class::isInstance));
        robot.write(noted("type", pick(TEXTS)), 0);
        confineFolders();
        keys(KeyCode.ENTER);
    }

    private void openMenu() {
        Node node = node("right-click", each -> each instanceof Control || each instanceof Canvas);
        onFx(() -> {
            Point2D at = node.localToScreen(1, 1);
            if (at != null) {
                node.fireEvent(new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, at.getX(), at.getY(), false, null));
            }
        });
        pulse(1);
        click(somewhere("choose", each -> each.getStyleClass().contains("menu-item")));
    }

    /** Gives the next file dialog its answer, which seldom is the kind of file that it asks for. */
    private void chooseFile() {
        String name = pick(List.of(
                "samples/meadow/images/tiles.png",
                "samples/meadow/images/hero.png",
                "samples/meadow/sounds/coin.wav",
                "samples/orrery",
                "game",
                "game/test.scene.json",
                "game/other.scene.json",
                "game/map.tmx",
                "game/take.recording.json"));
        onFx(() -> {
            chosen.clear();
            chosen.add(home.resolve(name));
        });
    }

    /** Forms offer the user's real home, and typing into a path could lead anywhere. */
    private void confineFolders() {
        onFx(() -> showing(stage.getScene().getRoot())
                .filter(FolderField.class::isInstance)
                .forEach(field -> ((FolderField) field).setFolder(home.resolve("made"))));
    }

    private void check() {
        Path log = home.resolve("state/errors.log");
        assertThat(Files.exists(log) ? TextFile.read(log) : "").as("errors.log").isEmpty();
        onFx(() -> {
            PlayMode playMode = context().playMode();
            World world = playMode.activeWorld().editable().world();
            assertThat(world.root().subtree()).hasSize(world.size() + 1);
            assertThat(context().selection().entities()).allMatch(EntityNode::alive);
            Optional<Edit> latest = playMode.document().editable().edits().latest();
            if (!latest.equals(checked)) {
                checked = latest;
                String text = playMode.document().text();
                Path copy = home.resolve("checked")
                        .resolve(Folders.name(playMode.document().file()));
                SafeFile.write(copy, text);
                assertThat(ParsedScene.readDocument(copy).text()).isEqualTo(text);
            }
        });
    }

    private Point2D inViewport() {
        return noted("in the viewport", inside(window.workspace().center()));
    }

    private Point2D somewhere(String verb, Predicate<Node> kind) {
        return inside(node(verb, kind));
    }

    /** One that shows in the topmost window, which may be a menu; the viewport if there is none. */
    private Node node(String verb, Predicate<Node> kind) {
        return fromFx(() -> {
            List<Window> windows = Window.getWindows();
            List<Node> all = showing(windows.get(windows.size() - 1).getScene().getRoot())
                    .filter(kind)
                    .toList();
            return noted(verb, all.isEmpty() ? window.workspace().center() : pick(all));
        });
    }

    private static Stream<Node> showing(Node node) {
        if (!node.isVisible() || node.isDisabled()) {
            return Stream.empty();
        }
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(Stream.of(node), children.stream().flatMap(WindowMonkeyTest::showing));
    }

    private Point2D inside(Node node) {
        Bounds box = fromFx(() -> node.localToScreen(node.getLayoutBounds()));
        double x = random.nextDouble(0.1, 0.9);
        double y = random.nextDouble(0.1, 0.9);
        return box == null
                ? Point2D.ZERO
                : new Point2D(box.getMinX() + x * box.getWidth(), box.getMinY() + y * box.getHeight());
    }

    private <T> T noted(String verb, T object) {
        trail.add(verb + " " + object);
        return object;
    }

    private <T> T pick(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
