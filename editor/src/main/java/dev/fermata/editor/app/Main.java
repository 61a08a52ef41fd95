package dev.fermata.editor.app;

import dev.fermata.editor.session.UserFolders;
import dev.fermata.runtime.cli.Cli;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.workbench.Workbench;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** The entry point. It doesn't extend {@code Application}, so the subcommands without a window never load JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // AWT only decodes images and lays out text here. On macOS it would otherwise fight JavaFX for the main thread.
        System.setProperty("java.awt.headless", "true");
        System.getProperties()
                .putIfAbsent(CacheFolder.PROPERTY, UserFolders.cache().toString());
        Windows windows = new Windows();
        ClassArchive.ofThisLaunch()
                .ifPresent(archive ->
                        Runtime.getRuntime().addShutdownHook(new Thread(() -> archive.finish(windows.edited))));
        System.exit(Cli.run(windows, writer(System.out), writer(System.err), arguments));
    }

    private static PrintWriter writer(PrintStream stream) {
        return new PrintWriter(stream, true, StandardCharsets.UTF_8);
    }

    /** It loads {@link Launcher}, and JavaFX with it, only when a window is asked for. */
    private static final class Windows implements Cli.Windows {
        private volatile boolean edited;
        private Optional<BadInput> noToolkit = Optional.empty();

        @Override
        public void prepare() {
            noToolkit = Launcher.startToolkit(() -> {});
        }

        @Override
        public void edit(Optional<Path> scene) {
            Launcher.edit(scene, () -> edited = true);
        }

        @Override
        public void play(Workbench bench) {
            Launcher.play(noToolkit, bench);
        }
    }
}
