package dev.fermata.runtime.pack;

import dev.fermata.runtime.report.BadInput;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** An operating system and a processor for which JavaFX has native libraries. A system's usual processor comes first. */
public enum Target {
    LINUX_X64("linux", "x64", "Linux", "linux", "natives-linux"),
    LINUX_ARM64("linux", "arm64", "Linux on ARM", "linux-aarch64", "natives-linux-arm64"),
    WINDOWS_X64("windows", "x64", "Windows", "win", "natives-windows"),
    MACOS_ARM64("macos", "arm64", "macOS on Apple silicon", "mac-aarch64", "natives-macos-arm64"),
    MACOS_X64("macos", "x64", "macOS on Intel", "mac", "natives-macos");

    private final String system;
    private final String processor;
    private final String label;
    private final String javaFxClassifier;
    private final String lwjglClassifier;

    Target(String system, String processor, String label, String javaFxClassifier, String lwjglClassifier) {
        this.system = system;
        this.processor = processor;
        this.label = label;
        this.javaFxClassifier = javaFxClassifier;
        this.lwjglClassifier = lwjglClassifier;
    }

    /** Any other system counts as Linux. */
    public static Target current() {
        return of(System.getProperty("os.name"), System.getProperty("os.arch")).orElse(LINUX_X64);
    }

    /** The target for the names that a Java gives its system and its processor. */
    static Optional<Target> of(String osName, String osArch) {
        String system = osName.startsWith("Mac") || osName.equals("Darwin")
                ? "macos"
                : osName.split(" ", 2)[0].toLowerCase(Locale.ROOT);
        String processor = osArch.replaceFirst("^(amd64|x86_64)$", "x64").replace("aarch64", "arm64");
        return Stream.of(values())
                .filter(each -> each.system.equals(system) && each.processor.equals(processor))
                .findFirst();
    }

    /** The targets that a word names: one for {@code linux-arm64}, and all of the system's for {@code linux}. */
    public static List<Target> named(String word) {
        List<Target> found = Stream.of(values())
                .filter(each ->
                        each.system.equalsIgnoreCase(word) || each.word().equalsIgnoreCase(word))
                .toList();
        if (found.isEmpty()) {
            throw new BadInput("there is no system \"" + word + "\" to pack for; choose linux, windows, macos, "
                    + Stream.of(values()).map(Target::word).collect(Collectors.joining(", ")));
        }
        return found;
    }

    /** Its name on the command line and in the name of a zip. */
    public String word() {
        return system + "-" + processor;
    }

    boolean isWindows() {
        return system.equals("windows");
    }

    boolean isMac() {
        return system.equals("macos");
    }

    String javaFxClassifier() {
        return javaFxClassifier;
    }

    String lwjglClassifier() {
        return lwjglClassifier;
    }

    @Override
    public String toString() {
        return label;
    }
}
