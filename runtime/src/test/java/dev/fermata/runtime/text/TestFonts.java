package dev.fermata.runtime.text;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Copies real fonts from the class path into a test's project. */
public final class TestFonts {
    private TestFonts() {}

    public static Path trueType(Path file) {
        return copy("roboto/Roboto-Regular.ttf", file);
    }

    public static Path openType(Path file) {
        return copy("inter/Inter-Italic.otf", file);
    }

    private static Path copy(String name, Path file) {
        try (InputStream font = TestFonts.class.getResourceAsStream("/com/formdev/flatlaf/fonts/" + name)) {
            Files.createDirectories(file.getParent());
            return Files.write(file, font.readAllBytes());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
