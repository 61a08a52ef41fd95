package dev.fermata.runtime.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.UnknownData;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneFileTest {
    private static final String CANONICAL = """
            {
              "format": 1,
              "seed": 7,
              "music": {"file": "a.ogg"},
              "entities": [
                {
                  "id": "a",
                  "name": "Crème \\"brûlée\\" <&>\\n",
                  "pauseMode": "whenPaused",
                  "tags": ["food"],
                  "transform": {"x": 1.5, "skew": 3},
                  "shape": {},
                  "laser": {"power": [1, 2]},
                  "scripts": [{"class": "Gone", "fields": {"speed": 180}, "note": "x"}]
                },
                {
                  "id": "b",
                  "parent": "a"
                }
              ]
            }
            """;

    @TempDir
    Path folder;

    @Test
    void savingIsStableLeavesDefaultsOutAndKeepsWhatIsUnknown() {
        SceneFile file = SceneFile.parse(CANONICAL);
        assertThat(SceneWriter.write(file.content())).isEqualTo(CANONICAL);
        assertThat(file.warnings()).map(Message::line).containsExactly(4, 11, 13, 14);
    }

    @Test
    void keysMayComeInAnyOrderAndAParentAfterItsChild() {
        String shuffled = """
                // A comment.
                {"entities": [{"parent": "a", "id": "b", "transform": {"scaleX": 1.0},},
                  {"scripts": [{"note": "x", "fields": {"speed": 1.8e2}, "class": "Gone"}], "laser": {"power": [1, 2,]}, /* another */
                   "shape": {"fill": "#FFF"}, "transform": {"skew": 3, "x": 1.5}, "tags": ["food"], "pauseMode": "whenPaused",
                   "name": "Crème \\"brûlée\\" <&>\\n", "id": "a"}], "music": {"file": "a.ogg"}, "seed": 7, "format": 1}""";
        assertThat(SceneWriter.write(SceneFile.parse(shuffled).content())).isEqualTo(CANONICAL);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "UTF-16BE, false"})
    void encodingsAndLineEndsDoNotMatter(String charset, boolean mark) throws IOException {
        Path file = Files.writeString(
                folder.resolve("my level.scene.json"),
                (mark ? "\ufeff" : "") + CANONICAL.replace("\n", "\r\n"),
                Charset.forName(charset));
        assertThat(SceneWriter.write(SceneFile.read(file).content())).isEqualTo(CANONICAL);
    }

    @ParameterizedTest
    @ValueSource(strings = {"de-DE", "tr-TR", "ar-EG"})
    void theLocaleDoesNotMatter(String tag) {
        Locale usual = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(tag));
        try {
            assertThat(SceneWriter.write(SceneFile.parse(CANONICAL).content())).isEqualTo(CANONICAL);
        } finally {
            Locale.setDefault(usual);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'id': 'b', 'transform': {'x': '1,5'}}| 3: @b.transform.x: expected a number, but found \"1,5\"",
                "{'id': 'b', 'name': 'B', 'shape': {'kind': 'blob'}}| 3: B.shape.kind: expected one of rectangle, circle",
                "{'id': 'b', 'shape': {'width': -3}}| 3: @b.shape.width: expected 0 or more, but found -3",
                "{'id': 'b', 'shape': {'fill': 'red'}}| 3: @b.shape.fill: expected a colour",
                "{'id': 'b', 'transform': {'x': 1e999}}| 3: the number 1e999 is too large",
                "{'id': 'b', 'scripts': [{}]}| 3: @b.scripts.0: it has no \"class\"",
                "{'id': 'a'}| 3: @a.id: duplicate id \"a\"; entity 1 has it too",
                "{'name': 'B'}| 3: B: it has no \"id\"",
                "7| 3: entity 2: expected an object",
                "{'id': 'b', 'parent': 'z'}| 3: @b.parent: there is no entity with the id \"z\"",
                "{'id': 'b', 'parent': 'c'}, {'id': 'c', 'parent': 'b'}| 3: @b.parent: the parents form a cycle: @b -> @c -> @b",
                "{'id': 'b', 'id': 'c'}| 3: malformed JSON: Duplicate field 'id'",
                "{'id' 'b'}| 3: malformed JSON",
                "<<<<<<< HEAD| 3: a merge conflict starts here"
            })
    void aBadEntityIsRefusedWithItsLineAndCause(String entity, String message) {
        Path file = Rig.writeScene(folder, "{'id': 'a'}", entity);
        assertThatThrownBy(() -> SceneFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("test.scene.json:" + message);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "``| it is empty",
                "[]| expected an object",
                "{}| \"format\": 1 is missing",
                "{\"format\": 2, \"entities\": 0}| format 2 is from a newer Fermata",
                "{\"format\": 1}| \"entities\": [ ] is missing",
                "{\"format\": 1, \"entities\": [| the JSON ends too early",
                "{\"format\": 1, \"entities\": []} {}| there is more after the end",
                "{\"name\": \"é\"}| not valid UTF-8"
            })
    void aBadFileIsRefusedWithItsCause(String text, String message) throws IOException {
        Path file = Files.writeString(folder.resolve("bad.scene.json"), text, StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> SceneFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("bad.scene.json:1: ")
                .hasMessageContaining(message);
    }

    @Test
    void halfASurrogatePairLeavesTheFileReadable() {
        EntityData entity =
                EntityData.named("a", "A").with(Components.UNKNOWN, new UnknownData(Fields.of("\ud83d", Value.of(1))));
        assertThat(SceneFile.parse(SceneWriter.write(new Snapshot(Snapshot.EMPTY.root(), List.of(entity))))
                        .content()
                        .entities())
                .hasSize(1);
    }

    @Test
    void oneEditIsOneLine() {
        Rig rig = Rig.of(folder, Rig.entity("A", "'transform': {'x': 1}"), Rig.entity("B", ""));
        List<String> before = rig.text().lines().toList();
        assertThat(rig.run("set A.transform.y 2").text().lines().filter(line -> !before.contains(line)))
                .containsExactly("      \"transform\": {\"x\": 1, \"y\": 2}");
    }

    @Test
    void anImageFromOutsideIsCopiedInAndTheProjectCanMove() throws IOException {
        Path outside = folder.resolve("hero.png");
        ImageFile.write(outside, ImageFile.blank(2, 2));
        Project project = new Project(folder.resolve("game"));
        String path = project.importFile(outside, "images");
        assertThat(project.importFile(outside, "images")).isEqualTo(path).isEqualTo("images/hero.png");
        ImageFile.write(outside, ImageFile.blank(3, 3));
        assertThat(project.importFile(outside, "images"))
                .as("nothing is overwritten")
                .isEqualTo("images/hero-2.png");
        Rig.writeScene(project.root(), Rig.entity("A", "'sprite': {'image': '" + path + "'}"));
        assertThat(Workbench.open(Files.move(project.root(), folder.resolve("moved")))
                        .sceneProblems())
                .isEmpty();
    }

    @Test
    void unknownFieldsInsideRecordsAndListsAreKept() {
        SceneFile file = SceneFile.parse("""
         {"format": 1, "gravity": {"z": 1}, "entities": [{"id": "a", "sprite": {"region": {"w": 3}},
          "animation": {"clips": [{"name": "walk"}, {"name": "run", "blend": 2}]}}]}""");
        String saved = SceneWriter.write(file.content());
        assertThat(file.warnings()).hasSize(3);
        assertThat(saved)
                .contains("{\"z\": 1}", "{\"w\": 3}", "[{\"name\": \"walk\"}, {\"name\": \"run\", \"blend\": 2}]");
        assertThat(SceneWriter.write(SceneFile.parse(saved).content())).isEqualTo(saved);
    }

    @Test
    void anUnknownFieldThatLooksLikeAReferenceIsKept() {
        SceneFile file = SceneFile.parse("""
 {"format": 1, "gravity": {"@entity": "g"}, "entities": [
  {"id": "a", "body": {"@entity": "b"}, "collider": {"offset": {"@entity": "c"}}}]}""");
        assertThat(file.warnings()).hasSize(3);
        assertThat(SceneWriter.write(file.content()))
                .contains("{\"@entity\": \"g\"}", "{\"@entity\": \"b\"}", "{\"@entity\": \"c\"}");
    }
}
