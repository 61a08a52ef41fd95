package dev.fermata.runtime.world.heap;

import dev.fermata.runtime.value.Hashes;
import org.jspecify.annotations.Nullable;

/**
 * What a reference slot holds in place of something that belongs to one game or one class loader. Strings, boxes and
 * the other immutable objects of the JDK and the API stand in slots as they are.
 */
public sealed interface HeapValue
        permits ObjectId, WaitSite, HeapValue.Constant, HeapValue.ClassName, HeapValue.Handle, HeapValue.Unrewindable {
    /** The same in every process. */
    long hash();

    /** The value of a static field that never changes: an enum's constant, or a lambda that captures nothing. */
    record Constant(String type, String field) implements HeapValue {
        /** The field that holds the only instance of a lambda's class. */
        public static final String LAMBDA = "$instance";

        @Override
        public long hash() {
            return Hashes.of(field);
        }
    }

    /** A {@code Class} of the project's. */
    record ClassName(String type) implements HeapValue {
        @Override
        public long hash() {
            return Hashes.of(type);
        }
    }

    /**
     * One of the objects through which scripts reach the game.
     *
     * @param entity the id of the one that it belongs to, or else empty
     * @param detail what else it takes to make the object again, such as a script's key
     */
    record Handle(String kind, String entity, String detail) implements HeapValue {
        public static final String ENTITY = "entity";

        /** A script's own {@code game()}. The detail is the script's key. */
        public static final String GAME = "game";

        /** What a script is attached to. The detail is the script's key. */
        public static final String HOST = "host";

        /** The detail is JSON. */
        public static final String TIMER = "timer";

        public Handle as(String otherKind) {
            return new Handle(otherKind, entity, detail);
        }

        /** A script's key is left out, since loading a file numbers the keys anew. */
        @Override
        public long hash() {
            return Hashes.of(Hashes.of(kind), Hashes.of(Hashes.of(entity), kind.equals(TIMER) ? Hashes.of(detail) : 0));
        }
    }

    /** An object whose state is out of reach, such as a thread. The slot rewinds, and the object doesn't. */
    record Unrewindable(Object object) implements HeapValue {
        @Override
        public long hash() {
            return 1;
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Unrewindable that && that.object == object;
        }

        @Override
        public int hashCode() {
            return System.identityHashCode(object);
        }
    }
}
