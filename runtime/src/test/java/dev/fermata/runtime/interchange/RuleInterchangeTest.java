package dev.fermata.runtime.interchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.render.Java2dPainter;
import dev.fermata.runtime.rules.RuleLayer;
import dev.fermata.runtime.rules.RulesFeature;
import dev.fermata.runtime.survival.Fixtures;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.workbench.Workbench;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleInterchangeTest {
    @TempDir
    Path folder;

    private MapRig.Imported bring(UnaryOperator<String> change) {
        Path map = Fixtures.copy("maps", folder.resolve("maps")).resolve("level-with-rules.ldtk");
        return new MapRig(folder).bring("game.ldtk", change.apply(TextFile.read(map)));
    }

    private static int[] picture(Path scene) {
        Workbench bench = Workbench.openWithoutScripts(scene);
        EditableWorld stage = bench.editable();
        BufferedImage image = new BufferedImage(120, 100, BufferedImage.TYPE_INT_ARGB);
        Java2dPainter.paint(
                image,
                Color.CLEAR,
                bench.openProject()
                        .assets()
                        .newDrawListBuilder()
                        .drawList(stage.world(), stage.transforms(), new Rect(-20, -20, 120, 100), 1),
                new Matrix(1, 0, 0, 1, 20, 20));
        return image.getRGB(0, 0, 120, 100, null, 0, 120);
    }

    @Test
    void autoLayersBecomeRuleLayersThatDrawTheStoredTiles() {
        MapRig.Imported level = bring(text -> text);
        assertThat(level.names()).containsExactly("One", "Walls", "Vines");
        assertThat(level.cells("Walls")).containsExactly("0,0=1", "1,0=1", "2,0=1", "3,0=2");
        assertThat(level.entity("Walls").get(RulesFeature.RULES))
                .isEqualTo(new RuleLayer("tilesets/Walls.rules.json", "", 99, 5, 1, List.of("Snow")));
        assertThat(level.entity("Vines").getOrInitial(RulesFeature.RULES).source())
                .isEqualTo(level.entity("Walls").id());
        assertThat(level.report()).doesNotContain("auto layer");

        int[] byRules = picture(level.file());
        MapRig plain = new MapRig(folder.resolve("plain"));
        String withoutRules = TextFile.read(folder.resolve("source/game.ldtk")).replace("autoRuleGroups", "other");
        assertThat(byRules)
                .isEqualTo(picture(plain.bring("game.ldtk", withoutRules).file()));
    }

    @Test
    void aLayerWhoseRulesGiveOtherTilesKeepsTheStoredOnesAndSaysSo() {
        MapRig.Imported level = bring(text -> text.replace("[25, 0]", "[26, 0]"));
        assertThat(level.report()).contains("\"Walls\" keeps its tiles", "gives 3 of those 4, and 1 others");
        assertThat(level.entity("Walls").has(RulesFeature.RULES)).isFalse();
        assertThat(level.entity("Vines").getOrInitial(RulesFeature.RULES).source())
                .isEqualTo(level.entity("Walls values").id());
    }

    @Test
    void aRuleBeyondTheLimitsIsReportedAndCostsNoTile() {
        MapRig.Imported level = bring(text -> text.replace("\"xModulo\": 1", "\"xModulo\": 5000"));
        assertThat(level.report()).contains("its rules are left out: every goes from 1 to 256");
        assertThat(level.cells("Walls 1")).containsExactly("0,0=0", "2,0=0", "3,0=3");
    }

    @Test
    void tiledGetsTheTilesThatTheRulesChoose() {
        Path scene = Fixtures.copy("rules", folder.resolve("cave")).resolve("level.scene.json");
        new Rig(Workbench.openWithoutScripts(scene)).run("destroy Ball; save");
        Path map = folder.resolve("cave/level.tmx");
        Maps.export(scene, map);
        MapRig.Imported back = MapRig.Imported.of(Maps.plan(map, folder.resolve("back")));
        assertThat(back.entity("Cave values").info().visible()).isFalse();
        assertThat(back.cells("Cave values")).hasSize(20);
        int[] original = picture(scene);
        assertThat(Arrays.stream(original).filter(pixel -> pixel != 0).count()).isGreaterThan(18 * 64);
        assertThat(picture(back.file())).isEqualTo(original);
    }
}
