package dev.fermata.runtime.scene;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SchemaLocation;
import com.networknt.schema.SpecVersion;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SceneSchemaTest {
    private static final JsonSchemaFactory FACTORY = JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7);
    private static final JsonSchema SCHEMA = FACTORY.getSchema(SceneSchema.text());

    @Test
    void itIsAValidSchema() {
        assertThat(FACTORY.getSchema(SchemaLocation.of("classpath:draft-07/schema"))
                        .validate(SceneSchema.text(), InputFormat.JSON))
                .isEmpty();
    }

    @Test
    void everySampleSceneAndPrefabFits() {
        assertThat(Folders.files(NewProject.installedSamples()).stream().filter(SceneSchemaTest::isScene))
                .hasSizeGreaterThan(20)
                .allSatisfy(file -> assertThat(SCHEMA.validate(TextFile.read(file), InputFormat.JSON))
                        .as(file.toString())
                        .isEmpty());
    }

    @Test
    void everyComponentFitsWithAllItsFields() {
        Fields entity = Fields.of("id", Value.of("a")).withAll(Components.INFO.defaults());
        for (ComponentType<?> type : SceneWriter.nested()) {
            entity = entity.with(type.key(), type.defaults());
        }
        assertThat(SCHEMA.validate(sceneWith(JsonWriter.line(entity)), InputFormat.JSON))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'name': 'no id'}",
                "{'id': 'a', 'shap': {}}",
                "{'id': 'a', 'transform': {'x': 'left'}}",
                "{'id': 'a', 'shape': {'kind': 'star'}}",
                "{'id': 'a', 'shape': {'fill': 'red'}}",
                "{'id': 'a', 'shape': {'order': 0.5}}",
                "{'id': 'a', 'collider': {'bounce': 2}}",
                "{'id': 'a', 'collider': {'offset': {'z': 1}}}",
                "{'id': 'a', 'camera': {'follow': 3}}",
                "{'id': 'a', 'scripts': [{'fields': {}}]}"
            })
    void aWrongEntityDoesNot(String entity) {
        assertThat(SCHEMA.validate(sceneWith(entity.replace('\'', '"')), InputFormat.JSON))
                .hasSize(1);
    }

    private static String sceneWith(String entity) {
        return "{\"format\": 1, \"entities\": [" + entity + "]}";
    }

    private static boolean isScene(Path file) {
        return Folders.name(file).endsWith(Project.SCENE_ENDING)
                || Folders.name(file).endsWith(Project.PREFAB_ENDING);
    }
}
