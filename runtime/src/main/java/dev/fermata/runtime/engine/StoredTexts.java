package dev.fermata.runtime.engine;

import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.world.ComponentType;

/** What a game has in its storage, sorted by key. */
public record StoredTexts(Fields texts) {
    public static final ComponentType<StoredTexts> TYPE =
            ComponentType.state("storage", StoredTexts.class, new StoredTexts(Fields.EMPTY));

    public StoredTexts {
        texts = texts.sorted();
    }
}
