package dev.fermata.runtime.interchange.tiled;

import java.util.Set;

/** Builds the sets of keys that a reader knows. */
final class KnownKeys {
    private KnownKeys() {}

    /** Each argument holds names separated by spaces. */
    static Set<String> of(String... lines) {
        return Set.of(String.join(" ", lines).split(" ", -1));
    }
}
