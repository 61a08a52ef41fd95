package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.interchange.Maps;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.Collections;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LimitsTest {
    @TempDir
    Path folder;

    @Test
    void aHugeFileIsRefusedUnread() throws IOException {
        Path file = folder.resolve("huge.scene.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(Limits.TEXT_BYTES + 1L);
        }
        assertRefused(() -> SceneFile.read(file), "larger than the limit of 128 MB");
    }

    @Test
    void entitiesAreCountedBeforeAnyIsRead() {
        assertRefused(() -> SceneFile.parse(scene("{},".repeat(Limits.ENTITIES + 1))), "limit of 500,000 entities");
    }

    @Test
    void onlyTheItemsOfTheNamedListCount() {
        JsonText text = new JsonText("{\"a\": [1, 2, 3, 4], \"list\": [{\"b\": [1, 2, 3]}, [4, 5], 6]}", null);
        text.requireAtMost(3, "list");
        assertRefused(() -> text.requireAtMost(2, "list"), "limit of 2 list");
    }

    @Test
    void scatteredTilesCountByTheirChunksInAllLayers() {
        String rows = list(Cells.MAX_CHUNKS / 2 + 1, i -> "\"0," + i * 16 + "\": \"1\"");
        String layers = list(2, i -> "{\"id\": \"" + i + "\", \"tiles\": {\"rows\": {" + rows + "}}}");
        assertRefused(() -> SceneFile.parse(scene(layers)), "limit of 65,536 chunks");
    }

    @Test
    void anEntityHasOnlySoManyScripts() {
        String scripts = list(Limits.SCRIPTS_ON_AN_ENTITY + 1, i -> "{\"class\": \"A\"}");
        assertRefused(
                () -> SceneFile.parse(scene("{\"id\": \"a\", \"scripts\": [" + scripts + "]}")),
                "limit of 256 scripts");
    }

    @Test
    void aMapHasOnlySoManyElements() {
        Path map = folder.resolve("huge.tmx");
        SafeFile.write(map, "<map>" + "<a/>".repeat(1_000_001) + "</map>");
        assertRefused(() -> Maps.plan(map, folder), "limit of 1000000 elements");
    }

    @Test
    void aMapsObjectsAreCountedBeforeAnyIsConverted() {
        Path map = folder.resolve("huge.tmj");
        SafeFile.write(map, "{\"layers\": [{\"objects\": [" + "{},".repeat(Limits.ENTITIES + 1) + "]}]}");
        assertRefused(() -> Maps.plan(map, folder), "limit of 500,000 objects");
    }

    @Test
    void aFloodOfUnknownKeysIsKeptButNotListed() {
        SceneFile file = SceneFile.parse(scene("{\"id\": \"a\", " + list(5_000, i -> "\"key" + i + "\": 0") + "}"));
        assertThat(file.warnings()).hasSize(100);
        assertThat(SceneWriter.write(file.content())).contains("\"key4999\": 0");
    }

    @Test
    void aSceneThatCouldNotBeOpenedAgainIsNotSaved() {
        Snapshot crowd = new Snapshot(
                Snapshot.EMPTY.root(), Collections.nCopies(Limits.ENTITIES + 1, EntityData.named("a", "")));
        assertRefused(() -> SceneWriter.write(crowd), "too large for a file");

        Rig rig = Rig.of(folder, Rig.entity("A", ""));
        String saved = TextFile.read(rig.bench.document().file());
        int depth = Limits.JSON_DEPTH - 2;
        rig.run("set A.properties {\"deep\": " + "[".repeat(depth) + "]".repeat(depth) + "}");
        assertRefused(() -> rig.run("save"), "nested more than 200 levels");
        assertThat(rig.bench.document().file()).hasContent(saved);
    }

    private static void assertRefused(ThrowingCallable work, String why) {
        assertThatThrownBy(work).isInstanceOf(BadInput.class).hasMessageContaining(why);
    }

    private static String list(int count, IntFunction<String> item) {
        return IntStream.range(0, count).mapToObj(item).collect(Collectors.joining(","));
    }

    private static String scene(String entities) {
        return "{\"format\": 1, \"entities\": [" + entities + "]}";
    }
}
