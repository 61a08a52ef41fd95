package dev.fermata.runtime.explore;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.world.heap.Heap;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Primitives;
import dev.fermata.runtime.world.heap.Roots;
import java.lang.reflect.Array;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;

/** Finds the fields of scripts' objects that are NaN. A class that writes {@code Double.NaN} itself means it. */
final class NanFinder {
    /** Each frame is searched, so a large heap or array is searched only in part. */
    private static final int MAX_OBJECTS = 2000;

    private static final int MAX_ITEMS = 256;

    /** The tags of a class file's constants. */
    private static final int FLOAT = 4;

    private static final int DOUBLE = 6;

    private final ScriptBuild build;
    private final Map<String, Boolean> usesNan = new ConcurrentHashMap<>();

    NanFinder(ScriptBuild build) {
        this.build = build;
    }

    /** The fields as {@code Class.field}, sorted. */
    Set<String> find(Heap heap) {
        Set<String> fields = new TreeSet<>();
        heap.objects().limit(MAX_OBJECTS).forEach(object -> {
            int primitive = 0;
            int reference = 0;
            for (ObjectType.Slot slot : object.type().slots()) {
                boolean isNan = slot.isPrimitive()
                        ? isNan(slot.descriptor(), object.bits(primitive++))
                        : holdsNan(object.reference(reference++), heap);
                if (isNan && !usesNan.computeIfAbsent(object.type().name(), this::hasNanConstant)) {
                    fields.add(object.type().label() + "." + slot.name());
                }
            }
        });
        return fields;
    }

    private static boolean isNan(String descriptor, long bits) {
        char type = descriptor.charAt(0);
        return (type == 'D' || type == 'F') && isNan(Primitives.box(type, bits));
    }

    private static boolean isNan(@Nullable Object value) {
        return value instanceof Vec2 vector
                ? Double.isNaN(vector.x()) || Double.isNaN(vector.y())
                : value instanceof Number number && Double.isNaN(number.doubleValue());
    }

    /** Looks into an array or a collection too. */
    private static boolean holdsNan(@Nullable Object value, Heap heap) {
        HeapObject held = value instanceof ObjectId id ? heap.find(id) : null;
        if (held == null) {
            return isNan(value);
        }
        if (held.type().contents() == ObjectType.Contents.PRIMITIVES) {
            String element = held.type().name().substring(1);
            return IntStream.range(0, Math.min(MAX_ITEMS, Array.getLength(held.primitives())))
                    .anyMatch(i -> isNan(element, held.bits(i)));
        }
        return IntStream.range(held.type().firstItem(), Math.min(MAX_ITEMS, held.referenceCount()))
                .anyMatch(i -> isNan(held.reference(i)));
    }

    private boolean hasNanConstant(String type) {
        byte[] bytes = build.classes().get(Roots.classOf(type).orElse(type));
        if (bytes == null) {
            return false;
        }
        ClassReader reader = new ClassReader(bytes);
        return IntStream.range(1, reader.getItemCount())
                .filter(i -> reader.getItem(i) > 0)
                .filter(i -> Set.of(FLOAT, DOUBLE).contains(reader.readByte(reader.getItem(i) - 1)))
                .anyMatch(i -> isNan(reader.readConst(i, new char[0])));
    }
}
