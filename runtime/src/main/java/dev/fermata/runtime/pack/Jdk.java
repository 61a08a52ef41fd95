package dev.fermata.runtime.pack;

import dev.fermata.runtime.file.FileTrees;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A JDK or a JRE that the user has named, to be bundled. It may be of another system. */
public record Jdk(Path home, Target target, int feature, Set<String> modules) {
    /** The parts of a JDK that only a programmer needs. */
    private static final Pattern FOR_DEVELOPERS =
            Pattern.compile("(jmods|include|man|demo|docs)/.*|(lib/)?src\\.zip|lib/ct\\.sym");

    /** Reads the {@code release} file of an unpacked JDK, or of one that is laid out as on macOS. */
    public static Jdk read(Path given) {
        Path home = Stream.of(given, given.resolve("Contents/Home"))
                .filter(folder -> Files.isRegularFile(folder.resolve("release")))
                .findFirst()
                .orElseThrow(() -> new BadInput(
                        given, 0, "this is not a JDK; name the unpacked folder that has the file \"release\""))
                .toAbsolutePath();
        Path file = home.resolve("release");
        String release = TextFile.read(file);
        String system = value(release, "OS_NAME");
        String processor = value(release, "OS_ARCH");
        if (system.isEmpty() || processor.isEmpty()) {
            throw new BadInput(file, 0, "it gives no " + (system.isEmpty() ? "OS_NAME" : "OS_ARCH"));
        }
        Target target = Target.of(system, processor)
                .orElseThrow(() -> new BadInput(
                        file, 0, "JavaFX doesn't run on this Java's system, \"" + system + " " + processor + "\""));
        Matcher version = Pattern.compile("(?:1\\.)?([0-9]{1,4})").matcher(value(release, "JAVA_VERSION"));
        if (!version.lookingAt()) {
            throw new BadInput(file, 0, "it gives no JAVA_VERSION");
        }
        if (!Files.isRegularFile(program(home, target, "java"))) {
            throw new BadInput(home, 0, "this JDK is incomplete: it has no bin/java");
        }
        return new Jdk(
                home,
                target,
                Integer.parseInt(version.group(1)),
                Set.copyOf(List.of(value(release, "MODULES").split(" "))));
    }

    /** Links a Java with only these modules where that can be done, and else copies all that runs. */
    void copyTo(Path folder, Set<String> wanted, Consumer<Message> notes) throws IOException {
        Optional<String> failure = link(folder, wanted);
        if (failure.isPresent()) {
            notes.accept(Message.info("the whole Java is bundled, and not only the modules in use: " + failure.get()));
            FileTrees.copy(
                    home,
                    folder,
                    file -> !FOR_DEVELOPERS
                            .matcher(new Project(home).relative(file))
                            .matches());
        }
    }

    /** Returns why it can't be done. */
    private Optional<String> link(Path folder, Set<String> wanted) throws IOException {
        List<String> command = new ArrayList<>();
        Path ownLinker = program(Path.of(System.getProperty("java.home")), Target.current(), "jlink");
        if (target == Target.current() && Files.isExecutable(program(home, target, "jlink"))) {
            command.add(program(home, target, "jlink").toString());
        } else if (!Files.isDirectory(home.resolve("jmods"))) {
            return Optional.of("it has no jmods folder");
        } else if (feature != Runtime.version().feature() || !Files.isExecutable(ownLinker)) {
            return Optional.of("linking it needs Fermata to run on a JDK " + feature);
        } else {
            command.addAll(List.of(
                    ownLinker.toString(), "--module-path", home.resolve("jmods").toString()));
        }
        String present = wanted.stream().filter(modules::contains).sorted().collect(Collectors.joining(","));
        command.addAll(List.of("--add-modules", present, "--output", "java"));
        command.addAll(List.of("--strip-java-debug-attributes", "--no-header-files", "--no-man-pages"));
        // The linker is over before the optimising compiler would pay for itself.
        command.add("-J-XX:TieredStopAtLevel=1");
        try (Scratch scratch = Scratch.create()) {
            Optional<String> failure = scratch.run(command);
            if (failure.isEmpty()) {
                FileTrees.copy(scratch.resolve("java"), folder, file -> true);
            }
            return failure;
        }
    }

    private static Path program(Path home, Target target, String name) {
        return home.resolve("bin").resolve(target.isWindows() ? name + ".exe" : name);
    }

    private static String value(String release, String key) {
        Matcher line = Pattern.compile("(?m)^" + key + "=\"([^\"]*)\"").matcher(release);
        return line.find() ? line.group(1) : "";
    }
}
