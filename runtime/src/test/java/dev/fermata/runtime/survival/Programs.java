package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.script.compile.Jars;
import java.io.IOException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** A project whose scripts run programs that know nothing of the engine, and those programs as plain Java. */
public final class Programs {
    /** The class of a program, and its seed if it is a random graph. */
    public record Program(String className, long seed) {}

    private static final int GRAPHS = 3;

    private final Path project;
    private URL @Nullable [] plainClassPath;

    /** Copies sources from these folders of the test resources' {@code ordinary}. */
    public Programs(Path project, String... folders) {
        this.project = project;
        for (String folder : folders) {
            Path sources = Path.of(
                    URI.create(Programs.class.getResource("/ordinary/" + folder).toString()));
            Folders.files(sources)
                    .forEach(file -> Folders.copy(file, project.resolve("scripts/" + Folders.name(file))));
        }
    }

    /** Several random graphs, which share objects. */
    public static List<Program> graphs(long seed) {
        return LongStream.range(0, GRAPHS)
                .mapToObj(i -> new Program("Graph", GRAPHS * seed + i))
                .toList();
    }

    /** Each program gets an entity, from P0 on. */
    public Path scene(List<Program> programs) {
        return Rig.writeScene(
                project,
                IntStream.range(0, programs.size())
                        .mapToObj(i -> Rig.entity(
                                "P" + i,
                                "'scripts': [{'class': 'Runner', 'fields': {'program': '%s', 'seed': %s}}]"
                                        .formatted(
                                                programs.get(i).className(),
                                                programs.get(i).seed())))
                        .toArray(String[]::new));
    }

    /** Compares a straight run with plain Java, and then each other door with that run. */
    void check(List<Program> programs, int frames, long seed) throws Exception {
        Rig rig = new Rig(scene(programs));
        assertThat(rig.bench.scriptProblems()).isEmpty();
        Doors doors = new Doors(rig, frames, "P" + (programs.size() - 1));
        List<String> plain = plainDigests(programs, frames);
        assertThat(IntStream.range(0, programs.size())
                        .filter(i -> !rig.ask("get P" + i + ".Runner.digest")
                                .replace("\"", "")
                                .equals(plain.get(i)))
                        .mapToObj(programs::get))
                .as("the programs that differ from plain Java")
                .isEmpty();
        doors.check(new SplittableRandom(seed));
    }

    private List<String> plainDigests(List<Program> programs, int frames) throws Exception {
        try (URLClassLoader loader = new URLClassLoader(plainClassPath())) {
            List<IntFunction<?>> traces = new ArrayList<>();
            for (Program program : programs) {
                traces.add((IntFunction<?>) loader.loadClass("Trace")
                        .getConstructor(String.class, long.class)
                        .newInstance(program.className(), program.seed()));
            }
            List<String> digests = new ArrayList<>();
            for (int frame = 1; frame <= frames; frame++) {
                digests.clear();
                for (IntFunction<?> trace : traces) {
                    digests.add((String) trace.apply(frame));
                }
            }
            return digests;
        }
    }

    private URL[] plainClassPath() throws IOException {
        if (plainClassPath == null) {
            Path jar = Jars.compile(project, project.resolve("plain.jar"));
            List<URL> urls = new ArrayList<>(List.of(jar.toUri().toURL()));
            for (Path library : Folders.files(project.resolve("lib"))) {
                urls.add(library.toUri().toURL());
            }
            plainClassPath = urls.toArray(URL[]::new);
        }
        return plainClassPath;
    }
}
