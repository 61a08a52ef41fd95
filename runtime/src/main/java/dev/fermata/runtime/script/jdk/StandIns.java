package dev.fermata.runtime.script.jdk;

import java.io.ObjectInputStream;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/** Finds what stands in for a class or a static method of the JDK. Names are in the JVM's internal form. */
public final class StandIns {
    /** These are final, or can't be constructed, so their names are replaced wherever they occur. */
    public static final Map<String, String> RENAMED = Map.of(
            Type.getInternalName(SplittableRandom.class), Type.getInternalName(SplitMixRandom.class),
            Type.getInternalName(ThreadLocalRandom.class), Type.getInternalName(UnseededRandom.class),
            Type.getInternalName(ConcurrentHashMap.KeySetView.class), Type.getInternalName(Set.class));

    private static final Map<String, String> SUBCLASSES = Map.of(
            Type.getInternalName(Random.class), Type.getInternalName(SeededRandom.class),
            Type.getInternalName(ObjectInputStream.class), Type.getInternalName(ResolvingInputStream.class));

    private static final Map<String, Method> METHODS = Stream.of(
                    UnseededRandom.class,
                    StableHashes.class,
                    OrderedFactories.class,
                    OrderedCollectors.class,
                    EntrySet.class)
            .flatMap(type -> Arrays.stream(type.getDeclaredMethods()))
            .filter(method -> method.isAnnotationPresent(Replaces.class))
            .collect(Collectors.toUnmodifiableMap(
                    method -> key(
                            Type.getInternalName(
                                    method.getAnnotation(Replaces.class).value()),
                            method.getName(),
                            Type.getMethodDescriptor(method)),
                    method -> method));

    private StandIns() {}

    /** Names a method of the JDK. */
    public static String key(String owner, String name, String descriptor) {
        return owner + "." + name + descriptor;
    }

    public static Optional<Method> method(String key) {
        return Optional.ofNullable(METHODS.get(key));
    }

    /** The subclass to construct, or to extend, in place of a class. */
    public static Optional<String> subclassOf(String name) {
        return Optional.ofNullable(SUBCLASSES.get(name)).or(() -> WatchedContainers.nameFor(name));
    }
}
