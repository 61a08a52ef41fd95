package dev.fermata.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.storage.Storage;
import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.Optional;

/** The game's storage as scripts see it. */
record StorageHandle(World world) implements Storage, GameObject {
    static final String KIND = "storage";

    @Override
    public Optional<String> get(String key) {
        return Optional.ofNullable(texts().get(key)).map(TextType::of);
    }

    @Override
    public void put(String key, String text) {
        world.setGlobal(StoredTexts.TYPE, new StoredTexts(texts().with(key, Value.of(requireNonNull(text, "text")))));
    }

    @Override
    public void remove(String key) {
        world.setGlobal(StoredTexts.TYPE, new StoredTexts(texts().with(key, null)));
    }

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(KIND, "", "");
    }

    private Fields texts() {
        return world.global(StoredTexts.TYPE).texts();
    }
}
