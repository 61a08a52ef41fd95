package dev.fermata.runtime.pack;

import dev.fermata.runtime.report.BadInput;
import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * The files of Fermata itself.
 *
 * @param home the folder with {@code bin}, {@code licenses} and {@code jvm.options}
 * @param code jars, and folders of classes when it runs from source
 * @param java the Java that came with it, in an app image or in a zip that bundles one
 */
public record Installation(Path home, List<Path> code, Optional<Path> java) {
    public static String version() {
        return release().orElse("(from source)");
    }

    static Optional<String> release() {
        return Optional.ofNullable(Installation.class.getPackage().getImplementationVersion());
    }

    public static Installation running() {
        String home = System.getProperty("fermata.home");
        if (home == null) {
            throw new BadInput("this needs Fermata's own folder; start it with its launcher, or set -Dfermata.home");
        }
        return new Installation(
                Path.of(home),
                Pattern.compile(File.pathSeparator)
                        .splitAsStream(System.getProperty("java.class.path"))
                        .map(Path::of)
                        .toList(),
                Optional.of(Path.of(System.getProperty("java.home")))
                        .filter(any -> Boolean.getBoolean("fermata.image")));
    }
}
