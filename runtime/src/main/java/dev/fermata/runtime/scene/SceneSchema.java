package dev.fermata.runtime.scene;

import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonSchema;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.PauseMode;
import java.util.List;

/** A JSON Schema of scene and prefab files, made from the components' own descriptions. */
public final class SceneSchema {
    /** The JSON levels that are spread over lines, down to each component's list of fields. */
    private static final int OPEN_LEVELS = 6;

    private SceneSchema() {}

    public static String text() {
        Fields entities = JsonSchema.list(Fields.of("$ref", Value.of("#/definitions/entity")));
        Value formats = new Value.Items(List.of(Value.of(Format.CURRENT), Value.of(Format.NESTED_PREFAB)));
        Fields top = Fields.of(Format.KEY, Fields.of("enum", formats))
                .withAll(properties(Components.SETTINGS))
                .with(Components.BASES.key(), JsonSchema.map(entities))
                .with(SceneReader.ENTITIES, entities);
        return JsonWriter.file(
                Fields.of("$schema", Value.of("http://json-schema.org/draft-07/schema#"))
                        .with("title", Value.of("A Fermata scene or prefab"))
                        .withAll(JsonSchema.object(top, Format.KEY, SceneReader.ENTITIES))
                        .with("definitions", Fields.of("entity", entity())),
                OPEN_LEVELS);
    }

    private static Fields entity() {
        Fields all = Fields.of(SceneReader.ID, JsonSchema.type("string").with("minLength", Value.of(1)))
                .with(SceneReader.PARENT, JsonSchema.type("string", "null"))
                .withAll(properties(Components.INFO));
        for (ComponentType<?> type : SceneWriter.nested()) {
            all = all.with(type.key(), JsonSchema.object(properties(type)));
        }
        Fields script = Fields.of(SceneReader.CLASS, JsonSchema.type("string"))
                .with(SceneReader.PAUSE_MODE, JsonSchema.of(ValueTypes.ofBuiltIn(PauseMode.class)))
                .with(SceneReader.FIELDS, JsonSchema.type("object"));
        return JsonSchema.object(
                all.with(Components.SCRIPTS.key(), JsonSchema.list(JsonSchema.object(script, SceneReader.CLASS))),
                SceneReader.ID);
    }

    private static Fields properties(ComponentType<?> type) {
        return JsonSchema.properties(type.description())
                .map((name, schema) ->
                        ((Fields) schema).with("default", type.defaults().get(name)));
    }
}
