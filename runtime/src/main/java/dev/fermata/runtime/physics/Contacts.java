package dev.fermata.runtime.physics;

import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.LongArrayComponent;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The pairs that touched at the end of the last step, with the impulses that the next one starts from. Without those a
 * stack collapses. {@link ContactSync} knows the layout.
 */
@SuppressWarnings("ArrayRecordComponent") // Equality is by content, and nobody changes the array.
public record Contacts(@Override long[] words) implements LongArrayComponent {
    public static final ComponentType<Contacts> TYPE =
            ComponentType.state("contacts", Contacts.class, new Contacts(new long[0]));

    /** Lists the ids of the touching pairs. One that isn't among the known ids is empty, as a tile layer's edges are. */
    public Set<List<String>> pairs(Collection<String> known) {
        Map<Long, String> ids = new HashMap<>();
        known.forEach(id -> ids.put(Piece.bodyKey(Hashes.of(id)), id));
        return ContactSync.pairsIn(words, key -> ids.getOrDefault(key, ""));
    }

    @Override
    public Record withWords(long[] words) {
        return new Contacts(words);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Contacts contacts && Arrays.equals(words, contacts.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
