package dev.fermata.runtime.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.document.Recovery;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.TileRig;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import java.nio.file.Path;
import java.util.List;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A play goes on while a prefab or a tileset is edited as another document of its project. */
class FileChangesTest {
    private static final String SHOT = "prefabs/Shot.prefab.json";

    @TempDir
    Path project;

    @Test
    void anEditOfATilesetIsAHandEditOfItsFrame() {
        Rig rig = ballOnTheGround().run("step 40");
        double resting = rig.worldPosition("ball").y();
        Rig tileset = open(rig, TileRig.FILE);

        rig.run("step 5");
        removeCollision(tileset);
        rig.bench.settle();
        tileset.run("save");
        long fallen = rig.run("step 30").play().history().checksum();

        assertThat(rig.worldPosition("ball").y()).isGreaterThan(resting + 50);
        assertThat(rig.play().editable().edits().timeline().frames()).containsExactly(45L);
        assertThat(shownCollision(rig.run("goto 44"))).isEqualTo(TileInfo.Collision.SOLID);
        assertThat(shownCollision(rig.run("goto 45"))).isEqualTo(TileInfo.Collision.NONE);
        assertThat(rig.run("goto 0; retake").play().history().checksum()).isEqualTo(fallen);
        assertThat(rig.bench.playMode().pendingEdits().includingCurrentPlay()).isEmpty();

        rig.run("goto 45; undo").bench.openProject().refresh();
        assertThat(rig.run("retake").worldPosition("ball").y()).isCloseTo(resting, Offset.offset(0.5));
        assertThat(shownCollision(rig.run("stop")))
                .as("the file keeps the change")
                .isEqualTo(TileInfo.Collision.NONE);
        assertThat(rig.bench.document().isUnsaved()).isFalse();
    }

    @Test
    void aTilesetThatThePlayItselfChangesIsOneStepOfUndo() {
        Rig rig = ballOnTheGround().run("step 40");
        removeCollision(rig);
        rig.bench.settle();
        assertThat(rig.play().editable().edits().count()).isEqualTo(1);
        assertThat(shownCollision(rig.run("back 1"))).isEqualTo(TileInfo.Collision.SOLID);

        assertThat(shownCollision(rig.run("step; undo; step"))).isEqualTo(TileInfo.Collision.SOLID);
        assertThat(rig.play().editable().edits().count()).isZero();
        assertThat(Tileset.read(project.resolve(TileRig.FILE)).info(0).collision())
                .isEqualTo(TileInfo.Collision.SOLID);
    }

    @Test
    void anInstanceThatWasPlacedInThePlayIsKeptAsItsPrefabHasBecome() {
        Rig rig = Rig.of(project, Rig.entity("Gun", "", "Gun")).run("play");
        rig.edit(gesture -> rig.bench.prefabEdits().place(gesture, SHOT, Vec2.ZERO, rig.node("")));
        open(rig, SHOT).run("set Fin.transform.x 20; save");
        rig.bench.settle();
        assertThat(finsX(rig.run("stop keep"))).containsExactly(20.0);

        // A part of a spawned instance is kept as a plain entity.
        rig.run("destroy Shot; step 15; set Fin.transform.y 3; stop");
        rig.bench.playMode().pendingEdits().keep(edit -> true);
        assertThat(rig.run("expect exists(Fin)").bench.editable().world().with(Components.PREFAB))
                .isEmpty();
    }

    @Test
    void aSavedPrefabReachesPlacedAndSpawnedInstancesAndLaterSpawns() {
        Rig rig = Rig.of(project, Rig.entity("Gun", "", "Gun"));
        rig.edit(gesture -> rig.bench.prefabEdits().place(gesture, SHOT, Vec2.ZERO, rig.node("")));
        rig.bench.scripts().trust();
        rig.run("set Shot.Fuse.seconds 99; save; step 15");
        assertThat(finsX(rig)).containsExactly(8.0, 8.0);

        open(rig, SHOT).run("set Fin.transform.x 20; save");
        rig.bench.settle();
        assertThat(finsX(rig)).containsExactly(20.0, 20.0);
        long later = rig.run("step 60").play().history().checksum();
        assertThat(finsX(rig)).hasSizeGreaterThan(1).containsOnly(20.0);
        assertThat(rig.bench.playMode().pendingEdits().includingCurrentPlay()).isEmpty();

        assertThat(rig.run("goto 0; retake").play().history().checksum()).isEqualTo(later);
        assertThat(finsX(rig.run("goto 14"))).containsOnly(8.0);
        assertThat(finsX(rig.run("goto 15; undo; retake")))
                .hasSizeGreaterThan(1)
                .containsOnly(8.0);
        assertThat(finsX(rig.run("stop"))).containsExactly(20.0);
        assertThat(rig.bench.document().isUnsaved()).isFalse();
    }

    @Test
    void aPlayFollowsEachEditAndUndoOfAPrefabWhileTheSceneFollowsOnlyItsSave() {
        Rig rig = Rig.of(project, Rig.entity("Gun", "", "Gun"));
        rig.edit(gesture -> rig.bench.prefabEdits().place(gesture, SHOT, Vec2.ZERO, rig.node("")));
        rig.bench.scripts().trust();
        rig.run("set Shot.Fuse.seconds 99; save; step 15");
        String authored = rig.bench.document().text();
        Rig prefab = open(rig, SHOT);

        prefab.run("set Fin.transform.x 20");
        rig.bench.settle();
        assertThat(finsX(rig)).containsExactly(20.0, 20.0);
        assertThat(rig.bench.editable().world().entities())
                .filteredOn(
                        entity -> entity.label().equals("Fin") && !rig.play().isSpawned(entity))
                .singleElement()
                .satisfies(fin -> assertThat(rig.bench.prefabEdits().overrides(fin))
                        .noneMatch(each -> each.toString().contains("transform")));
        rig.run("step");
        prefab.run("undo");
        rig.bench.settle();
        assertThat(finsX(rig)).containsExactly(8.0, 8.0);
        prefab.run("destroy Fin");
        rig.bench.settle();
        assertThat(finsX(rig)).isEmpty();
        long later = rig.run("step 30").play().history().checksum();
        assertThat(rig.run("goto 0; retake").play().history().checksum()).isEqualTo(later);

        prefab.bench.close();
        rig.bench.settle();
        assertThat(finsX(rig))
                .as("after its tab is closed unsaved")
                .isNotEmpty()
                .containsOnly(8.0);
        assertThat(rig.bench.document().text()).isEqualTo(authored);

        Rig again = open(rig, SHOT).run("set Fin.transform.x 30");
        rig.bench.settle();
        again.run("save");
        rig.bench.settle();
        assertThat(rig.bench.document().text()).contains("\"x\": 30");
        assertThat(rig.bench.playMode().pendingEdits().includingCurrentPlay()).isEmpty();
    }

    @Test
    void aTilesetHasUndoRecoveryAndConflictsLikeAScene() {
        Rig rig = ballOnTheGround();
        Rig crashed = open(rig, TileRig.FILE);
        removeCollision(crashed);
        new Recovery(crashed.bench.document(), List::of, project.resolve(".recovery")).writeNow();
        assertThat(crashed.run("undo").bench.document().isUnsaved()).isFalse();

        Rig next = open(rig, TileRig.FILE);
        Recovery recovery = new Recovery(next.bench.document(), List::of, project.resolve(".recovery"));
        recovery.restore(recovery.leftovers().get(0));
        next.run("play; save");
        assertThat(next.said(Message.Level.ERROR)).singleElement().asString().contains("a tileset can't be played");
        assertThat(shownCollision(rig)).isEqualTo(TileInfo.Collision.NONE);

        rig.bench.openProject().refresh();
        assertThat(crashed.text()).isEqualTo(TextFile.read(project.resolve(TileRig.FILE)));
    }

    private Rig ballOnTheGround() {
        return TileRig.of(
                project, "'-2,2': '0 0 0 0'", Rig.entity("Ball", "'body': {}, 'collider': {'width': 8, 'height': 8}"));
    }

    private Rig open(Rig beside, String file) {
        return new Rig(new Workbench(
                new Document(beside.bench.openProject(), ParsedScene.readDocument(project.resolve(file)))));
    }

    private static void removeCollision(Rig rig) {
        ActiveWorld world = rig.bench.playMode().activeWorld();
        world.fileEdits()
                .changeTileset(
                        "Edit tiles",
                        TileRig.FILE,
                        world.tilesets().get(TileRig.FILE).orElseThrow().withTiles(List.of(TileInfo.plain(0))));
    }

    private static TileInfo.Collision shownCollision(Rig rig) {
        return rig.bench
                .playMode()
                .activeWorld()
                .tilesets()
                .get(TileRig.FILE)
                .orElseThrow()
                .info(0)
                .collision();
    }

    private static List<Double> finsX(Rig rig) {
        return rig.bench.editable().world().entities().stream()
                .filter(entity -> entity.label().equals("Fin"))
                .map(entity -> entity.transform().x())
                .toList();
    }
}
