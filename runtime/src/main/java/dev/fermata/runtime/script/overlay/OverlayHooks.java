package dev.fermata.runtime.script.overlay;

import java.io.File;
import java.io.OutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Holds the methods that {@link OverlayWeaver}'s code calls. They find the overlay through the caller's class loader. */
public final class OverlayHooks {
    private OverlayHooks() {}

    public static Path read(Path file, Class<?> caller) {
        return overlayOf(caller).forReading(file);
    }

    public static File read(File file, Class<?> caller) {
        return redirect(file, overlayOf(caller)::forReading);
    }

    public static String read(String file, Class<?> caller) {
        return read(new File(file), caller).getPath();
    }

    public static Path list(Path folder, Class<?> caller) {
        return overlayOf(caller).forListing(folder);
    }

    public static File list(File folder, Class<?> caller) {
        return redirect(folder, overlayOf(caller)::forListing);
    }

    public static Path write(Path file, Class<?> caller) {
        return overlayOf(caller).forWriting(file);
    }

    /** The folder of {@code File.createTempFile} may be null. */
    public static @Nullable File write(@Nullable File file, Class<?> caller) {
        return file == null ? null : redirect(file, overlayOf(caller)::forWriting);
    }

    public static String write(String file, Class<?> caller) {
        return redirect(new File(file), overlayOf(caller)::forWriting).getPath();
    }

    /** What a copy prints to standard output or error goes nowhere. */
    @SuppressWarnings("SystemOut") // The streams are only compared.
    public static PrintStream print(PrintStream stream) {
        return stream == System.out || stream == System.err
                ? new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8)
                : stream;
    }

    public static URL open(URL address, Class<?> caller) {
        if (address.toExternalForm().matches("(?i)(jar:)?(https?|ftp|mailto):.*")) {
            refuse("opens a socket", caller);
        }
        return address;
    }

    @SuppressWarnings("DoNotCallSuggester") // Only woven code calls it.
    public static void refuse(String what, Class<?> caller) {
        throw overlayOf(caller).refuse(what);
    }

    /** A name that no file can have is left for the JDK's call to refuse in its own way. */
    private static File redirect(File file, UnaryOperator<Path> overlay) {
        try {
            return overlay.apply(file.toPath()).toFile();
        } catch (InvalidPathException invalid) {
            return file;
        }
    }

    private static Overlay overlayOf(Class<?> caller) {
        return ((Overlay.Host) caller.getClassLoader()).overlay();
    }
}
