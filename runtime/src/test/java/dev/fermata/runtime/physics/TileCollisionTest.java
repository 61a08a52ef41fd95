package dev.fermata.runtime.physics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Cell;
import dev.fermata.api.Hit;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.tiles.Edge;
import dev.fermata.runtime.tiles.TileOutlines;
import dev.fermata.runtime.tiles.TileRig;
import java.nio.file.Path;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TileCollisionTest {
    @TempDir
    Path project;

    private static String box(double x, double y, String body, String collider, String... scripts) {
        return Rig.entity(
                "Box",
                "'transform': {'x': " + x + ", 'y': " + y + "}, 'body': {'fixedRotation': true" + body
                        + "}, 'collider': {'width': 10, 'height': 12, 'friction': 0" + collider + "}",
                scripts);
    }

    @Test
    void aBlockOfTilesIsFourEdges() {
        Rig rig = TileRig.of(project, "'1,1': '0 0 0', '1,2': '0 0 0'");
        assertThat(TileOutlines.of(TileRig.layer(rig), rig.bench.tilesets(), new Cell(0, 0)))
                .extracting(Edge::from)
                .containsExactlyInAnyOrder(new Vec2(16, 16), new Vec2(64, 16), new Vec2(64, 48), new Vec2(16, 48));
    }

    /** The floor crosses chunks, and goes from solid to one-way and back. */
    @ParameterizedTest
    @ValueSource(strings = {"", ", 'kind': 'circle', 'radius': 6", ", 'kind': 'capsule'"})
    void nothingSnagsOnASeam(String kind) {
        Rig rig = TileRig.of(project, "'-20,0': '" + "0 0 0 1 1 ".repeat(16) + "'", box(0, -6, "", kind, "Toucher"));
        RandomGenerator random = new SplittableRandom(1);
        for (int trial = 0; trial < 40; trial++) {
            int speed = random.nextInt(20, 300) * (trial % 2 == 0 ? 1 : -1);
            rig.run("play; set Box.transform.x " + random.nextDouble(300, 340) + "; step 5; set Box.body.vx " + speed
                    + "; step 100");
            assertThat(rig.node("box").getOrInitial(PhysicsFeature.BODY).vx())
                    .as("trial %d", trial)
                    .isCloseTo(speed, within(0.5));
            assertThat(rig.ask("get Box.Toucher.log")).isEqualTo("+Ground ");
        }
    }

    /** Each cell has half of a line through its middle as one polyline, and the other half as another, drawn backwards. */
    @ParameterizedTest
    @CsvSource({"body, 2, 1", "body, 14, -1", "mover, 2, 1", "mover, 14, -1"})
    void polylinesOnTilesJoinAndStopThingsFromBothSides(String motion, int y, int gravityScale) {
        TileRig.of(project, "");
        SafeFile.write(project.resolve(TileRig.FILE), """
                {"format": 1, "image": "ground.png", "columns": 4, "tiles": [{"id": 0, "collision": "solid",
                  "polylines": [[{"y": 8}, {"x": 8, "y": 8}], [{"x": 16, "y": 8}, {"x": 8, "y": 8}]]}]}""");
        Rig rig = Rig.of(
                project,
                Rig.entity(
                        "Ground",
                        "'tiles': {'tilesets': ['" + TileRig.FILE + "'], 'rows': {'0,0': '" + "0 ".repeat(40) + "'}}"),
                Rig.entity(
                        "Box",
                        "'transform': {'x': 200, 'y': " + y + "}, '" + motion + "': {'vx': 120, 'gravityScale': "
                                + gravityScale + "}, 'collider': {'height': 12, 'friction': 0}"));
        assertThat(rig.run("step 180").worldPosition("box").distanceTo(new Vec2(560, y)))
                .isLessThan(1);
    }

    @Test
    void aMoverWalksOverSolidAndOneWayTilesAndUpASlope() {
        Rig rig = TileRig.of(
                project,
                "'0,0': '0 1 1 0 0 0 0 0 0 0', '6,-1': '2 0 0 0', '9,-2': '0'",
                Scenes.mover("Box", 8, -6, "'vx': 120", "'width': 10, 'height': 12", "Toucher"));
        assertThat(rig.run("step 90").worldPosition("box").distanceTo(new Vec2(139, -22)))
                .isLessThan(0.01);
        assertThat(rig.ask("get Box.Toucher.log")).isEqualTo("+Ground ");
    }

    @Test
    void wallsAndCeilingsStopEvenWhatIsFast() {
        Rig rig = TileRig.of(
                project, "'0,0': '" + "0 ".repeat(60) + "', '40,-1': '0', '0,-6': '0 0 0'", box(8, -6, "", ""));
        rig.run("play; step 5; set Box.body.vy -3000; step 3; expect Box.transform.y > -76; step 60");
        rig.run("set Box.body.vx 5000; step 30; expect Box.transform.x > 634 and Box.transform.x < 636");
    }

    @Test
    void aOneWayTileIsJumpedThroughAndASlopeIsClimbed() {
        Rig rig =
                TileRig.of(project, "'0,0': '1 1 1 1 0 0 0 0 0 0', '6,-1': '2 0 0 0'", box(8, 30, ", 'vy': -350", ""));
        rig.run("step 60");
        assertThat(rig.game().find("Box").orElseThrow().isOnGround()).isTrue();
        rig.run("set Box.body.vx 320; step 24; expect Box.transform.x > 104 and Box.transform.y < -21");
    }

    @Test
    void paintingInPauseCollidesFromTheNextStepAndIsRewound() {
        Rig rig = TileRig.of(project, "'0,0': '0'", box(8, -6, "", ""))
                .run("step 100; tile Ground 0 0 .; tile Ground 0 3 0; step 100");
        assertThat(rig.worldPosition("box").y()).isCloseTo(42, within(0.5));
        String checksum = rig.ask("checksum");
        assertThat(rig.run("goto 99").ask("tile Ground 0 0")).isEqualTo("0");
        assertThat(rig.run("retake").ask("checksum")).isEqualTo(checksum);
    }

    @Test
    void aLayerCollidesWhereItIsAndAnswersRays() {
        Rig rig = TileRig.of(project, "'0,0': '0 0'", box(-8, -60, "", ""))
                .run("play; set Ground.transform.scaleX -1; set Ground.transform.y 20; step 90");
        assertThat(rig.worldPosition("box").y()).isCloseTo(14, within(0.5));
        Hit hit = rig.game()
                .physics()
                .raycast(new Vec2(-900, 28), new Vec2(900, 28))
                .orElseThrow();
        assertThat(hit.other().name()).isEqualTo("Ground");
        assertThat(hit.point().x()).isCloseTo(-32, within(1e-6));
        rig.run("set Ground.tiles.solid false; step 30; expect Box.transform.y > 100");
    }

    @Test
    void aLongWalkIsTheSameWhicheverChunksTheSolverHas() {
        Rig rig = TileRig.of(project, "'0,0': '" + "0 ".repeat(1200) + "'", box(8, -6, ", 'vx': 3000", ""))
                .run("step 300");
        String checksum = rig.ask("checksum");
        assertThat(rig.run("expect Box.transform.x > 14000 and Box.transform.y < 0; goto 111; retake")
                        .ask("checksum"))
                .isEqualTo(checksum);
    }
}
