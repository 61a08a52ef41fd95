package dev.fermata.runtime.assets;

import dev.fermata.runtime.MeadowRoute;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.file.FileTransaction;
import dev.fermata.runtime.file.FileTrees;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.links.UseSearch;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.workbench.Workbench;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The meadow, grown to 5,000 assets and 200 scenes. Each scene is a copy of its first level, so each uses the renamed image.
 * Run as a program, it writes that project to the folder that it is given.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 1)
@Measurement(iterations = 5)
@Fork(1)
public class ProjectBenchmark {
    private static final int ASSETS = 5000;
    private static final int SCENES = 200;
    private static final Path MEADOW = MeadowRoute.SCENE.getParent();

    private final ExecutorService threads = Executors.newCachedThreadPool();

    /** Whether the project keeps the meadow's recording, which a rename replays twice to renew it. */
    @Param({"false", "true"})
    public boolean recorded;

    private Path root;
    private Workbench bench;
    private String image = "images/coin.png";

    public static void main(String[] arguments) {
        write(Path.of(arguments[0]));
    }

    @Setup
    public void create() throws IOException {
        root = Files.createTempDirectory("fermata-bench");
        write(root);
        if (!recorded) {
            Rig.delete(root.resolve("recordings"));
        }
        bench = new Workbench(
                ParsedScene.read(Project.sceneFor(root)),
                new HostServices(threads, System::nanoTime, new SplittableRandom()));
        while (bench.scripts().isCompiling()) {
            LockSupport.parkNanos(Rig.PULSE);
            bench.settle();
        }
        bench.scripts().trust();
    }

    @TearDown
    public void delete() throws IOException {
        threads.shutdown();
        Rig.delete(root);
    }

    /** It rewrites every scene. */
    @Benchmark
    public Object rename() {
        Relocation relocation = new AssetPaths(bench.project()).renaming(image, Folders.stem(Path.of(image)) + "x");
        new AssetMoves(
                        bench.openProject(),
                        bench.document().tasks(),
                        bench.editable()::edits,
                        FileTransaction.Faults.NONE)
                .move(relocation, true);
        while (bench.document().tasks().isAwaited()) {
            LockSupport.parkNanos(Rig.PULSE);
            bench.document().tasks().pulse();
        }
        image = relocation.pathOf(image);
        return bench.editable().edits().latest().orElseThrow();
    }

    @Benchmark
    public Object findUses() {
        return new UseSearch(bench.openProject().links(), Map.of()).find(List.of(image));
    }

    @Benchmark
    public Object check() {
        return new ProjectCheck(bench.project(), Optional.empty())
                .ofProject(ProjectCheck.Input.of(bench.openProject(), List.of()));
    }

    private static void write(Path root) {
        try {
            FileTrees.copy(MEADOW, root, file -> true);
            for (int i = 2; i < SCENES; i++) {
                copy(
                        root.resolve("meadow.scene.json"),
                        root.resolve("levels/" + i / 20 + "/level" + i + Project.SCENE_ENDING));
            }
            for (int i = 0; i < ASSETS; i++) {
                String original = i % 5 == 0 ? "sounds/coin.wav" : "images/crate.png";
                copy(
                        root.resolve(original),
                        root.resolve("library/" + i / 100 + "/" + i + Relocation.nameOf(original)));
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        Files.copy(from, to);
    }
}
