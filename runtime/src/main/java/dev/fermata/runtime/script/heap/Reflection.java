package dev.fermata.runtime.script.heap;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reflection on fields and constructors that are known to be accessible. */
final class Reflection {
    private Reflection() {}

    static Field field(Class<?> type, String name) {
        try {
            Field field = type.getDeclaredField(name);
            field.setAccessible(true);
            return field;
        } catch (NoSuchFieldException impossible) {
            throw new LinkageError(type + " has no field " + name, impossible);
        }
    }

    static @Nullable Object get(Field field, @Nullable Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't read " + field, impossible);
        }
    }

    static void set(Field field, @Nullable Object owner, @Nullable Object value) {
        try {
            field.set(owner, value);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't write " + field, impossible);
        }
    }

    /** Without initialising the class. */
    static Optional<Class<?>> load(String name, ClassLoader loader) {
        try {
            return Optional.of(Class.forName(name, false, loader));
        } catch (ClassNotFoundException gone) {
            return Optional.empty();
        }
    }

    static boolean hasInstanceFields(Class<?> type) {
        return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
                .flatMap(level -> Arrays.stream(level.getDeclaredFields()))
                .anyMatch(field -> !Modifier.isStatic(field.getModifiers()));
    }

    /**
     * A constructor that makes an object of a class, but runs only a superclass's code. It comes from the factory that
     * the JDK keeps for serialisation libraries, which is called by name because the compiler warns of its package.
     */
    static Constructor<?> constructorSkipping(Class<?> type, Class<?> base, List<Class<?>> parameters) {
        try {
            Constructor<?> inherited = base.getDeclaredConstructor(parameters.toArray(Class<?>[]::new));
            Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
            return type == base
                    ? inherited
                    : (Constructor<?>) factory.getMethod(
                                    "newConstructorForSerialization", Class.class, Constructor.class)
                            .invoke(factory.getMethod("getReflectionFactory").invoke(null), type, inherited);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("can't make a " + type, impossible);
        }
    }
}
