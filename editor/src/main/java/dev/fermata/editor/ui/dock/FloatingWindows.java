package dev.fermata.editor.ui.dock;

import dev.fermata.runtime.engine.Signal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.Scene;
import javafx.scene.robot.Robot;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import software.coley.bentofx.control.DragDropStage;
import software.coley.bentofx.layout.DockContainer;
import software.coley.bentofx.layout.container.DockContainerRootBranch;

/** The windows of the panels that float. They stay above the main window, and closing one docks its panels again. */
final class FloatingWindows {
    private static final double MIN_WIDTH = 200;
    private static final double MIN_HEIGHT = 120;

    private final Docking docking;
    private final DockContainerRootBranch main;
    private final Consumer<PanelSlot> dock;
    private final Signal<Stage> created = new Signal<>();
    private final List<Stage> stages = new ArrayList<>();

    FloatingWindows(Docking docking, DockContainerRootBranch main, Consumer<PanelSlot> dock) {
        this.docking = docking;
        this.main = main;
        this.dock = dock;
        // BentoFX asks for a stage when a tab is dropped outside every group.
        docking.stageBuilding().setStageFactory(source -> {
            DragDropStage stage = newStage();
            Point2D mouse = new Robot().getMousePosition();
            stage.setX(mouse.getX());
            stage.setY(mouse.getY());
            stage.addEventHandler(WindowEvent.WINDOW_SHOWING, event -> {
                Scene scene = stage.getScene();
                Rectangle2D wanted = new Rectangle2D(mouse.getX(), mouse.getY(), scene.getWidth(), scene.getHeight());
                Platform.runLater(() -> place(stage, wanted));
            });
            return stage;
        });
    }

    Signal<Stage> created() {
        return created;
    }

    /** Opens a window for a container, on a screen that is there now. */
    void open(DockContainer content, Rectangle2D wanted) {
        DockContainerRootBranch root = docking.dockBuilding().root();
        root.addContainer(content);
        Scene scene = new Scene(root);
        scene.getStylesheets().setAll(main.getScene().getStylesheets());
        Stage stage = newStage();
        stage.initOwner(main.getScene().getWindow());
        stage.setScene(scene);
        place(stage, wanted);
        stage.show();
        place(stage, wanted);
    }

    /** Some window managers ignore the size that is set before a window shows, so this is also called after that. */
    private static void place(Stage stage, Rectangle2D wanted) {
        Rectangle2D screen = Screen.getScreensForRectangle(wanted).stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getVisualBounds();
        double width = Math.min(Math.max(MIN_WIDTH, wanted.getWidth()), screen.getWidth());
        double height = Math.min(Math.max(MIN_HEIGHT, wanted.getHeight()), screen.getHeight());
        stage.setX(Math.max(screen.getMinX(), Math.min(wanted.getMinX(), screen.getMaxX() - width)));
        stage.setY(Math.max(screen.getMinY(), Math.min(wanted.getMinY(), screen.getMaxY() - height)));
        stage.setWidth(width);
        stage.setHeight(height);
    }

    List<Layout.Floating> capture(DockGroup documents) {
        return stages.stream()
                .filter(Stage::isShowing)
                .flatMap(stage -> LayoutTrees.capture(rootOf(stage), documents)
                        .map(part -> new Layout.Floating(
                                part, new Rectangle2D(stage.getX(), stage.getY(), stage.getWidth(), stage.getHeight())))
                        .stream())
                .toList();
    }

    private DragDropStage newStage() {
        DragDropStage stage = new DragDropStage(true);
        stages.add(stage);
        stage.setTitle("Fermata");
        stage.addEventHandler(
                WindowEvent.WINDOW_SHOWING,
                event -> rootOf(stage).asRegion().disableProperty().bind(main.disabledProperty()));
        stage.addEventFilter(
                WindowEvent.WINDOW_CLOSE_REQUEST,
                event -> rootOf(stage).getDockables().forEach(panel -> dock.accept((PanelSlot) panel)));
        stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> stages.remove(stage));
        Stream.of(stage.xProperty(), stage.yProperty(), stage.widthProperty(), stage.heightProperty())
                .forEach(bound ->
                        bound.subscribe((before, after) -> docking.changed().emit()));
        created.emit(stage);
        return stage;
    }

    private static DockContainer rootOf(Stage stage) {
        return (DockContainer) stage.getScene().getRoot();
    }
}
