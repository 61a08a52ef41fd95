package dev.fermata.editor.app;

import dev.fermata.api.Cell;
import dev.fermata.api.Vec2;
import dev.fermata.editor.entity.EditActions;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.tool.ToolActions;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.PlayActions;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.world.Components;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TextField;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;

/** Measures the real window, on a display. JavaFX pulses 60 times a second at most. */
public final class WindowBenchmark {
    private static final int SPRITES = 10_000;

    private final Path folder;
    private final BenchScenes scenes;

    private WindowBenchmark(Path folder) {
        this.folder = folder;
        scenes = new BenchScenes(folder.resolve("project"));
    }

    /** The argument is a pattern for the names. */
    public static void main(String[] arguments) throws IOException {
        Platform.setImplicitExit(false);
        Platform.startup(() -> {});
        WindowBenchmark all = new WindowBenchmark(Files.createTempDirectory("fermata-bench"));
        try {
            new TreeMap<>(Map.<String, Runnable>of(
                            "map",
                            all::map,
                            "rules",
                            all::rules,
                            "meadow",
                            all::meadow,
                            "sprites",
                            all::sprites,
                            "play",
                            all::play,
                            "views",
                            all::imageViews,
                            "many",
                            all::many))
                    .forEach((name, benchmark) -> {
                        if (name.matches(arguments[0])) {
                            benchmark.run();
                        }
                    });
        } catch (RuntimeException failure) {
            new PrintWriter(System.err, true, StandardCharsets.UTF_8).println(failure);
        }
        try (Stream<Path> files = Files.walk(all.folder)) {
            files.sorted(Comparator.reverseOrder()).forEach(Folders::delete);
        }
        System.exit(0);
    }

    private void map() {
        try (BenchWindow editor = BenchWindow.open(folder, scenes.map())) {
            double fit =
                    BenchWindow.onFx(() -> editor.context().view().transform().zoom());
            report(
                    "map: zoom from fit to 800% and back in two seconds each",
                    editor.pulsesPerSecond(pulse ->
                            editor.zoomTo(fit * Math.pow(8 / fit, Math.abs(pulse % 240 - 120) / 120.0))),
                    "pulses/s");
            for (double zoom : new double[] {fit, 0.25, 1, 8}) {
                editor.timed(() -> editor.zoomTo(zoom));
                report(
                        String.format(Locale.ROOT, "map: pan at %.0f%%", 100 * zoom),
                        dragging(editor, MouseButton.MIDDLE),
                        "pulses/s");
            }
            for (double zoom : new double[] {fit, 1}) {
                editor.timed(() -> {
                    editor.zoomTo(zoom);
                    editor.context().selection().set("layer0.1");
                    editor.context()
                            .brush()
                            .hold(Stamp.of(
                                    editor.context()
                                            .world()
                                            .editable()
                                            .world()
                                            .entities()
                                            .get(0)
                                            .getOrInitial(Components.TILES),
                                    new Area(0, 0, 0, 0)));
                    editor.run(ToolActions.BRUSH);
                });
                report(
                        String.format(Locale.ROOT, "map: paint at %.0f%%", 100 * zoom),
                        dragging(editor, MouseButton.PRIMARY),
                        "pulses/s");
            }
        }
    }

    private void rules() {
        try (BenchWindow editor = BenchWindow.open(folder, scenes.rules())) {
            double fit =
                    BenchWindow.onFx(() -> editor.context().view().transform().zoom());
            double[] zooms = {1, 0.25, fit};
            for (int i = 0; i < zooms.length; i++) {
                double zoom = zooms[i];
                // Each stroke takes the same path, so it paints another value to change every cell.
                Stamp value = new Stamp(Map.of(new Cell(0, 0), TileCode.of(0, i + 1, 0)), List.of(BenchScenes.VALUES));
                editor.timed(() -> {
                    editor.zoomTo(zoom);
                    editor.context().selection().set("rules");
                    editor.context().brush().hold(value);
                    editor.run(ToolActions.BRUSH);
                });
                report(
                        String.format(Locale.ROOT, "rules: paint at %.0f%%", 100 * zoom),
                        dragging(editor, MouseButton.PRIMARY),
                        "pulses/s");
            }
        }
    }

    /** The pointer wanders over the viewport at about 600 pixels a second. */
    private static double dragging(BenchWindow editor, MouseButton button) {
        editor.timed(() -> editor.mouse(MouseEvent.MOUSE_PRESSED, button, 450, 280));
        double rate = editor.pulsesPerSecond(pulse -> editor.mouse(
                MouseEvent.MOUSE_DRAGGED,
                button,
                450 + 250 * Math.sin(pulse / 25.0),
                280 + 200 * Math.sin(pulse / 37.0)));
        editor.timed(() -> editor.mouse(MouseEvent.MOUSE_RELEASED, button, 450, 280));
        return rate;
    }

    private void meadow() {
        try (BenchWindow editor = BenchWindow.open(
                folder, Project.sceneFor(NewProject.installedSamples().resolve("meadow")))) {
            report("meadow: editing at rest", busy(), "% of a core");
            editor.timed(() -> editor.run(PlayActions.PLAY));
            report("meadow: playing", editor.pulsesPerSecond(pulse -> {}), "pulses/s");
            editor.timed(() -> editor.run(PlayActions.PAUSE));
            report("meadow: paused at rest", busy(), "% of a core");
        }
    }

    private void play() {
        try (BenchWindow editor = BenchWindow.open(
                folder, Project.sceneFor(NewProject.installedSamples().resolve("meadow")))) {
            List<Double> times = new ArrayList<>();
            for (int round = 0; round < 6; round++) {
                times.add(firstFrame(editor));
                editor.timed(() -> editor.run(PlayActions.STOP));
            }
            report("play: the meadow's first Play to frame 1", times.remove(0), "ms");
            report("play: the median of the next five", median(times), "ms");
        }
    }

    private static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }

    private static double firstFrame(BenchWindow editor) {
        BenchWindow.rest(1);
        long began = BenchWindow.onFx(() -> {
            long pressed = System.nanoTime();
            editor.mouse(MouseEvent.MOUSE_MOVED, MouseButton.NONE, 0, 0);
            editor.run(PlayActions.PLAY);
            return pressed;
        });
        editor.until(() -> editor.context().playMode().loop().state().frame() > 0);
        return (double) (System.nanoTime() - began) / 1e6;
    }

    private static double busy() {
        BenchWindow.rest(20);
        return BenchWindow.perSecond(
                        ManagementFactory.getPlatformMXBean(com.sun.management.OperatingSystemMXBean.class)
                                ::getProcessCpuTime)
                / 1e7;
    }

    private void sprites() {
        for (int count : new int[] {SPRITES, 3 * SPRITES}) {
            try (BenchWindow editor = BenchWindow.open(folder, scenes.sprites(count, 860, 510))) {
                editor.timed(() -> editor.run(PlayActions.PLAY));
                report(
                        String.format(Locale.ROOT, "sprites: %,d moving, in the viewport", count),
                        editor.pulsesPerSecond(pulse -> {}),
                        "pulses/s");
            }
        }
    }

    private void imageViews() {
        RandomGenerator dice = new SplittableRandom(1);
        AtomicLong pulses = new AtomicLong();
        Runnable close = BenchWindow.onFx(() -> {
            Image sprite = FxImages.convert(scenes.sheet().getSubimage(0, 0, 16, 16));
            Pane pane = new Pane(
                    Stream.generate(() -> new ImageView(sprite)).limit(SPRITES).toArray(Node[]::new));
            pane.getChildren().forEach(view -> view.relocate(dice.nextInt(860), dice.nextInt(510)));
            javafx.stage.Stage stage = new javafx.stage.Stage();
            stage.setScene(new Scene(pane));
            stage.show();
            stage.setWidth(914);
            stage.setHeight(580);
            AnimationTimer timer = BenchWindow.everyPulse(now -> {
                double shift = (double) (pulses.incrementAndGet() % 30) / 2;
                pane.getChildren().forEach(view -> view.setTranslateX(shift));
            });
            return () -> {
                timer.stop();
                stage.close();
            };
        });
        report("views: 10,000 moving sprites, one ImageView each", BenchWindow.perSecond(pulses::get), "pulses/s");
        CompletableFuture.runAsync(close, Platform::runLater).join();
    }

    /** Each is the median of several, with a part of the scene in view at 100%. */
    private void many() {
        try (BenchWindow editor = BenchWindow.open(folder, scenes.sprites(100_000, 10_000, 10_000))) {
            editor.timed(() -> editor.zoomTo(1));
            Map<String, List<Double>> times = new LinkedHashMap<>();
            BiConsumer<String, Runnable> time = (name, work) ->
                    times.computeIfAbsent(name, unused -> new ArrayList<>()).add(editor.timed(work));
            TextField filter = (TextField) editor.viewport().getScene().lookup("#hierarchy-filter");
            for (int round = 0; round < 25; round++) {
                Vec2 at = BenchWindow.onFx(() -> editor.context()
                        .view()
                        .transform()
                        .toScreen(new Picker(
                                        editor.context().world(),
                                        editor.context().drawings(),
                                        editor.context().view())
                                .in(editor.context().view().transform().region().grown(-150))
                                .get(0)
                                .transform()
                                .position()));
                time.accept("pick", () -> editor.mouse(MouseEvent.MOUSE_PRESSED, MouseButton.PRIMARY, at.x(), at.y()));
                time.accept(
                        "drag", () -> editor.mouse(MouseEvent.MOUSE_DRAGGED, MouseButton.PRIMARY, at.x() + 30, at.y()));
                editor.timed(() -> editor.mouse(MouseEvent.MOUSE_RELEASED, MouseButton.PRIMARY, at.x() + 30, at.y()));
                time.accept("undo", () -> editor.run(EditActions.UNDO));
                editor.timed(() -> {
                    editor.run(SharedActions.SELECT_NONE);
                    editor.run(ToolActions.SELECT_TOOL);
                    editor.mouse(MouseEvent.MOUSE_PRESSED, MouseButton.PRIMARY, 5, 5);
                });
                time.accept("box select", () -> editor.mouse(MouseEvent.MOUSE_DRAGGED, MouseButton.PRIMARY, 800, 500));
                editor.timed(() -> {
                    editor.mouse(MouseEvent.MOUSE_RELEASED, MouseButton.PRIMARY, 800, 500);
                    editor.run(ToolActions.MOVE_TOOL);
                });
                time.accept("filter", () -> filter.setText("e 12"));
                editor.timed(() -> {
                    filter.clear();
                    editor.run(SharedActions.SELECT_NONE);
                });
            }
            for (int round = 0; round < 5; round++) {
                time.accept("select all", () -> editor.run(EditActions.SELECT_ALL));
                time.accept("delete all", () -> editor.run(EditActions.DELETE));
                editor.timed(() -> {
                    editor.run(EditActions.UNDO);
                    editor.run(SharedActions.SELECT_NONE);
                });
            }
            times.forEach((name, all) -> report("100,000 entities: " + name, median(all), "ms"));
        }
    }

    private static void report(String what, double figure, String unit) {
        System.out.printf(Locale.ROOT, "%-60s %8.1f %s%n", what, figure, unit);
    }
}
