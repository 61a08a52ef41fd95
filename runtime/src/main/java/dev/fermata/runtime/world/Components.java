package dev.fermata.runtime.world;

import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.api.Transform;
import dev.fermata.runtime.value.Fields;
import java.util.List;

/** The core component types: the structure of a scene, and what is drawn. An {@link EngineFeature} declares any other. */
public final class Components {
    public static final ComponentType<TreePosition> TREE_POSITION =
            ComponentType.structural("place", TreePosition.class, new TreePosition("", 0, 0));
    public static final ComponentType<EntityInfo> INFO =
            ComponentType.structural("entity", EntityInfo.class, EntityInfo.named(""));
    public static final ComponentType<Transform> TRANSFORM =
            ComponentType.structural("transform", Transform.class, Transform.IDENTITY);
    public static final ComponentType<Scripts> SCRIPTS =
            ComponentType.structural("scripts", Scripts.class, Scripts.NONE);
    public static final ComponentType<PrefabLink> PREFAB =
            ComponentType.structural("prefab", PrefabLink.class, new PrefabLink("", "", ""));
    public static final ComponentType<UnknownData> UNKNOWN =
            ComponentType.structural("unknown", UnknownData.class, new UnknownData(Fields.EMPTY));
    public static final ComponentType<SceneSettings> SETTINGS =
            ComponentType.structural("scene", SceneSettings.class, SceneSettings.DEFAULT);
    public static final ComponentType<PrefabBases> BASES =
            ComponentType.structural("prefabs", PrefabBases.class, new PrefabBases(Fields.EMPTY));
    public static final ComponentType<ChangedFiles> CHANGED_FILES =
            ComponentType.structural("changedFiles", ChangedFiles.class, new ChangedFiles(Fields.EMPTY));

    public static final ComponentType<Shape> SHAPE =
            ComponentType.addable("shape", Shape.class, Shape.rectangle(32, 32));
    public static final ComponentType<Sprite> SPRITE = ComponentType.addable("sprite", Sprite.class, Sprite.of(""));
    public static final ComponentType<Text> TEXT = ComponentType.addable("text", Text.class, Text.of("Text"));
    public static final ComponentType<TileLayer> TILES =
            ComponentType.addable("tiles", TileLayer.class, TileLayer.of(16, 16));

    public static final ComponentType<EntityCounter> ENTITY_COUNTER =
            ComponentType.state("births", EntityCounter.class, new EntityCounter(0));
    public static final ComponentType<LoadedScene> LOADED =
            ComponentType.state("loaded", LoadedScene.class, new LoadedScene(""));
    public static final ComponentType<SceneRequest> SCENE_REQUEST =
            ComponentType.state("wantedScene", SceneRequest.class, new SceneRequest(false, ""));

    static final List<ComponentType<?>> ALL = List.of(
            TREE_POSITION,
            INFO,
            TRANSFORM,
            SCRIPTS,
            PREFAB,
            UNKNOWN,
            SETTINGS,
            BASES,
            SHAPE,
            SPRITE,
            TEXT,
            TILES,
            ENTITY_COUNTER,
            LOADED,
            SCENE_REQUEST,
            CHANGED_FILES);

    private Components() {}
}
