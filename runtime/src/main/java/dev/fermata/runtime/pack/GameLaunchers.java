package dev.fermata.runtime.pack;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.file.Xml;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes what a player sees first: the program to start, its icon, and a note. */
record GameLaunchers(String name, Optional<Icons> icons, Target target, boolean bundlesJava) {
    /** The folder, under the zip's own, that holds the game, the engine and the Java. */
    String contentFolder() {
        return target.isMac() ? name + ".app/Contents/Resources/" : "";
    }

    /** Writes {@code play} and {@code play.bat}, and returns the one for this system. */
    Path writePlain(Path folder) throws IOException {
        copy("play", folder.resolve("play"));
        copy("play.bat", folder.resolve("play.bat"));
        for (String program : List.of("play", "engine/bin/fermata")) {
            folder.resolve(program).toFile().setExecutable(true, false);
        }
        String launcher = target.isWindows() ? "play.bat" : "play";
        writeReadMe(folder, "run \"" + launcher + "\"", "engine");
        return folder.resolve(launcher);
    }

    /** Writes the target's one launcher under the game's name. */
    void writeNamed(Path folder) throws IOException {
        Path content = folder.resolve(contentFolder());
        Files.delete(content.resolve(target.isWindows() ? "engine/bin/fermata" : "engine/bin/fermata.bat"));
        String launcher = name + (target.isMac() ? ".app" : target.isWindows() ? ".bat" : ".sh");
        if (target.isMac()) {
            writeBundle(folder.resolve(launcher).resolve("Contents"));
        } else {
            copy(target.isWindows() ? "play.bat" : "play", folder.resolve(launcher));
            if (icons.isPresent()) {
                Files.write(
                        folder.resolve(name + (target.isWindows() ? ".ico" : ".png")),
                        target.isWindows() ? icons.get().ico() : icons.get().png(256));
            }
        }
        writeReadMe(folder, "unpack the whole zip and open \"" + launcher + "\"", contentFolder() + "engine");
    }

    private void writeBundle(Path contents) throws IOException {
        Path resources = contents.resolve("Resources");
        copy("play", resources.resolve("play"));
        copy("play-macos", Files.createDirectories(contents.resolve("MacOS")).resolve("play"));
        Files.writeString(
                contents.resolve("Info.plist"),
                filled(
                        "Info.plist",
                        Map.of(
                                "name",
                                Xml.escaped(name),
                                "identifier",
                                "dev.fermata.game." + name.replaceAll("[^A-Za-z0-9]", "-"),
                                "processor",
                                target == Target.MACOS_ARM64 ? "arm64" : "x86_64")));
        String options = "\"-Xdock:name=" + name + "\"\n";
        if (icons.isPresent()) {
            Files.write(resources.resolve("icon.icns"), icons.get().icns());
            options += "-Xdock:icon=icon.icns\n";
        }
        Files.writeString(resources.resolve("dock.options"), options);
    }

    private void writeReadMe(Path folder, String start, String engine) throws IOException {
        String needs = bundlesJava
                ? "It brings its own Java."
                : "It needs Java " + Runtime.version().feature() + " or newer.";
        if (target.isMac()) {
            needs +=
                    "\nIt isn't signed, so macOS may ask you to allow it in System Settings, under Privacy & Security.";
        } else if (!target.isWindows()) {
            needs += " It also needs GTK 3.";
        }
        Files.writeString(
                folder.resolve("README.txt"),
                filled(
                        "README.txt",
                        Map.of(
                                "start",
                                start,
                                "fullScreen",
                                target.isMac() ? "Ctrl+Cmd+F" : "F11",
                                "report",
                                target.isMac() ? "Ctrl+Cmd+B" : "F8",
                                "system",
                                target.toString(),
                                "needs",
                                needs,
                                "engine",
                                engine)));
    }

    private static String filled(String template, Map<String, String> values) {
        return Pattern.compile("\\$\\{(\\w+)}")
                .matcher(TextFile.resource(GameLaunchers.class, template))
                .replaceAll(key -> Matcher.quoteReplacement(requireNonNull(values.get(key.group(1)))));
    }

    private static void copy(String resource, Path file) throws IOException {
        Files.writeString(file, TextFile.resource(GameLaunchers.class, resource));
    }
}
