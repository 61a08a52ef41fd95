package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.javafx.scene.NodeHelper;
import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.gamepad.Gamepads;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.UserFolders;
import dev.fermata.editor.panel.explore.ExploreFeature;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.engine.PadControl;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.Pane;
import javafx.stage.Window;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.service.query.NodeQuery;
import org.testfx.util.WaitForAsyncUtils;

/** The real window on a scratch project, under a robot's mouse and keys. Time passes only when a test pulses. */
abstract class WindowTest {
    private static final long PULSE = 16_666_667;

    private static final String SCENE = """
            {"format": 1, "entities": [
              {"id": "sun", "name": "Sun", "shape": {"width": 60, "height": 60, "fill": "#ffcc00"}, "scripts": [{"class": "Spinner"}]},
              {"id": "moon", "name": "Moon", "parent": "sun", "transform": {"x": 120}, "shape": {"kind": "circle", "radius": 12, "fill": "#00ffff"}},
              {"id": "hero", "name": "Hero", "transform": {"x": -250, "y": 150}, "shape": {"width": 40, "height": 40, "fill": "#ff00ff"}, "scripts": [{"class": "Walker"}]},
              {"id": "mark", "name": "Mark", "transform": {"x": 250, "y": -150}}
            ]}""";

    final FxRobot robot = new FxRobot();

    /** What the next native file dialog answers. */
    final List<Path> chosen = new ArrayList<>();

    /** The command lines of the programs that the editor has started. */
    final List<String> started = new ArrayList<>();

    @TempDir
    Path home;

    /** The system that the next editor is told it runs on. */
    OperatingSystem system = OperatingSystem.current();

    /** The strengths of the controls that are down on a gamepad. */
    final Map<PadControl, Double> pad = new EnumMap<>(PadControl.class);

    /** The reads of that pad that are due. A test runs them when it has changed the pad. */
    final Queue<Runnable> padPolls = new ArrayDeque<>();

    Path project;
    EditorWindow window;
    javafx.stage.Stage stage;
    private long now = PULSE;

    @BeforeEach
    void openWindow() throws TimeoutException {
        project = home.resolve("game");
        SafeFile.write(project.resolve("test.scene.json"), SCENE);
        SafeFile.write(project.resolve("scripts/Spinner.java"), """
                import dev.fermata.api.*;
                public class Spinner extends Script {
                    public double speed = 180;
                    private int updates;
                    public void update(FrameInfo frame) { updates++; entity().rotateBy(speed * frame.deltaTime()); }
                }""");
        SafeFile.write(project.resolve("scripts/Walker.java"), """
                import dev.fermata.api.*;
                public class Walker extends Script {
                    public Entity friend;
                    private int releases;
                    public void update(FrameInfo frame) {
                        if (input().held("right") || input().held("up")) entity().moveBy(2, 0);
                        if (input().released("up")) releases++;
                    }
                }""");
        FxToolkit.registerPrimaryStage();
        launch();
    }

    @AfterEach
    void closeWindow() throws TimeoutException {
        robot.release(new KeyCode[0]).release(new MouseButton[0]);
        FxToolkit.cleanupStages();
        Path log = home.resolve("state/errors.log");
        assertThat(Files.exists(log) ? TextFile.read(log) : "").as("errors.log").isEmpty();
    }

    /** Starts an editor. One that is open already is left as a crash leaves it. */
    void launch() {
        onFx(() -> {
            if (stage != null) {
                stage.getScene().setRoot(new Pane());
                stage.setX(-5000);
            }
            UserFolders folders = new UserFolders(home.resolve("settings"), home.resolve("state"));
            HostServices services = new HostServices(Runnable::run, () -> 0, new SplittableRandom(1));
            stage = new javafx.stage.Stage();
            stage.setX(0);
            stage.setY(0);
            Settings settings = new Settings(folders);
            // The grid lies over the scene, and would tint the colours that tests read.
            settings.flag("showGrid", true).set(false);
            // Background work blocks here, so exploring must be brief.
            settings.number(ExploreFeature.FRAMES, 0).set(300);
            Gamepads gamepads = new Gamepads(() -> () -> Optional.of(pad), (poll, delay) -> padPolls.add(poll));
            Environment environment = new Environment(folders, settings, new Answers(), gamepads, services, samples());
            window = new EditorWindow(stage, environment, ParsedScene.read(project.resolve("test.scene.json")));
            window.show();
            stage.requestFocus();
        });
        pulse(2);
    }

    Path samples() {
        return Path.of(System.getProperty("fermata.samples")).normalize();
    }

    FeatureContext context() {
        return window.workspace().context();
    }

    List<ActionId> actionIds() {
        return context().actions().all().stream().map(Action::id).toList();
    }

    void onFx(Runnable work) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }

    <T> T fromFx(Callable<T> work) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(work));
    }

    /** Each is a sixtieth of a second, and so one frame of a running game. */
    void pulse(int count) {
        onFx(() -> {
            for (int i = 0; i < count; i++) {
                window.pulse(now);
                now += PULSE;
            }
            layOut();
        });
    }

    /** It styles only what has changed, as a pulse does. The public {@code applyCss} would style the whole window. */
    private void layOut() {
        // A list that has just dropped down is a window of its own, and has no cells before its layout.
        for (Window each : List.copyOf(Window.getWindows())) {
            NodeHelper.processCSS(each.getScene().getRoot());
            each.getScene().getRoot().layout();
        }
    }

    /** On the FX thread, since JavaFX's own pulses rebuild cells, and after giving new nodes their places. */
    private <T> T look(String query, Function<NodeQuery, T> answer) {
        return fromFx(() -> {
            layOut();
            return answer.apply(robot.lookup(query));
        });
    }

    <T extends Node> T find(String query, Class<T> type) {
        return look(query, nodes -> nodes.queryAs(type));
    }

    Node find(String query) {
        return find(query, Node.class);
    }

    /** The matches that are visible. */
    <T extends Node> List<T> shown(String query, Class<T> type) {
        return look(query, nodes -> List.copyOf(nodes.match(WindowTest::shows).queryAllAs(type)));
    }

    List<String> texts(String query) {
        return fromFx(
                () -> shown(query, Labeled.class).stream().map(Labeled::getText).toList());
    }

    void click(String query) {
        click(middle(query));
    }

    void click(Point2D screen) {
        jump(screen).clickOn(MouseButton.PRIMARY);
        pulse(1);
    }

    /** The robot's right button opens no menu without a desktop. */
    void rightClick(String query) {
        Point2D at = middle(query);
        jump(at);
        onFx(() -> shown(query, Node.class)
                .get(0)
                .fireEvent(new ContextMenuEvent(
                        ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, at.getX(), at.getY(), false, null)));
    }

    void drag(Point2D from, Point2D to) {
        hold(from, to);
        robot.release(MouseButton.PRIMARY);
        pulse(1);
    }

    /** A drag that hasn't been released. */
    void hold(Point2D from, Point2D to) {
        jump(from).press(MouseButton.PRIMARY);
        jump(from.midpoint(to));
        jump(to.add(1, 0));
        jump(to);
        pulse(1);
    }

    /** Clicks an item of the menu that is open. */
    void choose(String text) {
        click(middle(
                shown(".combo-box-popup", Node.class).isEmpty()
                        ? ".context-menu .label"
                        : ".combo-box-popup .list-cell",
                text));
    }

    void keys(KeyCode... combination) {
        robot.push(combination);
        pulse(1);
    }

    void shortcut(KeyCode key) {
        keys(KeyCode.SHORTCUT, key);
    }

    void type(String query, String text) {
        click(query);
        robot.write(text, 0);
        keys(KeyCode.ENTER);
    }

    void runAction(ActionId action) {
        onFx(() -> context().actions().get(action).run());
        pulse(2);
    }

    /** Runs an action through the command palette. */
    void command(String label) {
        shortcut(KeyCode.K);
        robot.write(label, 0);
        keys(KeyCode.ENTER);
    }

    Point2D middle(Node node) {
        return fromFx(() -> node.localToScreen(
                node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY()));
    }

    Point2D middle(String query) {
        return look(query, nodes -> middle(nodes.match(WindowTest::shows).<Node>query()));
    }

    /** Of what shows the text, in or under a match of the query. */
    Point2D middle(String query, String text) {
        return look(
                query,
                nodes -> middle(nodes.lookup(text).match(WindowTest::shows).<Node>query()));
    }

    /** Where a point of the world is on the screen. */
    Point2D at(double x, double y) {
        return fromFx(() -> {
            Viewport viewport = window.workspace().viewport();
            Vec2 inside = context().view().transform().toScreen(new Vec2(x, y));
            return viewport.localToScreen(inside.x(), inside.y());
        });
    }

    /** The hierarchy's row with this name. */
    Point2D row(String name) {
        return middle("#hierarchy", name);
    }

    /** What the viewport really shows at a point of the world. */
    String colorAt(double x, double y) {
        return fromFx(() -> {
            Viewport viewport = window.workspace().viewport();
            Vec2 inside = context().view().transform().toScreen(new Vec2(x, y));
            return FxImages.color(
                            viewport.snapshot(null, null).getPixelReader().getColor((int) inside.x(), (int) inside.y()))
                    .toString();
        });
    }

    String text(String query) {
        Node node = find(query);
        return fromFx(() -> node instanceof org.controlsfx.control.StatusBar bar
                ? bar.getText()
                : node instanceof Labeled label ? label.getText() : ((TextInputControl) node).getText());
    }

    /** Asserts a console condition. */
    void expect(String condition) {
        List<String> seen = new ArrayList<>();
        assertThat(fromFx(
                        () -> Condition.parse(condition).holds(context().world().scope(), seen::add)))
                .as("%s, where %s", condition, seen)
                .isTrue();
    }

    List<String> selected() {
        return fromFx(() ->
                context().selection().entities().stream().map(EntityNode::label).toList());
    }

    /** Moves the mouse in one step, which is quicker. A rounding error just below a whole pixel mustn't cost that pixel. */
    private FxRobot jump(Point2D to) {
        robot.robotContext()
                .getBaseRobot()
                .moveMouse(new Point2D(Math.floor(to.getX() + 1e-6), Math.floor(to.getY() + 1e-6)));
        WaitForAsyncUtils.waitForFxEvents(2);
        return robot;
    }

    static boolean shows(Node node) {
        return Stream.iterate(node, Objects::nonNull, Node::getParent).allMatch(Node::isVisible);
    }

    private final class Answers implements Desktop {
        @Override
        public OperatingSystem system() {
            return system;
        }

        @Override
        public List<Path> chooseFiles(String title, Path folder, boolean several, String... patterns) {
            return chosen;
        }

        @Override
        public Optional<Path> chooseFolder(String title, Path folder) {
            return chosen.stream().findFirst();
        }

        @Override
        public Optional<Path> chooseSaveFile(String title, Path suggestion) {
            return chosen.stream().findFirst();
        }

        @Override
        public void open(Path file) {
            chosen.add(file);
        }

        @Override
        public Optional<Path> findProgram(String name) {
            return Optional.of(name).filter("code"::equals).map(Path::of);
        }

        @Override
        public void start(Path program, List<String> arguments) {
            started.add(program + " " + String.join(" ", arguments));
        }
    }
}
