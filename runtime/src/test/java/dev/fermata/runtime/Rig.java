package dev.fermata.runtime;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Game;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.file.FileTrees;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.EntityNode;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A workbench on a scratch project, driven through the console. Time passes only when a test says so. */
public final class Rig {
    /** Nanoseconds between the pulses of a 60 Hz display. */
    public static final long PULSE = 16_666_667;

    public final Workbench bench;
    public final List<Message> messages = new ArrayList<>();
    private final Console console;
    private long now;

    public Rig(Path scene) {
        this(scene, () -> 0);
    }

    public Rig(Path scene, LongSupplier workClock) {
        this(new Workbench(
                ParsedScene.read(scene), new HostServices(Runnable::run, workClock, new SplittableRandom(1))));
    }

    public Rig(Workbench bench) {
        this.bench = bench;
        bench.messages().connect(messages::add);
        console = Console.headless(bench.playMode());
    }

    /** A scene of these entities, in a project with the zoo's scripts that they name. Single quotes stand for double. */
    public static Rig of(Path project, String... entities) {
        return new Rig(writeScene(project, entities));
    }

    public static Path writeScene(Path project, String... entities) {
        String list = String.join(",\n", entities).replace('\'', '"');
        boolean spawns = list.contains("\"Gun\"") || list.contains("\"Battery\"");
        copyZoo(
                project,
                file -> spawns
                        || list.contains('"' + Folders.stem(file) + '"')
                        || Folders.name(file).equals(Project.FILE));
        Path scene = project.resolve("test.scene.json");
        SafeFile.write(scene, "{\"format\": 1, \"entities\": [\n" + list + "\n]}");
        return scene;
    }

    /** One of the zoo's own scenes, in a copy of the zoo. */
    public static Path zooScene(Path project, String name) {
        copyZoo(project, file -> true);
        return project.resolve(name + Project.SCENE_ENDING);
    }

    private static void copyZoo(Path project, Predicate<Path> wanted) {
        Path zoo = Path.of(URI.create(Rig.class.getResource("/zoo/").toString()));
        for (Path file : Folders.files(zoo)) {
            Path target = project.resolve(zoo.relativize(file).toString());
            if (wanted.test(file) && !Files.exists(target)) {
                Folders.copy(file, target);
            }
        }
    }

    /** An entity whose id is its name in lower case. */
    public static String entity(String name, String more, String... scripts) {
        String entries = Arrays.stream(scripts)
                .map(script -> "{'class': '" + script + "'}")
                .collect(Collectors.joining(", "));
        return "{'id': '" + name.toLowerCase(Locale.ROOT) + "', 'name': '" + name + "'"
                + (more.isEmpty() ? "" : ", " + more)
                + (scripts.length == 0 ? "" : ", 'scripts': [" + entries + "]") + "}";
    }

    /** Writes a script class. Its body starts on line 2. */
    public static void script(Path project, String name, String body) {
        SafeFile.write(
                project.resolve("scripts/" + name + ".java"),
                "import dev.fermata.api.*; import java.util.*; public class " + name + " extends Script {\n" + body
                        + "}\n");
    }

    /** For benchmarks, which have no temporary folders of JUnit's. */
    public static void delete(Path project) throws IOException {
        FileTrees.empty(project);
        Files.delete(project);
    }

    /** Runs commands, and fails the test if an {@code expect} among them does. */
    public Rig run(String commands) {
        commands.lines().forEach(console::run);
        assertThat(said(Message.Level.FAILURE)).isEmpty();
        return this;
    }

    /** The last line that a command prints. */
    public String ask(String command) {
        run(command);
        return messages.get(messages.size() - 1).text();
    }

    public List<String> said(Message.Level level) {
        return messages.stream()
                .filter(message -> message.level() == level)
                .map(this::show)
                .toList();
    }

    public String show(Message message) {
        return message.show(bench.project().root()).replace(File.separatorChar, '/');
    }

    public void pulse(long nanoseconds) {
        now += nanoseconds;
        bench.pulse(now);
    }

    public Play play() {
        return bench.playMode().current().orElseThrow();
    }

    public Game game() {
        return play().game();
    }

    public long frame() {
        return bench.loop().state().frame();
    }

    public EntityNode node(String id) {
        return requireNonNull(bench.editable().world().find(id), id);
    }

    public Vec2 worldPosition(String id) {
        return bench.editable().transforms().toWorld(node(id)).origin();
    }

    public void edit(Consumer<Gesture> work) {
        bench.editable().edits().perform("Test", work);
    }

    public String text() {
        return bench.document().text();
    }
}
