package dev.fermata.runtime.script.jdk;

import dev.fermata.api.Component;
import dev.fermata.api.Entity;
import dev.fermata.runtime.script.track.IdentityHashed;
import dev.fermata.runtime.script.track.Statics;
import dev.fermata.runtime.world.heap.GameObject;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** Hash codes that are the same in every run. Java's own differ for enums, classes, arrays and all that holds one. */
public final class StableHashes {
    private static final int MULTIPLIER = 31;

    /** For objects that have only an identity, and no field to keep a hash in. */
    private static final int ANY_IDENTITY = 1;

    private static final ClassValue<ToIntFunction<Object>> BY_CLASS = new ClassValue<>() {
        @Override
        protected ToIntFunction<Object> computeValue(Class<?> type) {
            return functionFor(type);
        }
    };

    private StableHashes() {}

    /** Stands in for each call of {@code hashCode()}. */
    public static int of(Object object) {
        return BY_CLASS.get(object.getClass()).applyAsInt(object);
    }

    @Replaces(Objects.class)
    public static int hashCode(@Nullable Object object) {
        return object == null ? 0 : of(object);
    }

    @Replaces(Objects.class)
    public static int hash(@Nullable Object @Nullable [] values) {
        return hashCode(values);
    }

    @Replaces(Arrays.class)
    public static int hashCode(@Nullable Object @Nullable [] values) {
        return values == null ? 0 : inOrder(Arrays.asList(values));
    }

    @Replaces(Arrays.class)
    public static int deepHashCode(@Nullable Object @Nullable [] values) {
        if (values == null) {
            return 0;
        }
        int hash = 1;
        for (Object each : values) {
            boolean primitives = each != null && each.getClass().isArray() && !(each instanceof Object[]);
            hash = MULTIPLIER * hash
                    + (each instanceof Object[] inner
                            ? deepHashCode(inner)
                            : primitives ? Arrays.deepHashCode(new Object[] {each}) - MULTIPLIER : hashCode(each));
        }
        return hash;
    }

    @Replaces(System.class)
    public static int identityHashCode(@Nullable Object object) {
        if (object instanceof IdentityHashed own) {
            return own.stableIdentityHash();
        }
        return object == null
                ? 0
                : object instanceof Enum<?> constant ? constant.name().hashCode() : ANY_IDENTITY;
    }

    private static ToIntFunction<Object> functionFor(Class<?> type) {
        Class<?> declaring = declaringHashCode(type);
        if (declaring == Object.class || declaring == Enum.class) {
            return object -> object instanceof Class<?> named ? named.getName().hashCode() : identityHashCode(object);
        }
        if (declaring.getClassLoader() instanceof Statics.Host) {
            return Object::hashCode;
        }
        if (List.class.isAssignableFrom(type)) {
            return list -> inOrder((List<?>) list);
        }
        if (Set.class.isAssignableFrom(type)) {
            return set -> inAnyOrder((Set<?>) set);
        }
        if (Map.class.isAssignableFrom(type)) {
            return map -> inAnyOrder(((Map<?, ?>) map).entrySet());
        }
        if (Map.Entry.class.isAssignableFrom(type)) {
            return entry ->
                    hashCode(((Map.Entry<?, ?>) entry).getKey()) ^ hashCode(((Map.Entry<?, ?>) entry).getValue());
        }
        if (type == Optional.class) {
            return optional -> hashCode(((Optional<?>) optional).orElse(null));
        }
        if (Derived.class.isAssignableFrom(type)) {
            return derived -> of(((Derived) derived).result());
        }
        if (GameObject.class.isAssignableFrom(type) && !Entity.class.isAssignableFrom(type)) {
            return object -> Long.hashCode(((GameObject) object).handle().hash());
        }
        // Components hold enums.
        return Component.class.isAssignableFrom(type)
                ? component -> component.toString().hashCode()
                : Object::hashCode;
    }

    private static Class<?> declaringHashCode(Class<?> type) {
        try {
            return type.getMethod("hashCode").getDeclaringClass();
        } catch (NoSuchMethodException impossible) {
            throw new LinkageError(type + " has no hashCode", impossible);
        }
    }

    private static int inOrder(List<?> items) {
        int hash = 1;
        for (Object item : items) {
            hash = MULTIPLIER * hash + hashCode(item);
        }
        return hash;
    }

    private static int inAnyOrder(Set<?> items) {
        int hash = 0;
        for (Object item : items) {
            hash += hashCode(item);
        }
        return hash;
    }
}
