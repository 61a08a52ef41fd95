package dev.fermata.editor.panel.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Cell;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.edit.TileEdit;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.rules.RuleTiles;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RulesModelTest extends ViewModelTest {
    private static final Cell ABOVE = new Cell(0, -1);

    private RulesModel model;
    private RuleTilesModel tiles;
    private Brush brush;

    /** The sheet has six by six tiles. */
    @BeforeEach
    void addLayer() {
        Tilesets tilesets = project.assets().tilesets();
        tilesets.save("art.tileset.json", Tileset.sheet("sheet.png", 8, 8, 0, 0, 6));
        RuleFiles files = new RuleFiles(project.folder(), tilesets, assets, world, placer);
        brush = new Brush(tilesets);
        model = new RulesModel(files, selection, brush, updates);
        tiles = new RuleTilesModel(model, project.assets(), updates);
        model.addLayer("Cave", files.create("Cave", "art.tileset.json"));
        pulse();
    }

    private void paint(Area area) {
        EntityNode layer = selection.tileLayer().orElseThrow();
        edits.perform(
                "Paint",
                gesture -> new TileEdit(gesture, layer)
                        .put(brush.stamp().repeated(area.cells().toList(), area.corner())));
    }

    private List<String> shownRows(Area area) {
        Map<Cell, String> shown = new HashMap<>();
        RuleTiles.of(model.layer().orElseThrow(), id -> null, world.tilesets()::rules, new RuleTiles.Cache())
                .orElseThrow()
                .inDrawOrder(
                        (column, row, code, x, y, opacity) -> shown.put(new Cell(column, row), TileCode.text(code)));
        return IntStream.rangeClosed(area.top(), area.bottom())
                .mapToObj(row -> new Area(area.left(), row, area.right(), row)
                        .cells()
                        .map(cell -> shown.getOrDefault(cell, "."))
                        .collect(Collectors.joining(" ")))
                .toList();
    }

    private WallWizardModel wizard() {
        return new WallWizardModel(tiles.layout().orElseThrow(), model.values().get(0), model);
    }

    @Test
    void theWizardGivesEdgesCornersAndInnerCornersInOneStepOfUndo() {
        paint(new Area(0, 0, 2, 3));
        paint(new Area(3, 1, 4, 3));
        WallWizardModel wizard = wizard();
        wizard.choose(new Area(0, 0, 2, 2));
        wizard.chooseSlot(new Cell(6, 1));
        wizard.choose(new Area(5, 5, 5, 5));
        wizard.apply();
        Area all = new Area(0, 0, 4, 3);
        assertThat(shownRows(all)).containsExactly("0 1 2 . .", "6 7 35h 1 2", "6 7 7 7 8", "12 13 13 13 14");

        WallWizardModel again = wizard();
        again.clear(new Cell(2, 1));
        again.apply();
        assertThat(model.rules()).hasSize(9);
        assertThat(shownRows(all).get(2)).isEqualTo("6 7 7 7 6h");
        run("undo");
        assertThat(model.rules()).hasSize(10);
        run("undo");
        assertThat(model.rules()).isEmpty();
    }

    @Test
    void clicksBuildARuleAlsoInAPause() {
        run("play; step 2");
        paint(new Area(0, 0, 0, 1));
        model.add();
        tiles.choose(new Area(3, 0, 3, 0));
        model.duplicate();
        tiles.choose(new Area(4, 0, 4, 0));
        new PatternModel(model).cycle(ABOVE);
        new PatternModel(model).cycle(ABOVE);
        assertThat(shownRows(new Area(0, 0, 0, 1))).containsExactly("4", "3");
        model.move(1);
        assertThat(shownRows(new Area(0, 0, 0, 1))).containsExactly("3", "3");
        assertThat(model.index()).isOne();

        model.saveValue(Optional.empty(), "water", TileInfo.Collision.NONE, Optional.empty());
        assertThat(model.paintsUnseenValue()).isTrue();
        new PatternModel(model).include(ABOVE);
        tiles.asBlock.set(true);
        tiles.adding.set(true);
        tiles.choose(new Area(0, 0, 1, 1));
        model.setNumber("chance", "", "12,5 * 2", 100);
        Rule saved = RuleSet.read(project.folder().resolve("tilesets/Cave.rules.json"))
                .rules()
                .get(1);
        assertThat(saved.pattern()).containsExactly("? !1|2 ?", "? 1 ?", "? ? ?");
        assertThat(saved.tiles()).containsExactly("4", "0 1 / 6 7");
        assertThat(saved.chance()).isEqualTo(0.25);
    }

    @Test
    void aValueIsRecolouredAndDeletedWithItsCellsAndRulesInOneStepOfUndo() {
        paint(new Area(0, 0, 1, 0));
        model.add();
        model.saveValue(Optional.empty(), "water", TileInfo.Collision.NONE, Optional.empty());
        new PatternModel(model).forbid(ABOVE);
        model.add();
        paint(new Area(1, 0, 3, 0));
        model.saveValue(Optional.of(model.values().get(1)), "water", TileInfo.Collision.NONE, Optional.of(9));
        NamedValue water = model.values().get(1);
        assertThat(RuleFiles.colorOf(water)).contains(9);
        assertThat(project.assets()
                        .images()
                        .pixels(model.valueTileset().orElseThrow().sprite(2))
                        .getRGB(0, 0))
                .isEqualTo(0xff000000 | RuleFiles.COLORS.get(9));

        run("play; step 2");
        assertThat(model.removalOf(water).summary()).startsWith("3 cells").contains("1 rule that");
        model.deleteValue(water);
        assertThat(model.values()).extracting(NamedValue::name).containsExactly("wall");
        assertThat(model.rules())
                .singleElement()
                .extracting(Rule::pattern)
                .isEqualTo(List.of("? ? ?", "? 1 ?", "? ? ?"));
        assertThat(model.source()
                        .orElseThrow()
                        .getOrInitial(Components.TILES)
                        .rows()
                        .count())
                .isOne();
        assertThat(model.pen()).isOne();

        run("undo");
        assertThat(model.values()).contains(water);
        assertThat(model.rules()).hasSize(2);
        assertThat(model.source()
                        .orElseThrow()
                        .getOrInitial(Components.TILES)
                        .rows()
                        .count())
                .isEqualTo(4);
    }

    @Test
    void whatDoesNotFitIsRefusedAndChangesNothing() {
        model.add();
        List<Rule> before = model.rules();
        assertThatThrownBy(() -> model.setNumber("every", "row", "0", 1)).hasMessageContaining("every goes from 1");
        assertThatThrownBy(() -> model.setNumber("offset", "x", "far", 1)).hasMessageContaining("needs a number");
        assertThatThrownBy(() -> model.saveValue(Optional.empty(), "wall", TileInfo.Collision.NONE, Optional.empty()))
                .isInstanceOf(BadInput.class);
        assertThat(model.rules()).isEqualTo(before);
    }
}
