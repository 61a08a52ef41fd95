package dev.fermata.runtime.world;

import dev.fermata.runtime.value.Fields;

/** What a scene file holds that this version doesn't know, by key. It is kept, and saved again as it was. */
public record UnknownData(Fields byKey) {
    public UnknownData {
        byKey = byKey.sorted();
    }
}
