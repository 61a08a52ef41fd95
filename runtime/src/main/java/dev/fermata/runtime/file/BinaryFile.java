package dev.fermata.runtime.file;

import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;

/** Reads a whole file of a limited size. */
public final class BinaryFile {
    private BinaryFile() {}

    /** Throws {@link BadInput} if the file can't be read or is too large. The error gives the limit in whole megabytes. */
    public static byte[] read(Path file, int maxBytes) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            // Reading a pipe or a device might never end.
            if (!attributes.isRegularFile()) {
                throw new IOException("it is not a file");
            }
            if (attributes.size() > maxBytes) {
                throw new IOException("it is over the limit of " + (maxBytes >> 20) + " MB");
            }
            return Files.readAllBytes(file);
        } catch (IOException failure) {
            throw BadInput.of(file, "can't be read", failure);
        }
    }
}
