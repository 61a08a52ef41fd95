package dev.fermata.runtime.levels;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.fermata.api.Game;
import dev.fermata.api.Vec2;
import dev.fermata.api.level.Neighbor;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LevelsTest {
    private static final String WORLD = """
            {'format': 1, 'levels': [
              {'scene': 'test.scene.json', 'x': 100, 'width': 100, 'height': 50, 'corner': {'x': -50}},
              {'scene': 'east.scene.json', 'x': 200, 'y': 10, 'width': 80, 'height': 50},
              {'scene': 'far.scene.json', 'x': 201, 'y': -50, 'width': 80, 'height': 50},
              {'scene': 'tip.scene.json', 'y': -50, 'width': 100, 'height': 50},
              {'scene': 'cellar.scene.json', 'world': 'Below', 'x': 100, 'width': 100, 'height': 50}]}""";

    private static final String PLAYER =
            Rig.entity("Hero", "'tags': ['player'], 'shape': {'width': 10}, 'body': {'vx': 60, 'gravityScale': 0}");

    @TempDir
    Path project;

    private void write(String file, String text) {
        SafeFile.write(project.resolve(file), text.replace('\'', '"'));
    }

    private void scene(String name, String... entities) {
        write(name + ".scene.json", "{'format': 1, 'entities': [" + String.join(", ", entities) + "]}");
    }

    private static String door(int x, String fields) {
        return Rig.entity("Door", "'transform': {'x': " + x + "}, 'shape': {'width': 10}, 'door': {" + fields + "}");
    }

    @Test
    void aDoorBringsThePlayerAndItsCameraToALevelWithoutThemAndDoesNotLeadStraightBack() {
        scene(
                "two",
                door(500, "'scene': 'test.scene.json', 'action': 'up'"),
                Rig.entity("Gap", "'transform': {'x': 497}"));
        Rig rig = Rig.of(
                project,
                PLAYER,
                Rig.entity("Eye", "'camera': {'follow': 'hero'}"),
                door(20, "'scene': 'two.scene.json', 'arrival': 'Gap'"));
        rig.run(
                "step 9; expect not exists(Gap); step 2; expect exists(Gap) and exists(Eye) and Hero.transform.x < 499");
        rig.run("step 3; expect exists(Gap) and Hero.transform.x > 499");
        rig.run("press up; step; expect not exists(Gap) and entities == 3 and Hero.transform.x == 0");
        rig.run("goto 5; expect Hero.transform.x ~ 5; step 6; expect exists(Gap)");
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
    }

    @Test
    void aDoorLiesWhereItsSpritesPivotPutsIt() {
        scene("two", Rig.entity("Gap", ""));
        String sprite = "'sprite': {'region': {'width': 40, 'height': 40}, 'pivot': {'x': 0, 'y': 0.5}}";
        Rig.of(
                        project,
                        PLAYER,
                        Rig.entity("Door", "'transform': {'x': 40}, 'door': {'scene': 'two.scene.json'}, " + sprite))
                .run("step 33; expect not exists(Gap); step 4; expect exists(Gap)");
    }

    @Test
    void aDoorSaysOnceWhatItLacks() {
        scene("two", PLAYER, door(20, "'scene': 'gone.scene.json'"));
        Rig rig = Rig.of(project, PLAYER, door(20, "'scene': 'two.scene.json', 'arrival': 'Gap'"));
        rig.run("step 25; step 5");
        assertThat(rig.said(Message.Level.WARNING))
                .singleElement()
                .asString()
                .contains("Door.door.arrival: two.scene.json has no entity \"Gap\"");
        assertThat(rig.said(Message.Level.ERROR)).singleElement().asString().contains("Door.door.scene", "gone");
    }

    @Test
    void neighborsAreTheLevelsOfOneWorldThatTouch() {
        write(WorldMap.FILE, WORLD);
        Game game = Rig.of(project, PLAYER).run("play").game();
        assertThat(game.neighbors())
                .extracting(Neighbor::scene, Neighbor::side)
                .containsExactly(
                        tuple("east.scene.json", Neighbor.Side.RIGHT), tuple("tip.scene.json", Neighbor.Side.CORNER));
        assertThat(game.neighborAt(49, 20)).isEmpty();
        assertThat(game.neighborAt(50, 20).orElseThrow().toLocal(new Vec2(50, 20)))
                .isEqualTo(new Vec2(0, 10));
    }

    @Test
    void aMoveInAPlayBelongsToItsFrameAndARecordingKnowsTheFile() {
        write(WorldMap.FILE, WORLD);
        Rig.script(project, "Scout", """
                List<dev.fermata.api.level.Neighbor> kept; int count;
                public void update(FrameInfo frame) { kept = game().neighbors(); count = kept.size(); }""");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Scout"));
        Path recording = project.resolve("a.recording.json");
        rig.run("step 3; record \"" + recording + "\"");
        WorldFile file = rig.bench.openProject().worldFile();
        PlacedLevel far = file.get().orElseThrow().levels().get(2);
        rig.bench
                .playMode()
                .activeWorld()
                .fileEdits()
                .changeLevels("Move", List.of(far), List.of(far.movedBy(new Vec2(-2, 0))));
        assertThat(RecordingFile.read(recording).changedFiles()).containsExactly(WorldMap.FILE);
        rig.run("step; expect A.Scout.count == 3; goto 1; retake; goto 3; expect A.Scout.count == 2");
        rig.run("goto 4; expect A.Scout.count == 3; undo; step; expect A.Scout.count == 2");
        assertThat(file.get().orElseThrow().levels()).contains(far);
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();

        write(WorldMap.FILE, "{'format': 1}");
        rig.bench.openProject().refresh();
        rig.pulse(Rig.PULSE);
        rig.run("step; expect A.Scout.count == 0");
    }

    @Test
    void theProblemsOfTheFileHaveTheirLines() {
        scene("east");
        write(WorldMap.FILE, """
                {'format': 1, 'levels': [
                  {'scene': 'east.scene.json', 'width': 1, 'height': 1},
                  {'scene': 'eats.scene.json', 'width': 1, 'height': 1},
                  {'scene': 'east.scene.json', 'width': 1, 'height': 1}]}""");
        Path scene = project.resolve("east.scene.json");
        assertThat(ProjectCheck.warnings(scene))
                .map(message -> message.show(project))
                .satisfiesExactly(
                        first -> assertThat(first).contains("fermata.world.json:3", "did you mean east.scene.json?"),
                        second -> assertThat(second).contains("fermata.world.json:4", "twice"));
        write(WorldMap.FILE, "{'format': 1, 'levels': [\n{'scene': 'a', 'width': 1e10, 'height': 1}]}");
        assertThat(ProjectCheck.warnings(scene))
                .map(message -> message.show(project))
                .singleElement()
                .asString()
                .contains("fermata.world.json:2", "width and height go from 1");
        assertThatThrownBy(() -> new WorldMap(
                        Collections.nCopies(WorldMap.MAX_LEVELS + 1, new PlacedLevel("a", "", 0, 0, 1, 1, Vec2.ZERO))))
                .hasMessageContaining("levels");
    }
}
