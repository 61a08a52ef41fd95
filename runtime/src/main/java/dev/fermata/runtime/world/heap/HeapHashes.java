package dev.fermata.runtime.world.heap;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.ValueHashes;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.temporal.Temporal;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The terms of a heap's checksum. A slot that holds zero or null counts as nothing, so a class may gain a field. */
final class HeapHashes {
    private static final ClassValue<ValueType> API_TYPES = new ClassValue<>() {
        @Override
        protected ValueType computeValue(Class<?> type) {
            return ValueTypes.ofBuiltIn(type);
        }
    };

    private HeapHashes() {}

    static long ofObject(HeapObject object) {
        long sum = Hashes.of(object.identity, object.type.hash()) + ofReferences(object, 0);
        int length = Array.getLength(object.primitives);
        for (int i = 0; i < length; i++) {
            sum += ofBits(object, i, object.bits(i));
        }
        return object.type.contents() == ObjectType.Contents.PRIMITIVES ? sum + ofCount(object, length) : sum;
    }

    static long ofBits(HeapObject object, int index, long bits) {
        long salt = object.type.primitiveSalt(index);
        return bits == 0 || salt == 0 ? 0 : Hashes.mix(object.identity + salt + bits * 0xd1342543de82ef95L);
    }

    static long ofReference(HeapObject object, int index, @Nullable Object value) {
        return value == null ? 0 : Hashes.mix(object.identity + object.type.referenceSalt(index) + ofValue(value));
    }

    /** The slots from this one on, and the number of items. */
    static long ofReferences(HeapObject object, int from) {
        long sum = ofCount(object, object.size - object.type.firstItem());
        for (int i = from; i < object.size; i++) {
            sum += ofReference(object, i, object.references[i]);
        }
        return sum;
    }

    /** The same as {@link #ofReference}, by a shorter way. */
    static long ofVector(HeapObject object, int index, Vec2 vector) {
        return Hashes.mix(object.identity + object.type.referenceSalt(index) + ofVector(vector));
    }

    private static long ofVector(Vec2 vector) {
        return Hashes.mix(Double.doubleToLongBits(vector.x()) + 1)
                + Double.doubleToLongBits(vector.y()) * 0xd1342543de82ef95L;
    }

    private static long ofCount(HeapObject object, int count) {
        return count == 0 ? 0 : Hashes.of(~object.identity, count);
    }

    /** An immutable object that has no stable text, such as a formatter, counts only as being there. */
    private static long ofValue(Object value) {
        if (value instanceof Vec2 vector) {
            return ofVector(vector);
        }
        if (value instanceof ObjectId id) {
            return id.identity();
        }
        if (value instanceof String text) {
            return Hashes.of(text);
        }
        if (value instanceof BigInteger
                || value instanceof BigDecimal
                || value instanceof UUID
                || value instanceof Duration) {
            return Hashes.of(value.toString());
        }
        if (value instanceof Number || value instanceof Boolean || value instanceof Character) {
            return Hashes.of(1, Primitives.bitsOf(value));
        }
        if (value instanceof HeapValue own) {
            return own.hash();
        }
        if (value instanceof Enum<?> constant) {
            return Hashes.of(constant.name());
        }
        if (value instanceof Record && ValueTypes.isBuiltIn(value.getClass())) {
            ValueType type = API_TYPES.get(value.getClass());
            return ValueHashes.of(type, type.toValue(value, References.NONE));
        }
        boolean hasText = value instanceof Temporal || value instanceof OptionalInt || value instanceof OptionalLong;
        return hasText ? Hashes.of(value.toString()) : 2;
    }
}
