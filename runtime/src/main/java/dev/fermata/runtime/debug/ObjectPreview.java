package dev.fermata.runtime.debug;

import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.FrameInfo;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Script;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.heap.HeapNode;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Copies any Java object into a value, to a limited depth. It runs none of the user's code. */
final class ObjectPreview {
    private static final int MAX_DEPTH = 3;
    private static final int MAX_ITEMS = 100;

    /** The object that the first steps of a path lead to. */
    record Reached(@Nullable Object object, int steps) {}

    private ObjectPreview() {}

    /** Follows a path through fields, items and entries as far as it can, to any depth. */
    static Reached follow(@Nullable Object start, List<String> steps) {
        Reached reached = new Reached(start, 0);
        for (String step : steps) {
            Object holder = reached.object() instanceof Optional<?> maybe ? maybe.orElse(null) : reached.object();
            List<@Nullable Object> found =
                    holder == null ? List.of() : member(holder, step).limit(1).toList();
            if (found.isEmpty()) {
                break;
            }
            reached = new Reached(found.get(0), reached.steps() + 1);
        }
        return reached;
    }

    /** The stream is empty if there is no such member. Its one element may be null. */
    private static Stream<@Nullable Object> member(Object java, String step) {
        Class<?> type = java instanceof Enum<?> constant ? constant.getDeclaringClass() : java.getClass();
        boolean builtIn = type.getModule().isNamed() || ValueTypes.isBuiltIn(type);
        Map<String, @Nullable Object> fields = builtIn ? Map.of() : fieldsOf(java);
        String key = ValueMembers.bare(step);
        int index = key.matches("\\d{1,9}") ? Integer.parseInt(key) : Integer.MAX_VALUE;
        if (fields.containsKey(step)) {
            return Stream.of(fields.get(step));
        }
        if (step.equals(ObjectPaths.CLASS) && !builtIn) {
            return Stream.of(HeapNode.simpleName(type.getName()));
        }
        if (type.isArray()) {
            int length = Array.getLength(java);
            return step.equals(ObjectPaths.SIZE)
                    ? Stream.of(length)
                    : index < length ? Stream.of(Array.get(java, index)) : Stream.empty();
        }
        if (builtIn && java instanceof Map<?, ?> map) {
            return step.equals(ObjectPaths.SIZE)
                    ? Stream.of(map.size())
                    : map.entrySet().stream()
                            .filter(entry ->
                                    JsonWriter.plain(of(entry.getKey(), 0)).equals(key))
                            .map(Map.Entry::getValue);
        }
        if (builtIn && java instanceof Collection<?> items) {
            return step.equals(ObjectPaths.SIZE)
                    ? Stream.of(items.size())
                    : items.stream().skip(index).map(item -> item);
        }
        return Stream.empty();
    }

    /** Returns the object's value with a type, which lets a condition compare it with an enum constant or an entity. */
    static Scope.TypedValue read(@Nullable Object java) {
        ValueType type = java instanceof Enum<?> constant
                ? ValueTypes.ofBuiltIn(constant.getDeclaringClass())
                : java instanceof Entity ? new ReferenceType(Entity.class) : new AnyType(false);
        return new Scope.TypedValue(of(java, 0), type);
    }

    /** An object's own fields, by name. Those of the JDK's classes and of {@link Script} itself are left out. */
    static Map<String, @Nullable Object> fieldsOf(@Nullable Object java) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (Class<?> level = java == null ? Object.class : java.getClass();
                level != Script.class && !level.getModule().isNamed();
                level = level.getSuperclass()) {
            for (Field field : level.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic() && field.trySetAccessible()) {
                    fields.putIfAbsent(field.getName(), valueOf(field, java));
                }
            }
        }
        return fields;
    }

    /** Returns the object if it is a script, or the enclosing script if it is an instance of an inner class. */
    static Optional<Script> enclosingScript(@Nullable Object java) {
        if (java instanceof Script script) {
            return Optional.of(script);
        }
        for (Field field : java == null ? new Field[0] : java.getClass().getDeclaredFields()) {
            if (field.isSynthetic() && field.getName().startsWith("this$") && field.trySetAccessible()) {
                return enclosingScript(valueOf(field, java));
            }
        }
        return Optional.empty();
    }

    /** The field must have been made accessible. */
    private static @Nullable Object valueOf(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't read " + field, impossible);
        }
    }

    static Fields all(Map<String, @Nullable Object> named) {
        return all(named, 0);
    }

    private static Fields all(Map<String, @Nullable Object> named, int depth) {
        Map<String, Value> values = new LinkedHashMap<>();
        named.forEach((name, java) -> values.put(name, of(java, depth)));
        return Fields.of(values);
    }

    private static Value of(@Nullable Object java, int depth) {
        if (java == null) {
            return Value.NONE;
        }
        Class<?> type = java instanceof Enum<?> constant ? constant.getDeclaringClass() : java.getClass();
        if (type.isEnum()
                || java instanceof String
                || java instanceof Color
                || MethodType.methodType(type).hasWrappers()) {
            return ValueTypes.ofBuiltIn(type).toValue(java, References.NONE);
        }
        if (java instanceof Entity entity && ValueTypes.isBuiltIn(type)) {
            return new Value.Ref(entity.id());
        }
        if (java instanceof GameTimer timer && ValueTypes.isBuiltIn(type)) {
            return Fields.of("remaining", Value.of(timer.remaining()));
        }
        Optional<Value> contents = depth < MAX_DEPTH ? contents(java, depth + 1) : Optional.empty();
        return contents.orElseGet(() ->
                Value.of("<" + ((type.isHidden() || type.isSynthetic()) ? "lambda" : type.getSimpleName()) + ">"));
    }

    private static Optional<Value> contents(Object java, int depth) {
        Class<?> type = java.getClass();
        if (type.isArray()) {
            return items(IntStream.range(0, Array.getLength(java)).mapToObj(i -> Array.get(java, i)), depth);
        }
        boolean standsForJdkContainer =
                ValueTypes.isBuiltIn(type) && (java instanceof Collection<?> || java instanceof Map<?, ?>);
        if (!type.getModule().isNamed() && !standsForJdkContainer) {
            boolean engineInternal = ValueTypes.isBuiltIn(type)
                    && !(java instanceof FrameInfo)
                    && type.getPackage() != Script.class.getPackage();
            return engineInternal || (type.isHidden() || type.isSynthetic())
                    ? Optional.empty()
                    : Optional.of(all(fieldsOf(java), depth));
        }
        if (java instanceof Map<?, ?> map) {
            Map<String, @Nullable Object> entries = new LinkedHashMap<>();
            map.entrySet().stream()
                    .limit(MAX_ITEMS)
                    .forEach(entry -> entries.put(JsonWriter.plain(of(entry.getKey(), depth)), entry.getValue()));
            return Optional.of(all(entries, depth));
        }
        if (java instanceof Collection<?> items) {
            return items(items.stream(), depth);
        }
        if (java instanceof Optional<?> maybe) {
            return Optional.of(of(maybe.orElse(null), depth));
        }
        return java instanceof CharSequence text ? Optional.of(Value.of(text.toString())) : Optional.empty();
    }

    private static Optional<Value> items(Stream<?> items, int depth) {
        return Optional.of(Value.Items.of(items.limit(MAX_ITEMS).map(item -> of(item, depth))));
    }
}
