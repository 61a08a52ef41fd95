package dev.fermata.runtime.physics;

import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.LongArrayComponent;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The pairs that touched at the end of the last step, with the impulses that the next one starts from. Without those a
 * stack collapses. {@link ContactSync} knows the layout.
 */
@SuppressWarnings("ArrayRecordComponent") // Equality is by content, and nobody changes the array.
public record Contacts(@Override long[] words) implements LongArrayComponent {
    public static final ComponentType<Contacts> TYPE =
            ComponentType.state("contacts", Contacts.class, new Contacts(new long[0]));

    /**
     * Lists the touching pairs. The function maps the hash of an id to a name. A tile layer's edges have hashes that
     * match no id.
     */
    public Set<List<String>> pairs(LongFunction<String> names) {
        return ContactSync.pairsIn(words, names);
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
