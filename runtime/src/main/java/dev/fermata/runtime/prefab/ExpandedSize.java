package dev.fermata.runtime.prefab;

import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import java.util.List;
import java.util.stream.IntStream;

/** An upper bound of what a prefab comes to with all that is nested in it. It is known before anything is expanded. */
record ExpandedSize(long entities, long values) {
    static final ExpandedSize ZERO = new ExpandedSize(0, 0);

    /** A long text costs about as much as one value for each run of this many characters. */
    private static final int CHARACTERS_A_VALUE = 32;

    /** A chunk of 256 packed cells takes about the memory of this many values. */
    private static final int VALUES_A_CHUNK = 32;

    /** The size of what a file holds itself. Members of its instances count as entities of their own prefabs. */
    static ExpandedSize of(List<EntityData> stored) {
        return new ExpandedSize(
                stored.stream().filter(entity -> !entity.has(Components.PREFAB)).count(),
                count(SceneWriter.entities(stored)));
    }

    ExpandedSize plus(ExpandedSize each, long instances) {
        return new ExpandedSize(entities + each.entities * instances, values + each.values * instances);
    }

    private static long count(Value value) {
        if (value instanceof Value.Items list) {
            return 1 + list.items().stream().mapToLong(ExpandedSize::count).sum();
        }
        if (value instanceof Fields fields) {
            return 1
                    + IntStream.range(0, fields.size())
                            .mapToLong(i -> fields.name(i).length() / CHARACTERS_A_VALUE + count(fields.value(i)))
                            .sum();
        }
        if (value instanceof Cells cells) {
            return 1 + (long) cells.chunks().size() * VALUES_A_CHUNK;
        }
        return value instanceof Value.Str text ? 1 + text.value().length() / CHARACTERS_A_VALUE : 1;
    }
}
