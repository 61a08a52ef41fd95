package dev.fermata.runtime.pack;

import dev.fermata.runtime.file.Folders;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Maven coordinates of a jar that is built for one system and processor. */
public record NativeJar(String group, String artifact, String version, String classifier) {
    private static final Pattern JAVAFX = Pattern.compile("(javafx-[a-z]+)-([0-9.]+)-(?:linux|mac|win).*\\.jar");
    private static final Pattern LWJGL = Pattern.compile("(lwjgl(?:-[a-z]+)?)-([0-9.]+)-natives-.*\\.jar");

    /** What replaces an installed jar on the target. It is empty for a jar that is the same everywhere. */
    static Optional<NativeJar> inPlaceOf(Path installed, Target target) {
        return match(JAVAFX, installed, "org.openjfx", target.javaFxClassifier())
                .or(() -> match(LWJGL, installed, "org.lwjgl", target.lwjglClassifier()));
    }

    private static Optional<NativeJar> match(Pattern pattern, Path jar, String group, String classifier) {
        return Optional.of(pattern.matcher(Folders.name(jar)))
                .filter(Matcher::matches)
                .map(name -> new NativeJar(group, name.group(1), name.group(2), classifier));
    }

    String fileName() {
        return artifact + "-" + version + "-" + classifier + ".jar";
    }
}
