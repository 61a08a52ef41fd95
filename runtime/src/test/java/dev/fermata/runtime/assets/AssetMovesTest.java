package dev.fermata.runtime.assets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.levels.PlacedLevel;
import dev.fermata.runtime.levels.WorldFile;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.links.UseSearch;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.text.TestFonts;
import dev.fermata.runtime.tiles.StampFile;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssetMovesTest {
    private AssetRig project;
    private Rig rig;

    @BeforeEach
    void open(@TempDir Path home) {
        project = new AssetRig(home);
        rig = project.rig;
    }

    @Test
    void aRenameChangesOnlyThePathsAndUndoRestoresEveryByte() {
        project.write("one.scene.json", AssetRig.SCENE.replace("./art", "art"));
        rig.bench.openProject().refresh();
        project.record();
        Map<String, String> before = project.disk();
        String scene = project.read("one.scene.json");

        project.move(project.paths.renaming("art/hero.png", "Zoë"), false);
        assertThat(project.read("one.scene.json"))
                .isEqualTo(scene.replace("\"image\": \"art/hero", "\"image\": \"art/Zoë")
                        .replace("\"portrait\": \"art/hero", "\"portrait\": \"art/Zoë"));
        assertThat(List.of("two.scene.json", "Coin.prefab.json", "art/ground.tileset.json", "runs/all.recording.json"))
                .allSatisfy(file ->
                        assertThat(project.read(file)).contains("art/Zoë.png").doesNotContain("hero.png"));
        assertThat(project.root.resolve("art/Zoë.png.sheet.json")).exists();
        assertThat(project.faultsOf("runs/all.recording.json")).isEmpty();
        assertThat(rig.bench.document().isUnsaved()).isFalse();
        Map<String, String> after = project.disk();

        rig.run("undo; expect Hero.sprite.image == \"art/hero.png\"");
        assertThat(project.disk()).isEqualTo(before);
        rig.run("redo; expect Hero.sprite.image == \"art/Zoë.png\"");
        assertThat(project.disk()).isEqualTo(after);
        assertThat(rig.said(Message.Level.FAILURE)).isEmpty();
    }

    @Test
    void aMoveThatFailsAtEachOperationInTurnLosesNothing() {
        rig.run("set Hero.transform.x 7");
        Map<String, String> before = project.disk();
        String unsaved = rig.text();
        Relocation relocation = project.paths.moving(List.of("art/hero.png", "one.scene.json"), "new/place");
        int failures = 0;
        for (; ; failures++) {
            project.operationsLeft = failures;
            try {
                project.move(relocation, true);
                break;
            } catch (BadInput failed) {
                assertThat(failed).hasMessageContaining("the disk is full; nothing was changed");
            }
            rig.bench.openProject().refresh();
            assertThat(project.disk())
                    .as("after failing operation %d", failures)
                    .isEqualTo(before);
            assertThat(rig.text()).isEqualTo(unsaved);
            assertThat(rig.bench.document().hasConflict()).isFalse();
        }
        // Two folders and three files are placed, and each of five files is saved in five stages.
        assertThat(failures).isEqualTo(2 + 3 + 5 * 5);
        assertThat(project.read("fermata.json")).contains("new/place/one.scene.json");

        Map<String, String> after = project.disk();
        project.operationsLeft = 9;
        rig.bench.editable().edits().undo();
        assertThatThrownBy(project::finish).isInstanceOf(BadInput.class);
        assertThat(project.disk()).isEqualTo(after);
        assertThat(rig.bench.editable().edits().latest().orElseThrow().label()).isEqualTo("Move 2 items");
    }

    @Test
    void anUndoIsPlannedInTheBackgroundAndKeepsItsStepUntilItIsCarriedOut() {
        project.move(project.paths.renaming("art/hero.png", "fox"), true);
        EditLog log = rig.bench.editable().edits();
        Map<String, String> renamed = project.disk();

        log.undo();
        assertThat(rig.bench.document().tasks().label()).contains("Undo Rename hero.png");
        rig.bench.document().tasks().cancel();
        log.undo();
        rig.edit(gesture -> gesture.write(new Address.OfEntity("ground"), null));
        project.finish();
        assertThat(rig.said(Message.Level.WARNING)).anyMatch(text -> text.contains("another edit came in between"));
        assertThat(project.disk()).isEqualTo(renamed);

        log.undo();
        log.undo();
        log.undo();
        project.write(
                "two.scene.json", "{'format': 1, 'entities': [{'id': 'later', 'sprite': {'image': 'art/fox.png'}}]}");
        project.finish();
        project.finish();
        assertThat(project.read("two.scene.json")).contains("later", "art/hero.png");
        assertThat(log.latest()).isEmpty();
    }

    @Test
    void anOpenSceneKeepsItsUnsavedEditsAndItsUndoUnderTheNewNames() {
        Document other =
                new Document(rig.bench.openProject(), ParsedScene.read(project.root.resolve("two.scene.json")));
        Document tileset = new Document(
                rig.bench.openProject(), ParsedScene.readDocument(project.root.resolve("art/ground.tileset.json")));
        EditLog log = other.editable().edits();
        log.perform("Delete", gesture -> gesture.write(new Address.OfEntity("a"), null));
        rig.edit(gesture -> rig.bench.prefabEdits().place(gesture, "Coin.prefab.json", Vec2.ZERO, rig.node("")));

        project.move(
                project.paths.moving(List.of("art", "art/hero.png", "Coin.prefab.json", "two.scene.json"), "all"),
                true);
        assertThat(other.file()).isEqualTo(project.root.resolve("all/two.scene.json"));
        assertThat(other.isUnsaved()).isTrue();
        assertThat(other.hasConflict()).isFalse();
        assertThat(tileset.text()).contains("all/art/hero.png");
        assertThat(tileset.isUnsaved()).isFalse();
        assertThat(project.read("grass.rules.json")).doesNotContain("\"art/");
        log.undo();
        assertThat(other.text()).contains("all/art/hero.png");
        assertThat(other.isUnsaved()).isFalse();

        assertThat(rig.text())
                .contains("\"all/Coin.prefab.json\": [", "all/two.scene.json")
                .doesNotContain("\"Coin.prefab");
        rig.run("save; undo");
        assertThat(project.read("one.scene.json"))
                .contains("\"Coin.prefab.json\": [")
                .doesNotContain("all/");
        assertThat(rig.bench.document().isUnsaved()).isFalse();
    }

    @Test
    void aPausedPlayGoesOnWithTheOldNamesAndItsEditsAreKeptWithTheNew() {
        rig.run("play; step 2; set Hero.sprite.image \"\"; set Hero.Door.next \"./two.scene.json\"; undo; undo");
        rig.edit(gesture -> gesture.write(rig.node("ground"), Components.SPRITE, Sprite.of("art/hero.png")));
        rig.run("step");
        String checksum = rig.ask("checksum");

        project.move(
                project.paths.moving(List.of("art", "Coin.prefab.json", "one.scene.json", "two.scene.json"), "all"),
                false);
        assertThat(rig.said(Message.Level.WARNING))
                .anyMatch(text -> text.contains("Door.java:7") && text.contains("names the old path"));
        assertThat(rig.ask("checksum")).isEqualTo(checksum);
        assertThat(rig.bench.editable().edits().latest().orElseThrow().label()).isEqualTo("Move 4 items");
        assertThat(rig.bench.openProject().assets().images().problem("art/hero.png"))
                .isEmpty();
        rig.run("back 3; retake; step 3; expect exists(Coin); step 6; expect not exists(Hero); stop keep");
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
        assertThat(rig.said(Message.Level.FAILURE)).isEmpty();
        assertThat(rig.ask("get Ground.sprite.image")).isEqualTo("all/art/hero.png");
        assertThat(rig.bench.project().resolve("art/hero.png")).doesNotExist();

        rig.run("undo; undo");
        assertThat(rig.bench.document().file()).isEqualTo(project.root.resolve("one.scene.json"));
    }

    @Test
    void nestedPrefabsFollowAMoveAndSoDoesAnApplyInThePause() {
        rig.edit(gesture -> rig.bench.prefabEdits().place(gesture, "Coin.prefab.json", Vec2.ZERO, rig.node("ground")));
        rig.edit(gesture ->
                rig.bench.prefabEdits().make(gesture, List.of(rig.node("ground")), "Pile.prefab.json", "Pile"));
        rig.run("save; play; step");

        project.move(project.paths.moving(List.of("art", "Coin.prefab.json", "Pile.prefab.json"), "all"), true);
        rig.run("set Coin.transform.x 9");
        rig.edit(gesture -> rig.bench.prefabEdits().apply(gesture, rig.node("ground")));
        rig.run("stop; save");
        assertThat(project.root.resolve("Pile.prefab.json")).doesNotExist();
        assertThat(project.read("all/Pile.prefab.json")).contains("\"all/Coin.prefab.json\"", "\"x\": 9");
        assertThat(ProjectCheck.warnings(project.root))
                .extracting(Message::text)
                .allMatch(text -> !text.contains("can't be read"));
        assertThat(rig.bench.editable().world().named("Coin")).hasSize(1);
    }

    @Test
    void aRecordingIsRenewedOnlyIfItPassedBeforeAndStillCan() {
        project.record();
        project.write(
                "runs/bad.recording.json",
                project.read("runs/all.recording.json").replace("\"seed\": 0", "\"seed\": 5"));
        Relocation coin = project.paths.renaming("Coin.prefab.json", "Gem");
        assertThat(project.moves.literalsNaming(coin))
                .singleElement()
                .extracting(Message::line)
                .isEqualTo(7);

        project.move(coin, false);
        assertThat(rig.said(Message.Level.WARNING))
                .anyMatch(text -> text.contains("all.recording.json") && text.contains("it now fails"))
                .anyMatch(text -> text.contains("bad.recording.json") && text.contains("it failed before"));
        rig.run("undo");

        project.move(project.paths.moving(List.of("Coin.prefab.json", "two.scene.json", "runs"), "deep/down"), true);
        assertThat(project.read("scripts/Door.java"))
                .contains("spawn(\"deep/down/Coin.prefab.json\"", "// \"Coin.prefab");
        assertThat(project.faultsOf("deep/down/runs/all.recording.json")).isEmpty();
        assertThat(project.faultsOf("deep/down/runs/bad.recording.json")).isNotEmpty();
    }

    @Test
    void undoingARelinkSparesWhatUsedTheNewFileAllAlong() {
        project.write(
                "two.scene.json",
                "{'format': 1, 'entities': [{'id': 'a', 'sprite': {'image': 'gone.png'}}, {'id': 'b', 'sprite': {'image': 'art/hero.png'}}]}");
        Map<String, String> before = project.disk();
        project.moves.relink(Relocation.of("gone.png", "art/hero.png"));
        project.finish();
        assertThat(project.read("two.scene.json")).doesNotContain("gone.png");
        rig.run("undo");
        assertThat(project.disk()).isEqualTo(before);
        assertThat(rig.text()).doesNotContain("gone.png");
    }

    @Test
    void whatCannotBeDoneSafelyIsRefused() {
        project.write("inner/fermata.json", "{}");
        AssetPaths paths = project.paths;
        Map<String, ThrowingCallable> refused = Map.of(
                "exists already", () -> paths.renaming("one.scene.json", "two"),
                "scene.json exists already", () -> paths.renaming("one.scene.json", "TWO"),
                "Windows reserves", () -> paths.renaming("art", "nul"),
                "A name can't", () -> paths.moving(List.of("art"), "../out"),
                "into itself", () -> paths.moving(List.of("art"), "art/more"),
                "another project", () -> paths.moving(List.of("art"), "inner"),
                "must stay where", () -> paths.renaming("scripts", "code"),
                "must stay under scripts/", () -> paths.moving(List.of("scripts/Door.java"), "art"),
                "name of its class", () -> paths.renaming("scripts/Door.java", "Gate"));
        refused.forEach((reason, attempt) -> assertThatThrownBy(attempt).hasMessageContaining(reason));

        project.write("broken.scene.json", "{ hero.png");
        Map<String, String> before = project.disk();
        assertThatThrownBy(() -> project.move(paths.renaming("art/hero.png", "x"), true))
                .hasMessageContainingAll("broken.scene.json:1", "nothing is changed");
        assertThat(project.disk()).isEqualTo(before);
    }

    @Test
    void theWorldAndTheStampsStayWhereFermataLooksForThem() {
        for (String file : List.of(WorldMap.FILE, StampFile.PATH)) {
            project.write(file, "{'format': 1}");
            assertThatThrownBy(() -> project.paths.renaming(file, "old")).hasMessageContaining("must stay where");
        }
    }

    @Test
    void usesAreFoundInEveryKindOfFile() {
        UseSearch search = new UseSearch(rig.bench.openProject().links(), Map.of());
        assertThat(search.find(List.of("art/hero.png")).stream()
                        .map(use -> use.show(project.root).replace('\\', '/')))
                .containsExactlyInAnyOrder(
                        "Coin.prefab.json:1: Coin.sprite.image: \"art/hero.png\"",
                        "art/ground.tileset.json:1: image: \"art/hero.png\"",
                        "one.scene.json:5: Hero.sprite.image: \"art/hero.png\"",
                        "one.scene.json:6: Hero.properties: \"art/hero.png\"",
                        "one.scene.json:7: Hero.Door.skins: \"./art/hero.png\"",
                        "two.scene.json:1: @a.sprite.image: \"art/hero.png\"");
        assertThat(search.find(List.of("scripts/Door.java")))
                .extracting(Message::entity)
                .containsExactly("hero");
        assertThat(search.find(List.of("Coin.prefab.json", "one.scene.json")))
                .extracting(use -> Folders.name(use.file()))
                .containsExactly("fermata.json", "Door.java");
    }

    @Test
    void deletingGoesToTheTrashAndEachStepUndoes() {
        Map<String, String> before = project.disk();
        project.edits.createFolder("art", "more");
        assertThat(project.edits.duplicate(List.of("art/hero.png", "scripts/Door.java")))
                .containsExactly("art/hero-2.png", "scripts/Door2.java");
        assertThat(project.root.resolve("art/hero-2.png.sheet.json")).exists();
        assertThat(project.read("scripts/Door2.java")).contains("class Door2 ");

        Map<String, String> copied = project.disk();
        project.operationsLeft = 10;
        assertThatThrownBy(() -> project.edits.delete(List.of("art/hero.png"))).isInstanceOf(BadInput.class);
        assertThat(project.disk()).isEqualTo(copied);

        project.edits.delete(List.of("art/hero.png"));
        assertThat(project.root.resolve("art/hero.png.sheet.json")).doesNotExist();
        assertThat(project.trashFolder.resolve("files/hero.png")).exists();
        assertThat(project.trashFolder.resolve("info/hero.png.trashinfo"))
                .content()
                .contains("/game/art/hero.png\n");
        rig.run("undo");
        assertThat(Folders.files(project.trashFolder)).isEmpty();
        rig.run("undo; undo");
        assertThat(project.disk()).isEqualTo(before);
        rig.run("redo; redo");
        assertThat(project.disk()).isEqualTo(copied);
    }

    @Test
    void twoMovesWithTheSameLabelAreBothCarriedOut() {
        project.moves.move(project.paths.moving(List.of("one.scene.json", "two.scene.json"), "levels"), false);
        project.moves.move(project.paths.moving(List.of("art/hero.png", "Coin.prefab.json"), "things"), false);
        IntStream.range(0, 3).forEach(unused -> project.finish());

        assertThat(project.read("levels/two.scene.json")).contains("things/hero.png");
        assertThat(project.root.resolve("things/Coin.prefab.json")).exists();
    }

    @Test
    void theWorldAndItsStepsOfUndoFollowARenamedScene() {
        WorldFile file = rig.bench.openProject().worldFile();
        PlacedLevel level = new PlacedLevel("two.scene.json", "", 5, 0, 10, 10, Vec2.ZERO);
        file.replace(List.of(), List.of(level));
        Supplier<List<PlacedLevel>> tracked = file.track(List.of(level));
        project.move(Relocation.of("two.scene.json", "levels/cave.scene.json"), true);
        assertThat(file.get().orElseThrow().levels())
                .containsExactly(level.withScene("levels/cave.scene.json"))
                .isEqualTo(tracked.get());
    }

    @Test
    void aFontAndTheIconKeepTheirUsesAndARecordingThatMeasuresStillReplays() {
        TestFonts.trueType(project.root.resolve("art/plain.ttf"));
        project.write("fermata.json", "{'format': 1, 'icon': 'art/hero.png'}");
        project.write(
                "two.scene.json",
                "{'format': 1, 'entities': [{'id': 'a', 'button': {}, 'text': {'font': 'art/plain.ttf'}}]}");
        rig.bench.openProject().refresh();
        project.record();

        project.move(project.paths.renaming("art", "look"), false);
        assertThat(rig.bench.project().settings().window().icon()).isEqualTo("look/hero.png");
        assertThat(List.of("two.scene.json", "runs/all.recording.json"))
                .allSatisfy(file -> assertThat(project.read(file)).contains("look/plain.ttf"));
        assertThat(project.faultsOf("runs/all.recording.json")).isEmpty();
    }
}
