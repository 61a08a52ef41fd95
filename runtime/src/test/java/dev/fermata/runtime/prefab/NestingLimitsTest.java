package dev.fermata.runtime.prefab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.Limits;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each file here is small. Without limits, expanding the outermost would never end. */
class NestingLimitsTest {
    @TempDir
    Path project;

    @Test
    void theDeepestChainThatIsAllowedExpandsAndOneMoreIsRefused() throws IOException {
        writeLevels(Limits.PREFAB_DEPTH + 1, 1, "");
        PrefabLibrary library = scene().bench.prefabs();
        assertThat(library.read(file(Limits.PREFAB_DEPTH)).members()).hasSize(Limits.PREFAB_DEPTH);
        assertThatThrownBy(() -> library.read(file(Limits.PREFAB_DEPTH + 1)))
                .hasMessageContaining("limit of 16 levels: " + file(17) + " -> " + file(16));
    }

    @Test
    void levelsThatMultiplyAreRefused() throws IOException {
        writeLevels(10, 200, "");
        assertThatThrownBy(() -> scene().bench.prefabs().read(file(10)))
                .hasMessageContaining("more than the limit of 20,000 entities in " + file(3));
    }

    @Test
    void soAreFewEntitiesThatHoldMuch() throws IOException {
        writeLevels(2, 300, ", 'properties': {'many': [" + "0,".repeat(10_000) + "0]}");
        assertThatThrownBy(() -> scene().bench.prefabs().read(file(2)))
                .hasMessageContaining("more than the limit of 2,000,000 values");
    }

    @Test
    void aSceneDoesNotGrowPastItsOwnLimit() throws IOException {
        writeLevels(2, 1000, "");
        Path scene = project.resolve("many.scene.json");
        Files.writeString(scene, instances(1, file(2), 1000));
        Rig rig = Train.open(scene).run("expect entities == 1001");
        assertThat(rig.bench.sceneProblems())
                .map(Message::text)
                .singleElement()
                .asString()
                .contains("limit of 500,000 entities in the scene");
    }

    private Rig scene() {
        return Train.open(Rig.writeScene(project));
    }

    private void writeLevels(int levels, int instances, String innermost) throws IOException {
        Files.writeString(
                project.resolve(file(1)),
                ("{'format': 1, 'entities': [{'id': 'top'" + innermost + "}]}").replace('\'', '"'));
        for (int level = 2; level <= levels; level++) {
            Files.writeString(project.resolve(file(level)), instances(2, file(level - 1), instances));
        }
    }

    /** Their base has only the top entity, so each takes all the other members from the file. */
    private static String instances(int format, String inner, int count) {
        String linked = IntStream.range(0, count)
                .mapToObj(i -> ", {'id': 'i" + i + "', 'parent': 'top', 'prefab': {'file': '" + inner
                        + "', 'member': 'top', 'instance': 'i" + i + "'}}")
                .collect(Collectors.joining());
        return ("{'format': " + format + ", 'prefabs': {'" + inner + "': [{'id': 'top'}]}, 'entities': [{'id': 'top'}"
                        + linked + "]}")
                .replace('\'', '"');
    }

    private static String file(int level) {
        return "Level" + level + Project.PREFAB_ENDING;
    }
}
