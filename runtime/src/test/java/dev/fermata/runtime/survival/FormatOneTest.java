package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.cells.CellsType;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.ProjectSettings;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.ComponentRegistry;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * The files in {@code resources/format1} use every feature of format 1. Every later version must open them, whole.
 * <b>Never regenerate or edit them:</b> they stand for users' files, so a failure here is mended in the reader. A new
 * format gets a folder of its own beside them.
 */
class FormatOneTest {
    private Path project;

    @BeforeEach
    void copy(@TempDir Path scratch) {
        project = Fixtures.copy("format1", scratch);
    }

    @Test
    void theFixturesAreAsTheyWereFirstWritten() throws IOException {
        CRC32 sum = new CRC32();
        for (String name : Folders.files(project).stream()
                .map(new Project(project)::relative)
                .filter(name -> name.endsWith(".json"))
                .sorted()
                .toList()) {
            sum.update(Files.readAllBytes(project.resolve(name)));
        }
        assertThat(sum.getValue()).isEqualTo(3888748922L);
    }

    @Test
    void theProjectOpensWithItsAssetsAndScripts() {
        Rig rig = new Rig(Project.sceneFor(project));
        assertThat(rig.bench.sceneProblems())
                .map(Message::text)
                .singleElement()
                .asString()
                .contains("somebodysPlugin");
        assertThat(rig.bench.scriptProblems()).isEmpty();
        rig.run(
                "play; step; expect entities == 15 and Hero.Pilot.big == 9007199254740993 and Hero.Pilot.motto == 'Onward'");
        rig.run("expect Lamp/Bulb.shape.radius == 9");
        assertThat(rig.ask("tile Ground 4 0")).isEqualTo("0hvd");
        assertThat(rig.ask("tile Ground 20 -17")).isEqualTo("1:7");
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();

        ProjectSettings settings = rig.bench.settings();
        assertThat(settings.main()).isEqualTo("level.scene.json");
        assertThat(settings.historyMegabytes()).isEqualTo(64);
        assertThat(settings.scriptSeconds()).isEqualTo(30);
        assertThat(settings.input())
                .containsEntry("fire", List.of("F", "Mouse Left", "Pad X", "Right Trigger"))
                .containsEntry("dash", List.of("Shift"));
    }

    @Test
    void scenesAndPrefabsLoseNothing() {
        for (String name : List.of("level.scene.json", "prefabs/Lamp.prefab.json")) {
            assertWhole(
                    name,
                    SceneWriter.write(SceneFile.read(project.resolve(name)).content()));
        }
    }

    @Test
    void tilesetsAndSheetsLoseNothing() {
        for (String name : List.of("tilesets/ground.tileset.json", "tilesets/things.tileset.json")) {
            assertWhole(name, Tileset.read(project.resolve(name)).text());
        }
        assertThat(SpriteSheet.of(project.resolve("images/sheet.png"))).contains(new SpriteSheet(16, 15, 1, 2));
    }

    /** Files leave defaults out, so those are part of the format. */
    @Test
    void whatAFileLeavesOutMeansWhatItDid() {
        Fields defaults =
                (Fields) TextFile.json(project.resolve("defaults.json")).parse();

        defaults.forEach((key, fields) -> assertHolds(
                key,
                new JsonText(
                                JsonWriter.line(ComponentRegistry.named(key)
                                        .orElseThrow()
                                        .defaults()),
                                null)
                        .parse(),
                fields));
    }

    @Test
    void theRecordingLosesNothingAndReachesItsGoals() {
        Recording recording = RecordingFile.read(project.resolve("run.recording.json"));
        RecordingFile.write(project.resolve("copy.recording.json"), recording);
        assertWhole("run.recording.json", TextFile.read(project.resolve("copy.recording.json")));
        assertThat(recording.goals()).hasSize(4);
        Replay replay = Replay.of(recording, Replay.compile(recording.scene()), () -> 0);
        assertThat(replay.faults(false)).isEmpty();
    }

    private void assertWhole(String name, String writtenAgain) {
        Fields stored = (Fields) TextFile.json(project.resolve(name)).parse();
        assertHolds(name, new JsonText(writtenAgain, null).parse(), stored.with("format", null));
    }

    /** A later version may write more than was stored, but no less. */
    private static void assertHolds(String path, Value actual, Value stored) {
        if (path.endsWith(".rows")) {
            assertThat(new CellsType().check(actual)).as(path).isEqualTo(new CellsType().check(stored));
        } else if (stored instanceof Fields fields && actual instanceof Fields found) {
            fields.forEach((name, value) -> assertHolds(path + "." + name, found.getOr(name, Value.NONE), value));
        } else if (stored instanceof Value.Items list && actual instanceof Value.Items found) {
            assertThat(found.items()).as(path).hasSameSizeAs(list.items());
            for (int i = 0; i < list.items().size(); i++) {
                assertHolds(path + "." + i, found.items().get(i), list.items().get(i));
            }
        } else {
            assertThat(actual).as(path).isEqualTo(stored);
        }
    }
}
