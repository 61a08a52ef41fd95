package dev.fermata.api.storage;

import java.util.Optional;

/**
 * Texts by key that outlast a launch of the game, such as a saved game or a high score. They rewind like any other state.
 * Only {@code fermata play} and an exported game read and write the player's file; other plays begin without it.
 */
public interface Storage {
    Optional<String> get(String key);

    /**
     * Sets a key's text.
     *
     * @throws IllegalStateException if the key is longer than 1,000 characters, or if the storage would then hold more than
     *     10,000 keys or 4 million characters
     */
    void put(String key, String text);

    void remove(String key);
}
