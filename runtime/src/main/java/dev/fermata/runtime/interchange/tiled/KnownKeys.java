package dev.fermata.runtime.interchange.tiled;

import java.util.Set;

/** Lists of the fields that are known. */
final class KnownKeys {
    private KnownKeys() {}

    /** Each line has names with spaces between them. */
    static Set<String> of(String... lines) {
        return Set.of(String.join(" ", lines).split(" ", -1));
    }
}
