package dev.fermata.editor.app;

import dev.fermata.editor.model.UserFolders;
import dev.fermata.runtime.cli.Cli;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.workbench.Workbench;
import java.io.BufferedOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** The entry point. It doesn't extend {@code Application}, so the subcommands without a window never load JavaFX. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // AWT only decodes images and draws into them here. On macOS it would otherwise fight JavaFX for the main
        // thread.
        System.setProperty("java.awt.headless", "true");
        System.getProperties()
                .putIfAbsent(CacheFolder.PROPERTY, UserFolders.cache().toString());
        Windows windows = new Windows();
        ClassArchive.ofThisLaunch()
                .ifPresent(archive ->
                        Runtime.getRuntime().addShutdownHook(new Thread(() -> archive.finish(windows.edited))));
        Charset charset = outputCharset();
        // Scripts print through these, so their text has the same encoding as Fermata's.
        System.setOut(stream(FileDescriptor.out, charset));
        System.setErr(stream(FileDescriptor.err, charset));
        System.exit(Cli.run(
                windows,
                new PrintWriter(System.out, true, charset),
                new PrintWriter(System.err, true, charset),
                arguments));
    }

    /** UTF-8, unless a Windows console would show it garbled. fermata.bat sets its console to UTF-8; fermata.exe can't. */
    private static Charset outputCharset() {
        if (!System.getProperty("os.name").startsWith("Windows")) {
            return StandardCharsets.UTF_8;
        }
        // JDK 22 to 24 would otherwise give a console for redirected output too.
        System.setProperty("jdk.console", "java.base");
        return Optional.ofNullable(System.console()).map(Console::charset).orElse(StandardCharsets.UTF_8);
    }

    private static PrintStream stream(FileDescriptor descriptor, Charset charset) {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor)), true, charset);
    }

    /** It loads {@link Launcher}, and JavaFX with it, only when a window is asked for. */
    private static final class Windows implements Cli.Windows {
        private volatile boolean edited;
        private Optional<BadInput> toolkitFailure = Optional.empty();

        @Override
        public void prepare() {
            toolkitFailure = Launcher.startToolkit(() -> {});
        }

        @Override
        public void edit(Optional<Path> scene) {
            Launcher.edit(scene, () -> edited = true);
        }

        @Override
        public void play(Workbench workbench) {
            Launcher.play(toolkitFailure, workbench);
        }
    }
}
