package dev.fermata.editor.app;

import dev.fermata.runtime.cli.Cli;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;

/** The entry point. It doesn't extend {@code Application}, so the subcommands without a window never load JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // AWT only decodes images and lays out text here. On macOS it would otherwise fight JavaFX for the main thread.
        System.setProperty("java.awt.headless", "true");
        System.exit(Cli.run(scene -> Launcher.open(scene), writer(System.out), writer(System.err), arguments));
    }

    private static PrintWriter writer(PrintStream stream) {
        return new PrintWriter(stream, true, StandardCharsets.UTF_8);
    }
}
