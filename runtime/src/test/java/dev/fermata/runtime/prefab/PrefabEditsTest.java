package dev.fermata.runtime.prefab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PrefabEditsTest {
    private static final String FILE = "prefabs/Cart.prefab.json";

    @TempDir
    Path project;

    private Rig rig;

    @BeforeEach
    void makeAndPlace() {
        rig = Rig.of(
                project,
                Rig.entity(
                        "Cart",
                        "'transform': {'x': 10}, 'shape': {}, 'properties': {'wheel': {'@entity': 'wheel'}}",
                        "Spinner"),
                Rig.entity("Wheel", "'parent': 'cart', 'transform': {'y': 5}"));
        rig.edit(gesture -> rig.bench.prefabEdits().make(gesture, List.of(rig.node("cart")), FILE, "Cart"));
        rig.edit(gesture -> rig.bench.prefabEdits().place(gesture, FILE, new Vec2(200, 0), rig.node("")));
        rig.run("set \"Cart 2\".name Copy");
    }

    @Test
    void anInstanceHasItsOwnPlaceAndItsOwnInnerReferences() {
        rig.run("expect Copy/Wheel.world.x == 200 and Cart.transform.x == 10");
        assertThat(rig.ask("get Copy.properties.wheel"))
                .isEqualTo("@" + copy().children().get(0).id());
        assertThat(rig.bench.prefabEdits().original(copy())).contains(copy().data());
    }

    @Test
    void applyingReachesOtherInstancesExceptWhereTheyOverrideAndUndoRestoresTheFile() throws IOException {
        String file = Files.readString(project.resolve(FILE));
        rig.run(
                "set Copy.shape.width 1; set Cart.shape.width 2; set Cart.shape.height 3; set Cart.Spinner.speed 4; destroy @wheel");
        rig.edit(gesture ->
                rig.bench.entityEdits().insert(gesture, List.of(EntityData.named("new", "Flag")), rig.node("cart")));
        rig.edit(gesture -> rig.bench.prefabEdits().apply(gesture, rig.node("cart")));
        rig.run(
                "expect Copy.shape.width == 1 and Copy.shape.height == 3 and Copy.Spinner.speed == 4 and Copy.transform.x == 200");
        rig.run(
                "expect exists(Copy/Flag) and not exists(Copy/Wheel) and entities == 4; undo; expect exists(Copy/Wheel) and Copy.shape.height == 32");
        assertThat(project.resolve(FILE)).hasContent(file);
    }

    @Test
    void revertingDropsOverridesAndBringsMembersBack() {
        rig.run("set Copy.shape.width 1; set Copy.Spinner.speed 4; destroy Copy/Wheel");
        rig.edit(gesture -> rig.bench.prefabEdits().revert(gesture, copy()));
        rig.run("expect Copy.shape.width == 32 and Copy/Wheel.world.x == 200");
        assertThat(copy().scripts().entries().get(0).fields().isEmpty()).isTrue();
    }

    @Test
    void aChangeToTheFileReachesOpenAndClosedScenes() {
        rig.run("set Copy/Wheel.transform.y 6; save");
        new Rig(project.resolve(FILE)).run("set Wheel.transform.y 50; set Wheel.transform.x 9; save");
        rig.bench.openProject().refresh();
        for (Rig each : List.of(rig, new Rig(rig.bench.document().file()))) {
            each.run(
                    "expect Cart/Wheel.transform.y == 50 and Copy/Wheel.transform.y == 6 and Copy/Wheel.transform.x == 9");
        }
    }

    @Test
    void applyingInPauseTakesTheTuningAndNothingThatTheGameDid() throws IOException {
        rig.run("play; step 10; set Cart.shape.width 2");
        rig.edit(gesture -> rig.bench.prefabEdits().apply(gesture, rig.node("cart")));
        rig.run(
                "expect Copy.shape.width == 2 and Copy.transform.rotation ~ 30; stop; expect Copy.shape.width == 2 and Cart.shape.width == 2");
        assertThat(Files.readString(project.resolve(FILE)))
                .contains("\"width\": 2")
                .doesNotContain("rotation");
        assertThat(rig.bench.playMode().pendingEdits().all()).isEmpty();
        rig.run("undo; expect Copy.shape.width == 32");
        assertThat(Files.readString(project.resolve(FILE))).doesNotContain("width");
    }

    @Test
    void aSceneWhosePrefabIsGoneOpensWholeAndSavesTheSame() throws IOException {
        String saved = rig.run("save").text();
        Files.delete(project.resolve(FILE));
        Rig reopened = new Rig(rig.bench.document().file());
        assertThat(reopened.text()).isEqualTo(saved);
        assertThat(reopened.bench.sceneProblems())
                .map(reopened::show)
                .singleElement()
                .asString()
                .startsWith(FILE + ": warning: can't be read");
    }

    @Test
    void severalEntitiesGetAParentAndStayWhereTheyAre() {
        rig.edit(gesture -> rig.bench
                .prefabEdits()
                .make(gesture, List.of(rig.node("cart"), copy()), "prefabs/Train.prefab.json", "Train"));
        rig.run("expect Train/Cart.world.x == 10 and Train/Copy.world.x == 200 and Train.transform.x == 105");
        assertThat(rig.bench.prefabs().read("prefabs/Train.prefab.json").members())
                .hasSize(5);
    }

    @Test
    void undoingAnOverrideGivesWhatThePrefabHasNow() {
        rig.run("set Copy.shape.width 1");
        changeFile("set Cart.shape.width 64");

        rig.run("undo; expect Copy.shape.width == 64 and Cart.shape.width == 64");
        assertThat(rig.bench.prefabEdits().original(copy())).contains(copy().data());
        rig.run("redo; expect Copy.shape.width == 1 and Cart.shape.width == 64");
    }

    @Test
    void anInstanceThatUndoOrRedoBringsBackIsUpToDate() {
        rig.run("destroy Copy");
        changeFile("set Wheel.transform.y 50");
        rig.run("undo; expect Copy/Wheel.transform.y == 50; undo; undo; expect entities == 2");

        changeFile("destroy Wheel; set Cart.shape.width 64");

        rig.run("redo; redo; expect Copy.shape.width == 64 and entities == 2");
    }

    @Test
    void anEditOfAMemberThatTheFileAddedIsRedoneFromBeforeThat() {
        Rig prefab = new Rig(project.resolve(FILE));
        prefab.edit(gesture -> prefab.bench
                .entityEdits()
                .insert(gesture, List.of(EntityData.named("new", "Flag")), prefab.node("cart")));
        prefab.run("save");
        rig.bench.openProject().refresh();
        String edited = rig.run("set Copy/Flag.transform.x 3").text();

        rig.run("undo; undo; undo; expect exists(Cart/Flag) and entities == 3; redo; redo; redo");

        assertThat(rig.text()).isEqualTo(edited);
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
    }

    @Test
    void undoingAnApplyLeavesAFileThatHasChangedSince() throws IOException {
        apply("set Cart.shape.width 2");
        changeFile("set Cart.shape.height 9");
        String changed = Files.readString(project.resolve(FILE));

        rig.run("undo; expect Copy.shape.height == 9");

        assertThat(project.resolve(FILE)).hasContent(changed);
        assertThat(rig.said(Message.Level.WARNING))
                .containsExactly(FILE + ": warning: it has changed since that edit, so it stays as it is");
    }

    @Test
    void stopLeavesAFileThatHasChangedSinceAnApplyInThePlay() {
        apply("play; set Cart.shape.width 2");
        changeFile("set Cart.shape.height 9");

        rig.run("stop; expect Copy.shape.width == 2 and Copy.shape.height == 9");
    }

    @Test
    void anApplyInAPlayReachesRunningScriptsExceptWhereTheyWereEdited() {
        apply("play; step; set Cart.Spinner.speed 4");
        rig.run("expect Copy.Spinner.speed == 4");
        apply("set Cart.Spinner.speed 5");
        rig.run("expect Copy.Spinner.speed == 5");

        apply("set Copy.Spinner.speed 7; set Cart.Spinner.speed 6");
        rig.run("expect Copy.Spinner.speed == 7");
    }

    @Test
    void severalAppliesAreUndoneInTurn() throws IOException {
        String file = Files.readString(project.resolve(FILE));
        apply("set Cart.shape.width 2");
        apply("play; destroy @wheel");
        apply("stop; set Cart.Spinner.speed 4");

        rig.run("undo; undo; undo; undo");

        assertThat(project.resolve(FILE)).hasContent(file);
    }

    private void apply(String commands) {
        rig.run(commands).edit(gesture -> rig.bench.prefabEdits().apply(gesture, rig.node("cart")));
    }

    private void changeFile(String commands) {
        new Rig(project.resolve(FILE)).run(commands + "; save");
        rig.bench.openProject().refresh();
    }

    private EntityNode copy() {
        return new EntityName(List.of("Copy"), false)
                .require(rig.bench.editable().world());
    }
}
