package dev.fermata.runtime.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Cell;
import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Java2dPainter;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.survival.Fixtures;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.workbench.Workbench;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleLayerTest {
    @TempDir
    Path project;

    private Rig rig;
    private DrawListBuilder builder;

    @BeforeEach
    void open() {
        rig = new Rig(Fixtures.copy("rules", project).resolve("level.scene.json"));
        builder = rig.bench.openProject().assets().newDrawListBuilder();
    }

    private int[] picture() {
        EditableWorld stage = rig.bench.editable();
        BufferedImage image = new BufferedImage(100, 60, BufferedImage.TYPE_INT_ARGB);
        Java2dPainter.paint(
                image,
                Color.CLEAR,
                builder.drawList(stage.world(), stage.transforms(), new Rect(0, 0, 100, 60), 1),
                Matrix.IDENTITY);
        return image.getRGB(0, 0, 100, 60, null, 0, 100);
    }

    @Test
    void thePictureFollowsScriptsPaintingUndoAndRewinds() {
        assertThat(rig.bench.sceneProblems()).isEmpty();
        int[] authored = picture();
        rig.run("press fire; step 6");
        int[] flooded = picture();
        assertThat(flooded).isNotEqualTo(authored);
        rig.run("tile Cave 5 1 1");
        assertThat(picture()).isNotEqualTo(flooded);
        rig.run("undo");
        assertThat(picture()).isEqualTo(flooded);
        rig.run("goto 0");
        assertThat(picture()).isEqualTo(authored);
    }

    @Test
    void aDistantViewShowsEachCellAsOnePixelInItsPlace() {
        EditableWorld stage = rig.run("tile Cave 200 130 1").bench.editable();
        BufferedImage image = new BufferedImage(256, 256, BufferedImage.TYPE_INT_ARGB);
        Java2dPainter.paint(
                image,
                Color.CLEAR,
                builder.drawList(stage.world(), stage.transforms(), new Rect(0, 0, 2048, 2048), 0.125),
                new Matrix(0.125, 0, 0, 0.125, 0, 0));
        assertThat(image.getRGB(200, 130)).isNotZero();
        assertThat(image.getRGB(202, 130)).isZero();
    }

    @Test
    void valuesCollideAndPaintingOneMovesTheGhostPath() {
        rig.run("play; disable scripts; step");
        assertThat(ghostEnd()).isCloseTo(29, within(1.0));
        rig.run("tile Cave 3 3 1");
        assertThat(ghostEnd()).isCloseTo(21, within(1.0));
        rig.run("tile Cave 3 3 2; step 60; expect Ball.transform.y > 28 and Ball.transform.y < 30");
    }

    private double ghostEnd() {
        List<Vec2> points = rig.play().ghost().lookAhead("ball").of("ball");
        return points.get(points.size() - 1).y();
    }

    @Test
    void anUnknownValueIsAScriptErrorThatSuggestsAName() {
        assertThatThrownBy(() -> rig.run("play")
                        .game()
                        .find("Cave")
                        .orElseThrow()
                        .tiles()
                        .setValue(new Cell(0, 0), "wal"))
                .hasMessageContaining("no value \"wal\"")
                .hasMessageContaining("wall");
    }

    @Test
    void skippingAGroupThatNoRuleHasGivesAWarning() {
        rig.run("set Shade.rules.skip [\"moss\"]; save");
        assertThat(Workbench.openWithoutScripts(rig.bench.document().file()).sceneProblems())
                .extracting(Message::text)
                .singleElement()
                .asString()
                .contains("no rule is in the group \"moss\"", "Moss");
    }

    @Test
    void brokenRulesAreReportedAndTheValuesShowUntilTheyAreMended() {
        int[] whole = picture();
        Path file = project.resolve("cave.rules.json");
        String text = TextFile.read(file);
        SafeFile.write(file, text.replace("0.5, \"stop", "50.0, \"stop"));
        rig.bench.openProject().refresh();
        assertThat(rig.bench.sceneProblems())
                .extracting(Message::text)
                .singleElement()
                .asString()
                .contains("line 8", "chance");
        assertThat(picture()).isNotEqualTo(whole).isNotEqualTo(new int[whole.length]);
        SafeFile.write(file, text);
        rig.bench.openProject().refresh();
        assertThat(picture()).isEqualTo(whole);
    }
}
