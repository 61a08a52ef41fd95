package dev.fermata.runtime.script;

import dev.fermata.api.Script;
import dev.fermata.runtime.report.Message;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the fields that the world doesn't hold, such as transient ones, from scripts to their successors in a reload.
 * What is made of the old code's own classes can't go along, except scripts and enum constants.
 */
record Carryover(IdentityHashMap<Script, ScriptInstance> successors, Consumer<Message> out) {
    void run() {
        Set<Field> lost = new HashSet<>();
        successors.forEach((old, successor) -> {
            for (Field field : looseFields(successor.type, successor.script.getClass())) {
                if (!carry(old, successor.script, field) && lost.add(field)) {
                    out.accept(Message.warning(
                                    successor.type.simpleName() + "." + field.getName()
                                            + " holds objects of the old code, so the reload has set it back to its initial value")
                            .at(successor.type.source(), 0));
                }
            }
        });
    }

    private static List<Field> looseFields(ScriptClass type, Class<?> java) {
        return fieldsOf(java)
                .filter(field -> !Modifier.isFinal(field.getModifiers())
                        && type.field(field.getName()).isEmpty())
                .toList();
    }

    private static Stream<Field> fieldsOf(Class<?> type) {
        return Stream.<Class<?>>iterate(type, level -> level != Script.class, Class::getSuperclass)
                .flatMap(level -> Arrays.stream(level.getDeclaredFields()))
                .filter(field -> !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible());
    }

    /** A field that is new, or has another type now, keeps its initial value and is no loss. */
    private boolean carry(Script old, Script successor, Field target) {
        Optional<Field> source = fieldsOf(old.getClass())
                .filter(field -> field.getName().equals(target.getName())
                        && field.getGenericType()
                                .getTypeName()
                                .equals(target.getGenericType().getTypeName()))
                .findFirst();
        try {
            Object value = source.isEmpty() ? null : source.get().get(old);
            Optional<?> carried = value == null ? Optional.empty() : translate(value, target.getType());
            if (source.isPresent() && (value == null || carried.isPresent())) {
                target.set(successor, carried.orElse(null));
            }
            return value == null || carried.isPresent();
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't reach " + target, impossible);
        }
    }

    private Optional<?> translate(Object value, Class<?> type) {
        if (value instanceof Script script) {
            return Optional.ofNullable(successors.get(script))
                    .map(next -> next.script)
                    .filter(type::isInstance);
        }
        if (value instanceof Enum<?> constant && type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .filter(each -> ((Enum<?>) each).name().equals(constant.name()))
                    .findFirst();
        }
        return Optional.of(value).filter(each -> isShared(each, Collections.newSetFromMap(new IdentityHashMap<>())));
    }

    /** Whether old and new code both know its class, and the classes of all that it contains. */
    private static boolean isShared(@Nullable Object value, Set<Object> seen) {
        if (value == null || !seen.add(value)) {
            return true;
        }
        if (value.getClass().getClassLoader() instanceof ScriptLoader) {
            return false;
        }
        Stream<?> contents = value instanceof Collection<?> items
                ? items.stream()
                : value instanceof Map<?, ?> map
                        ? Stream.concat(map.keySet().stream(), map.values().stream())
                        : value instanceof Object[] array
                                ? Arrays.stream(array)
                                : value instanceof Optional<?> maybe ? maybe.stream() : Stream.empty();
        return contents.allMatch(each -> isShared(each, seen));
    }
}
