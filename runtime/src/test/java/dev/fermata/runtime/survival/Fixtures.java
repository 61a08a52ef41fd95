package dev.fermata.runtime.survival;

import dev.fermata.runtime.file.Folders;
import java.net.URI;
import java.nio.file.Path;

/** The folders among the tests' resources. */
public final class Fixtures {
    private Fixtures() {}

    /** Copies one into a scratch folder, and gives that. */
    public static Path copy(String name, Path scratch) {
        Folders.copyMissing(
                Path.of(URI.create(Fixtures.class.getResource("/" + name + "/").toString())), scratch);
        return scratch;
    }
}
