package dev.fermata.runtime.world;

import dev.fermata.api.Animation;
import dev.fermata.api.Body;
import dev.fermata.api.Camera;
import dev.fermata.api.Collider;
import dev.fermata.api.Component;
import dev.fermata.api.Joint;
import dev.fermata.api.Parallax;
import dev.fermata.api.ScreenSpace;
import dev.fermata.api.Shape;
import dev.fermata.api.Sound;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.value.Fields;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The components that a scene is made of. A new one is one record and one line here. */
public final class Components {
    public static final ComponentType<TreePosition> TREE_POSITION =
            ComponentType.register("place", TreePosition.class, new TreePosition("", 0, 0));
    public static final ComponentType<EntityInfo> INFO =
            ComponentType.register("entity", EntityInfo.class, EntityInfo.named(""));
    public static final ComponentType<Transform> TRANSFORM =
            ComponentType.register("transform", Transform.class, Transform.IDENTITY);
    public static final ComponentType<Scripts> SCRIPTS = ComponentType.register("scripts", Scripts.class, Scripts.NONE);
    public static final ComponentType<PrefabLink> PREFAB =
            ComponentType.register("prefab", PrefabLink.class, new PrefabLink("", "", ""));
    public static final ComponentType<UnknownData> UNKNOWN =
            ComponentType.register("unknown", UnknownData.class, new UnknownData(Fields.EMPTY));

    public static final ComponentType<SceneSettings> SETTINGS =
            ComponentType.register("scene", SceneSettings.class, SceneSettings.DEFAULT);
    public static final ComponentType<PrefabBases> BASES =
            ComponentType.register("prefabs", PrefabBases.class, new PrefabBases(Fields.EMPTY));
    public static final ComponentType<EntityCounter> ENTITY_COUNTER =
            ComponentType.register("births", EntityCounter.class, new EntityCounter(0));
    public static final ComponentType<LoadedScene> LOADED =
            ComponentType.register("loaded", LoadedScene.class, new LoadedScene(""));

    private static final List<ComponentType<?>> ADDABLE = new ArrayList<>();

    public static final ComponentType<Shape> SHAPE = addable("shape", Shape.class, Shape.rectangle(32, 32));
    public static final ComponentType<Sprite> SPRITE = addable("sprite", Sprite.class, Sprite.of(""));
    public static final ComponentType<Text> TEXT = addable("text", Text.class, Text.of("Text"));
    public static final ComponentType<TileLayer> TILES = addable("tiles", TileLayer.class, TileLayer.of(16, 16));
    public static final ComponentType<Animation> ANIMATION =
            addable("animation", Animation.class, Animation.of(List.of()));
    public static final ComponentType<Body> BODY = addable("body", Body.class, Body.of(Body.Type.DYNAMIC));
    public static final ComponentType<Collider> COLLIDER =
            addable("collider", Collider.class, Collider.rectangle(32, 32));
    public static final ComponentType<Joint> JOINT = addable("joint", Joint.class, Joint.revolute(Vec2.ZERO));
    public static final ComponentType<Camera> CAMERA = addable("camera", Camera.class, Camera.of(960, 540));
    public static final ComponentType<Parallax> PARALLAX = addable("parallax", Parallax.class, Parallax.of(0.5, 0.5));
    public static final ComponentType<ScreenSpace> SCREEN_SPACE =
            addable("screenSpace", ScreenSpace.class, ScreenSpace.at(ScreenSpace.Anchor.CENTER));
    public static final ComponentType<Sound> SOUND = addable("sound", Sound.class, Sound.of(""));

    private Components() {}

    /** Those that the user can add to an entity and remove. */
    public static List<ComponentType<?>> addable() {
        return Collections.unmodifiableList(ADDABLE);
    }

    /** The transform and the addable ones, in the order of files and of the inspector. */
    public static List<ComponentType<?>> editable() {
        return Stream.concat(Stream.of(TRANSFORM), ADDABLE.stream()).toList();
    }

    /** Whether a scene holds components of this type. The others exist only in a running game. */
    public static boolean isAuthored(ComponentType<?> type) {
        return ADDABLE.contains(type)
                || List.of(TREE_POSITION, INFO, TRANSFORM, SCRIPTS, PREFAB, UNKNOWN, SETTINGS, BASES)
                        .contains(type);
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
