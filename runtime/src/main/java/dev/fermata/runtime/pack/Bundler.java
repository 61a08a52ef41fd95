package dev.fermata.runtime.pack;

import dev.fermata.runtime.file.FileTrees;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Copies Fermata's own files and a Java, as a target needs them.
 *
 * @param jdk without one, Fermata's own Java is bundled if it has one and the target is this system
 */
public record Bundler(Installation fermata, Target target, Optional<Jdk> jdk, JarSource nativeJars) {
    /** JavaFX needs {@code jdk.unsupported}. The others that start with {@code jdk} are found only as services. */
    private static final Set<String> ENGINE_MODULES = Set.of(
            "java.desktop",
            "java.logging",
            "java.management",
            "jdk.charsets",
            "jdk.random",
            "jdk.unsupported",
            "jdk.zipfs");

    public Bundler {
        if (jdk.isPresent() && jdk.get().target() != target) {
            throw new BadInput(
                    jdk.get().home(), 0, "this Java is for " + jdk.get().target() + ", and not for " + target);
        }
    }

    /** Refuses a Java that is too old for the classes that it is to run. */
    void checkJavaIsAtLeast(int feature) {
        if (jdk.isPresent() && jdk.get().feature() < feature) {
            throw new BadInput(
                    jdk.get().home(),
                    0,
                    "this is Java " + jdk.get().feature() + ", and " + feature + " or newer is needed");
        }
    }

    boolean bundlesJava() {
        return jdk.isPresent() || (fermata.java().isPresent() && target == Target.current());
    }

    /** The modules are those that are needed beside the engine's. */
    void copyJava(Path folder, Set<String> modules, Consumer<Message> notes) throws IOException {
        if (jdk.isPresent()) {
            Set<String> all = new TreeSet<>(ENGINE_MODULES);
            all.addAll(modules);
            jdk.get().copyTo(folder, all, notes);
        } else if (bundlesJava()) {
            FileTrees.copy(fermata.java().orElseThrow(), folder, file -> true);
        }
    }

    /** Copies the launchers, the licences and the wanted jars, with the target's native jars for this system's. */
    void copyEngine(Path folder, Predicate<Path> wantedJars) throws IOException {
        for (String part : List.of("bin", "licenses", "jvm.options")) {
            FileTrees.copy(fermata.home().resolve(part), folder.resolve(part), file -> true);
        }
        Files.writeString(folder.resolve("LICENSE"), TextFile.resource(Bundler.class, "/META-INF/fermata/LICENSE"));
        Path lib = Files.createDirectories(folder.resolve("lib"));
        List<NativeJar> foreign = new ArrayList<>();
        for (Path code : fermata.code().stream().filter(wantedJars).distinct().toList()) {
            Optional<NativeJar> other = NativeJar.inPlaceOf(code, target).filter(any -> target != Target.current());
            if (other.isPresent()) {
                foreign.add(other.get());
            } else if (Files.isDirectory(code)) {
                FileTrees.zip(code, Folders.unusedPath(lib.resolve("fermata.jar")));
            } else {
                FileTrees.copy(code, lib.resolve(Folders.name(code)), file -> true);
            }
        }
        if (!foreign.isEmpty()) {
            nativeJars.copy(foreign, lib);
        }
    }
}
