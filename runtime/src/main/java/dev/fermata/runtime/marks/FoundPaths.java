package dev.fermata.runtime.marks;

import dev.fermata.api.host.DebugMark;
import dev.fermata.runtime.world.LongArrayComponent;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The paths that an entity's scripts looked for, in the last frame in which they did. The first word is that frame. */
@SuppressWarnings("ArrayRecordComponent") // Equality is by content, and nobody changes the array.
public record FoundPaths(@Override long[] words) implements LongArrayComponent {
    static final FoundPaths NONE = new FoundPaths(new long[1]);

    public long frame() {
        return words[0];
    }

    /** A path is a mark of lines. A search that failed is an arrow from its start to its goal. */
    public List<DebugMark> list() {
        return Marks.unpack(words, 1);
    }

    @Override
    public Record withWords(long[] words) {
        return new FoundPaths(words);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FoundPaths paths && Arrays.equals(words, paths.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
