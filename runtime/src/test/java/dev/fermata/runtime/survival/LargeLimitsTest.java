package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Game;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.interchange.Maps;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.value.Limits;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The limits that take too long to reach for each build. They run with {@code -Dfermata.large}. */
@EnabledIfSystemProperty(named = "fermata.large", matches = ".*")
class LargeLimitsTest {
    @TempDir
    Path folder;

    @Test
    void valuesAreCountedBeforeAnyIsKept() throws IOException {
        Path file = folder.resolve("huge.scene.json");
        try (Writer out = Files.newBufferedWriter(file)) {
            out.write("{\"format\": 1, \"odd\": [0");
            for (int i = 0; i < Limits.JSON_VALUES; i++) {
                out.write(",0");
            }
            out.write("]}");
        }
        assertRefused(() -> SceneFile.read(file), "limit of 40,000,000 values");
    }

    @Test
    void aGameHoldsOnlySoManyEntities() {
        SafeFile.write(folder.resolve("a.prefab.json"), "{\"format\": 1, \"entities\": [{\"id\": \"a\"}]}");
        String[] crowd =
                IntStream.range(0, 250_000).mapToObj(i -> "{'id': '" + i + "'}").toArray(String[]::new);
        Game game = Rig.of(folder, crowd).run("play").game();
        assertRefused(() -> game.spawn("a.prefab.json", 0, 0), "a game may hold 250,000");
    }

    @Test
    void anExportTakesOnlySoManyTilesFromRules() {
        Path scene = Fixtures.copy("rules", folder).resolve("level.scene.json");
        String block = String.join(" / ", Collections.nCopies(8, "0 0 0 0 0 0 0 0"));
        SafeFile.write(folder.resolve("cave.rules.json"), """
                {"format": 1, "values": "values.tileset.json", "tileset": "art.tileset.json",
                 "rules": [{"pattern": ["?"], "tiles": ["%s"], "stop": false}]}""".formatted(block));
        SafeFile.write(
                scene,
                TextFile.read(scene).replace("\"columns\": 10, \"rows\": 6", "\"columns\": 4096, \"rows\": 4096"));
        assertRefused(() -> Maps.export(scene, folder.resolve("a.tmx")), "limit of 4000000 tiles");
    }

    @Test
    void aListingEndsInAHugeFolder() throws IOException {
        for (int i = 0; i < 30_000; i++) {
            Files.createFile(
                    Files.createDirectories(folder.resolve("d" + i / 100)).resolve("f" + i));
        }
        assertThat(Folders.files(folder)).hasSizeBetween(19_000, 21_000);
    }

    private static void assertRefused(ThrowingCallable work, String why) {
        assertThatThrownBy(work).isInstanceOf(BadInput.class).hasMessageContaining(why);
    }
}
