package dev.fermata.runtime.world;

import dev.fermata.api.Component;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Looks up the component types of the core and of all {@link EngineFeatures}. It never changes. */
public final class ComponentRegistry {
    /** Authored types come first, which keeps the component arrays of most entities short. */
    private static final List<ComponentType<?>> ALL = Stream.concat(
                    Components.ALL.stream(),
                    EngineFeatures.implementing(EngineFeature.class).stream()
                            .flatMap(feature -> feature.components().stream()))
            .sorted(Comparator.comparing(type -> !type.isAuthored()))
            .toList();

    private static final Map<String, ComponentType<?>> BY_KEY = ALL.stream()
            .collect(Collectors.toMap(ComponentType::key, type -> type, (first, second) -> {
                throw new IllegalStateException(first.type().getName() + " and "
                        + second.type().getName() + " both have the component key \"" + first.key() + "\"");
            }));

    private static final List<ComponentType<?>> ADDABLE =
            ALL.stream().filter(ComponentType::isAddable).toList();

    private static final List<ComponentType<?>> EDITABLE =
            Stream.concat(Stream.of(Components.TRANSFORM), ADDABLE.stream()).toList();

    static {
        for (int i = 0; i < ALL.size(); i++) {
            ALL.get(i).index = i;
        }
    }

    private ComponentRegistry() {}

    public static Optional<ComponentType<?>> named(String key) {
        return Optional.ofNullable(BY_KEY.get(key));
    }

    /** The reverse of {@link ComponentType#index}. */
    public static ComponentType<?> at(int index) {
        return ALL.get(index);
    }

    /** Returns the types that the user can add to an entity and remove. */
    public static List<ComponentType<?>> addable() {
        return ADDABLE;
    }

    /** Returns the transform and the addable types, in the order of files and of the inspector. */
    public static List<ComponentType<?>> editable() {
        return EDITABLE;
    }

    /** Returns the type of a component that scripts can see. */
    public static ComponentType<?> of(Class<? extends Component> record) {
        for (int i = 0; i < EDITABLE.size(); i++) {
            if (EDITABLE.get(i).type() == record) {
                return EDITABLE.get(i);
            }
        }
        throw new IllegalArgumentException(record.getName() + " is not one of Fermata's components");
    }

    static int indexOf(ComponentType<?> type) {
        int index = ALL.indexOf(type);
        if (index < 0) {
            throw new IllegalStateException(
                    "the component type \"" + type.key() + "\" is not in the components() of any listed EngineFeature");
        }
        return index;
    }
}
