package dev.fermata.runtime.world;

import dev.fermata.api.Component;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.api.Transform;
import dev.fermata.runtime.value.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The components that a scene is made of. A new one is one record and one line here. */
public final class Components {
    public static final ComponentType<Place> PLACE = ComponentType.register("place", Place.class, new Place("", 0, 0));
    public static final ComponentType<Info> INFO = ComponentType.register("entity", Info.class, Info.named(""));
    public static final ComponentType<Transform> TRANSFORM =
            ComponentType.register("transform", Transform.class, Transform.IDENTITY);
    public static final ComponentType<Scripts> SCRIPTS = ComponentType.register("scripts", Scripts.class, Scripts.NONE);
    public static final ComponentType<PrefabLink> PREFAB =
            ComponentType.register("prefab", PrefabLink.class, new PrefabLink("", "", ""));
    public static final ComponentType<Unknown> UNKNOWN =
            ComponentType.register("unknown", Unknown.class, new Unknown(Fields.EMPTY));

    public static final ComponentType<SceneSettings> SETTINGS =
            ComponentType.register("scene", SceneSettings.class, SceneSettings.DEFAULT);
    public static final ComponentType<PrefabBases> BASES =
            ComponentType.register("prefabs", PrefabBases.class, new PrefabBases(Fields.EMPTY));
    public static final ComponentType<Births> BIRTHS = ComponentType.register("births", Births.class, new Births(0));

    private static final List<ComponentType<?>> ADDABLE = new ArrayList<>();

    public static final ComponentType<Shape> SHAPE = addable("shape", Shape.class, Shape.rectangle(32, 32));
    public static final ComponentType<Sprite> SPRITE = addable("sprite", Sprite.class, Sprite.of(""));
    public static final ComponentType<Text> TEXT = addable("text", Text.class, Text.of("Text"));

    private Components() {}

    /** Those that the user can add to an entity and remove. */
    public static List<ComponentType<?>> addable() {
        return Collections.unmodifiableList(ADDABLE);
    }

    /** The transform and the addable ones, in the order of files and of the inspector. */
    public static List<ComponentType<?>> editable() {
        return Stream.concat(Stream.of(TRANSFORM), ADDABLE.stream()).toList();
    }

    /** The type of a component that scripts can see. */
    public static ComponentType<?> of(Class<? extends Component> type) {
        if (type == Transform.class) {
            return TRANSFORM;
        }
        for (ComponentType<?> each : ADDABLE) {
            if (each.type().equals(type)) {
                return each;
            }
        }
        throw new IllegalArgumentException(type.getName() + " is not one of Fermata's components");
    }

    private static <T extends Record & Component> ComponentType<T> addable(String key, Class<T> type, T initial) {
        ComponentType<T> registered = ComponentType.register(key, type, initial);
        ADDABLE.add(registered);
        return registered;
    }
}
