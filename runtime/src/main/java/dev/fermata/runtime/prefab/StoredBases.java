package dev.fermata.runtime.prefab;

import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Parses the bases that worlds store, and keeps the latest of each prefab. */
final class StoredBases {
    private record Parsed(Value base, Prefab prefab) {}

    private final Map<String, Parsed> parsed = new HashMap<>();

    Optional<Prefab> of(World world, String file) {
        Value base = world.global(Components.BASES).byFile().get(file);
        if (base == null) {
            return Optional.empty();
        }
        Parsed known = parsed.get(file);
        if (known == null || known.base() != base) {
            known = new Parsed(base, Prefab.fromValue(file, base));
            parsed.put(file, known);
        }
        return Optional.of(known.prefab());
    }
}
