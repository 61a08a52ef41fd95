package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.jdk.WatchedContainers;
import dev.fermata.runtime.script.track.IdentityHashed;
import dev.fermata.runtime.script.track.Statics;
import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.script.weave.StableNames;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Roots;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The layouts of one class loader's classes, by class and by the names that a heap has for them. */
public final class Layouts {
    private final ClassLoader loader;
    private final StableNames names;
    private final Map<Class<?>, Layout> byClass = new HashMap<>();
    private final Map<String, Optional<Layout>> byName = new HashMap<>();

    public Layouts(ClassLoader loader, StableNames names) {
        this.loader = loader;
        this.names = names;
    }

    public StableNames names() {
        return names;
    }

    /** Empty if this code has no such class, or has one that can't be rewound. None of the user's code runs. */
    public synchronized Optional<Layout> named(String typeName) {
        Optional<Layout> known = byName.get(typeName);
        if (known == null) {
            known = find(typeName);
            byName.put(typeName, known);
        }
        return known;
    }

    public Optional<Class<?>> classNamed(String stableName) {
        return Reflection.load(names.binaryName(stableName), loader);
    }

    /** The object must be of {@link ValueKind#OBJECT}. */
    synchronized Layout of(Object live) {
        if (live instanceof Statics statics) {
            return named(Roots.statics(nameOf(statics.holder()))).orElseThrow();
        }
        return byClass.computeIfAbsent(live.getClass(), this::describe);
    }

    /** Whether any class that has been met so far has a transient field that can refer to an object. */
    synchronized boolean anyTransientRefers() {
        return Stream.concat(byClass.values().stream(), byName.values().stream().flatMap(Optional::stream))
                .flatMap(layout -> layout.transients.values().stream())
                .anyMatch(field -> !field.getType().isPrimitive());
    }

    String nameOf(Class<?> type) {
        return names.of(type.getName());
    }

    static boolean isWoven(Class<?> type) {
        return type.getClassLoader() instanceof Statics.Host && !type.isArray() && !Proxy.isProxyClass(type);
    }

    static Class<?> baseOf(Class<?> type) {
        return isWoven(type) ? baseOf(type.getSuperclass()) : type;
    }

    private Optional<Layout> find(String typeName) {
        Optional<String> holder = Roots.classOf(typeName);
        if (holder.isPresent()) {
            return classNamed(holder.get())
                    .filter(type -> Statics.of(type).isPresent())
                    .map(type -> statics(typeName, type));
        }
        Optional<Class<?>> own = classNamed(typeName).filter(type -> type.isArray() || isWoven(type));
        if (own.isPresent()) {
            return own.filter(type -> type.isArray()
                            || (!Modifier.isAbstract(type.getModifiers())
                                    && Adapters.ofBase(baseOf(type)).isPresent()))
                    .map(type -> byClass.computeIfAbsent(type, this::describe));
        }
        return Adapters.named(typeName, loader)
                .map(adapter ->
                        provided(WatchedContainers.subclassOf(adapter.type).orElse(adapter.type), adapter));
    }

    private Layout describe(Class<?> type) {
        if (!isWoven(type)) {
            return provided(type, Adapters.of(type).orElseThrow());
        }
        List<Field> fields = new ArrayList<>();
        for (Class<?> level = type; isWoven(level); level = level.getSuperclass()) {
            fields.addAll(
                    0,
                    Arrays.stream(level.getDeclaredFields())
                            .filter(field -> !Modifier.isStatic(field.getModifiers()))
                            .toList());
        }
        fields.forEach(field -> field.setAccessible(true));
        Class<?> base = baseOf(type);
        Adapter<?> adapter = base != Enum.class
                ? Adapters.ofBase(base).orElseThrow()
                : new Adapter<>(Object.class)
                        .withHeader(
                                Layout.CONSTANT, constant -> constant, (maker, header) -> requireNonNull(header[0]));
        return new Layout(nameOf(type), labelOf(type), type, base, fields, adapter);
    }

    private static Layout provided(Class<?> type, Adapter<?> adapter) {
        return new Layout(adapter.name, adapter.label, type, type, List.of(), adapter);
    }

    private static Layout statics(String typeName, Class<?> holder) {
        return new Layout(
                typeName,
                HeapNode.simpleName(holder.getName()),
                holder,
                Statics.class,
                Statics.fieldsOf(holder),
                new Adapter<>(Object.class));
    }

    private static String labelOf(Class<?> type) {
        if (type.isSynthetic()) {
            return ObjectType.LAMBDA;
        }
        Class<?> named = !type.isAnonymousClass()
                ? type
                : Arrays.stream(type.getInterfaces())
                        .filter(each -> each != Watched.class && each != IdentityHashed.class)
                        .findFirst()
                        .orElse(type.getSuperclass());
        return isWoven(named) || named.isInterface()
                ? named.getSimpleName()
                : Adapters.of(named).map(adapter -> adapter.label).orElse(named.getSimpleName());
    }
}
