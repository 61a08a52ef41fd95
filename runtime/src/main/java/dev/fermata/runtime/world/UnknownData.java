package dev.fermata.runtime.world;

import dev.fermata.runtime.value.Fields;

/** The keys of a scene file that this version doesn't know. They are saved again unchanged. */
public record UnknownData(Fields byKey) {
    public UnknownData {
        byKey = byKey.sorted();
    }
}
