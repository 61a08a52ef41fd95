package dev.fermata.runtime.script.jdk;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.Vector;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** The subclasses of the JDK's containers that mark themselves when they change. Each is generated when first needed. */
public final class WatchedContainers {
    private static final String PREFIX = WatchedContainers.class.getPackageName() + ".$";

    /** The class that each subclass extends, by the JDK's class that it stands in for. */
    private static final Map<Class<?>, Class<?>> BASES = Map.ofEntries(
            Map.entry(ArrayList.class, ArrayList.class),
            Map.entry(LinkedList.class, LinkedList.class),
            Map.entry(ArrayDeque.class, ArrayDeque.class),
            Map.entry(Vector.class, Vector.class),
            Map.entry(Stack.class, Stack.class),
            Map.entry(PriorityQueue.class, RestorableQueue.class),
            Map.entry(HashSet.class, OrderedHashSet.class),
            Map.entry(LinkedHashSet.class, OrderedHashSet.class),
            Map.entry(TreeSet.class, TreeSet.class),
            Map.entry(BitSet.class, BitSet.class),
            Map.entry(HashMap.class, OrderedHashMap.class),
            Map.entry(LinkedHashMap.class, OrderedHashMap.class),
            Map.entry(TreeMap.class, TreeMap.class),
            Map.entry(EnumMap.class, EnumMap.class),
            Map.entry(ConcurrentHashMap.class, ConcurrentHashMap.class),
            Map.entry(IdentityHashMap.class, IdentityHashMap.class),
            Map.entry(WeakHashMap.class, WeakHashMap.class),
            Map.entry(Hashtable.class, Hashtable.class));

    private static final Map<String, String> NAMES = BASES.keySet().stream()
            .collect(Collectors.toUnmodifiableMap(
                    Type::getInternalName, type -> binaryName(type).replace('.', '/')));

    private static final Map<String, Class<?>> DEFINED = new ConcurrentHashMap<>();

    private static final ClassValue<Constructor<?>> CONSTRUCTORS = new ClassValue<>() {
        @Override
        protected Constructor<?> computeValue(Class<?> type) {
            try {
                return subclassOf(type).orElseThrow().getConstructor();
            } catch (NoSuchMethodException impossible) {
                throw new LinkageError(type + " needs arguments", impossible);
            }
        }
    };

    private WatchedContainers() {}

    static Optional<String> nameFor(String internalName) {
        return Optional.ofNullable(NAMES.get(internalName));
    }

    public static Optional<Class<?>> subclassOf(Class<?> type) {
        return BASES.containsKey(type) ? named(binaryName(type)) : Optional.empty();
    }

    /** For a class loader. Empty if the name isn't of one of them. */
    public static Optional<Class<?>> named(String binaryName) {
        if (!binaryName.startsWith(PREFIX)) {
            return Optional.empty();
        }
        return BASES.keySet().stream()
                .filter(type -> binaryName(type).equals(binaryName))
                .findFirst()
                .map(type ->
                        DEFINED.computeIfAbsent(binaryName, name -> define(name, requireNonNull(BASES.get(type)))));
    }

    static <T> T create(Class<T> type) {
        try {
            return type.cast(CONSTRUCTORS.get(type).newInstance());
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("can't make a " + type, impossible);
        }
    }

    /** The same content in the JDK's own class, which is what gets serialised. */
    @SuppressWarnings({"unchecked", "JdkObsolete"}) // Each copy takes the elements of its original.
    public static Object plainCopy(Object container) {
        if (container instanceof OrderedHashMap<?, ?> map) {
            Map<Object, Object> copy = new LinkedHashMap<>(2 * map.size(), 0.75f, OrderedHashMap.isInAccessOrder(map));
            copy.putAll(map);
            return copy;
        }
        if (container instanceof Stack<?> stack) {
            Stack<Object> copy = new Stack<>();
            copy.addAll(stack);
            return copy;
        }
        if (container instanceof BitSet bits) {
            return BitSet.valueOf(bits.toLongArray());
        }
        Class<?> plain = container.getClass();
        while (!plain.getModule().isNamed()) {
            plain = plain.getSuperclass();
        }
        Class<?> parameter = Stream.of(SortedMap.class, SortedSet.class, EnumMap.class, Map.class, Collection.class)
                .filter(type -> type.isInstance(container))
                .findFirst()
                .orElseThrow();
        try {
            return plain.getConstructor(parameter).newInstance(container);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("can't copy a " + plain, impossible);
        }
    }

    private static String binaryName(Class<?> type) {
        return PREFIX + requireNonNull(BASES.get(type)).getSimpleName();
    }

    private static Class<?> define(String name, Class<?> base) {
        return new ContainerGenerator(name, base).define();
    }
}
