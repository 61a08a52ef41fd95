package dev.fermata.runtime.world;

import java.util.List;
import java.util.ServiceLoader;

/** The engine's features. The list is read once, and never changes. */
public final class EngineFeatures {
    private static final List<EngineFeature> ALL =
            ServiceLoader.load(EngineFeature.class, EngineFeature.class.getClassLoader()).stream()
                    .map(ServiceLoader.Provider::get)
                    .toList();

    private EngineFeatures() {}

    /** Returns the features that implement an interface, in the order in which they are listed. */
    public static <T extends EngineFeature> List<T> implementing(Class<T> kind) {
        return ALL.stream().filter(kind::isInstance).map(kind::cast).toList();
    }
}
