package dev.fermata.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.storage.Storage;
import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.Optional;

/** The game's storage as scripts see it. */
record StorageHandle(World world) implements Storage, GameObject {
    static final String KIND = "storage";

    @Override
    public Optional<String> get(String key) {
        return texts().get(requireNonNull(key, "key"));
    }

    @Override
    public void put(String key, String text) {
        try {
            world.setGlobal(
                    StoredTexts.TYPE,
                    texts().with(requireNonNull(key, "key"), requireNonNull(text, "text"))
                            .checked());
        } catch (BadValue overLimit) {
            throw new IllegalStateException("the text isn't stored: " + overLimit.reason(), overLimit);
        }
    }

    @Override
    public void remove(String key) {
        world.setGlobal(StoredTexts.TYPE, texts().with(requireNonNull(key, "key"), null));
    }

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(KIND, "", "");
    }

    @Override
    public String toString() {
        return KIND;
    }

    private StoredTexts texts() {
        return world.global(StoredTexts.TYPE);
    }
}
