package dev.fermata.runtime.physics;

import static dev.fermata.runtime.physics.Scenes.body;
import static dev.fermata.runtime.physics.Scenes.fixed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Entity;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompoundTest {
    @TempDir
    Path project;

    private Rig table(boolean compound) {
        String leg = "'collider': {'width': 4, 'height': 20, 'compound': " + compound + "}";
        return Rig.of(
                project,
                fixed("Floor", 0, 10, "'width': 900, 'height': 20", "Toucher"),
                body("Table", 0, -60, "", "'width': 60, 'height': 4", "Toucher"),
                Rig.entity("Left", "'parent': 'table', 'transform': {'x': -25, 'y': 12}, " + leg, "Toucher"),
                Rig.entity("Joint", "'parent': 'table', 'transform': {'x': 25, 'rotation': 90}"),
                Rig.entity("Right", "'parent': 'joint', 'transform': {'x': 12, 'rotation': 90}, " + leg));
    }

    @ParameterizedTest
    @CsvSource({"true, -22", "false, -2"})
    void aTableStandsOnItsLegsOnlyIfTheyArePartsOfIt(boolean compound, double y) {
        Rig rig = table(compound).run("step 90");
        assertThat(rig.worldPosition("table").y()).isCloseTo(y, within(0.3));
        assertThat(rig.game().find("Table").orElseThrow().isOnGround()).isTrue();
    }

    @Test
    void itIsOneThingToOthersAndEachPartHearsOfItsOwnContacts() {
        Rig rig = table(true).run("step 90");
        assertThat(rig.ask("get Floor.Toucher.log")).isEqualTo("+Table ");
        assertThat(rig.ask("get Table.Toucher.log")).isEqualTo("+Floor ");
        assertThat(rig.ask("get Left.Toucher.log")).isEqualTo("+Floor ");
        assertThat(rig.game().physics().overlapping(new Vec2(25, -10), 1))
                .extracting(Entity::name)
                .containsExactly("Table");
    }

    @ParameterizedTest
    @ValueSource(strings = {"destroy Right", "set Joint.transform.x -20", "set Right.collider.compound false"})
    void aSleepingTableFallsWhenALegIsEditedAndThatRewinds(String edit) {
        Rig rig = table(true).run("step 150; " + edit + "; step 60");
        assertThat(rig.node("table").transform().rotation()).isGreaterThan(15);
        String checksum = rig.ask("checksum");
        for (int frame : List.of(170, 150, 100, 16)) {
            assertThat(rig.run("goto " + frame + "; retake").ask("checksum")).isEqualTo(checksum);
        }
    }
}
