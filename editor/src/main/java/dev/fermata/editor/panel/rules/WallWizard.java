package dev.fermata.editor.panel.rules;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.editor.palette.PaletteModel;
import dev.fermata.editor.palette.TilePalette;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.rules.CompiledRules;
import dev.fermata.runtime.rules.RuleLayer;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.rules.RuleTiles;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.world.TileLayer;
import java.util.List;
import java.util.function.BiFunction;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** The form that makes a wall's rules from a block of the sheet, with a picture of what they give. */
final class WallWizard {
    private static final double SLOT = 36;
    private static final int PREVIEW_CELL = 20;

    /** A shape with every kind of edge, corner and strip. */
    private static final List<String> SAMPLE =
            List.of("#####..#..#.", "#####..#....", "##..#####.##", "##..#####...", "#########.##", "######....##");

    private final WallWizardModel model;
    private final RulePainter painter;
    private final RulesModel rules;
    private final NamedValue value;
    private final Canvas preview = new Canvas(SAMPLE.get(0).length() * PREVIEW_CELL, SAMPLE.size() * PREVIEW_CELL);

    WallWizard(RulesModel rules, TilesetLayout layout, NamedValue value, RulePainter painter) {
        this.rules = rules;
        this.value = value;
        this.painter = painter;
        model = new WallWizardModel(layout, value, rules);
    }

    void show(Dialogs dialogs, BiFunction<PaletteModel, Updates, TilePalette> palettes, Updates ofDocument) {
        Updates updates = ofDocument.child();
        Slots slots = new Slots();
        TilePalette palette = palettes.apply(model, updates);
        palette.setId("wizard-palette");
        palette.setPrefSize(400, 340);
        updates.add(() -> {
                    slots.repaint();
                    paintPreview();
                })
                .on(model.changed());
        Label help = Widgets.hint(
                "Drag over a patch of three by three in the sheet, or click a slot and then its tile."
                        + " An empty slot mirrors its opposite, or uses a tile with fewer edges. A right click empties a slot.");
        help.setPrefWidth(slots.getWidth());
        help.setMinHeight(Region.USE_PREF_SIZE);
        dialogs.form(
                "Wall wizard for \"" + value.name() + "\"",
                new HBox(16, new VBox(10, slots, help, preview), palette),
                "Make the rules",
                model::apply);
        dialogs.own(updates);
    }

    private void paintPreview() {
        GraphicsContext graphics = preview.getGraphicsContext2D();
        graphics.clearRect(0, 0, preview.getWidth(), preview.getHeight());
        RuleSet set = rules.set().orElse(null);
        if (set == null) {
            return;
        }
        Cells.Builder cells = Cells.EMPTY.builder();
        new Area(0, 0, SAMPLE.get(0).length() - 1, SAMPLE.size() - 1)
                .cells()
                .filter(cell -> SAMPLE.get(cell.row()).charAt(cell.column()) == '#')
                .forEach(cell -> cells.set(cell.column(), cell.row(), TileCode.of(0, value.id(), 0)));
        TileLayer sample = TileLayer.of(PREVIEW_CELL, PREVIEW_CELL)
                .withTileset(set.values())
                .withRows(cells.build());
        Grid grid = new Grid(sample);
        sample.rows().forEach(Cells.RANGE, (column, row, code) -> paintWall(graphics, grid.box(column, row), 0.2));
        new RuleTiles(
                        new CompiledRules(set.withRules(model.rules())),
                        RuleLayer.of(""),
                        sample,
                        sample,
                        new RuleTiles.Cache())
                .inDrawOrder((column, row, code, shiftX, shiftY, opacity) ->
                        painter.tile(graphics, code, grid.box(column, row)));
    }

    /** The grey under the value's colour lets a dark or a light one show in either theme. */
    private void paintWall(GraphicsContext graphics, Rect box, double opacity) {
        graphics.setGlobalAlpha(opacity);
        graphics.setFill(Color.GRAY);
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        painter.value(graphics, value.id(), box);
        graphics.setGlobalAlpha(1);
    }

    /** Shows each slot's tile, or else the piece of wall that it stands for. */
    private final class Slots extends CellPad {
        private static final Area ALL = WallWizardModel.PATCH.union(WallWizardModel.INNER_CORNERS);

        Slots() {
            super(ALL.width() * SLOT, ALL.height() * SLOT);
            setId("wizard-slots");
            setAccessibleText("The wall's slots. The arrow keys and Space choose one, and Delete empties it.");
        }

        @Override
        Area cells() {
            return ALL;
        }

        @Override
        void click(Cell cell, boolean secondary, boolean shift) {
            if (secondary) {
                model.clear(cell);
            } else {
                model.chooseSlot(cell);
            }
        }

        @Override
        void paint(GraphicsContext graphics) {
            for (Cell slot : WallWizardModel.SLOTS) {
                Rect box = box(slot);
                model.tileIn(slot)
                        .ifPresentOrElse(
                                id -> painter.tile(graphics, TileCode.of(0, id, 0), box),
                                () -> sketch(graphics, slot, box));
            }
            outline(model.slot(), Theme.ACCENT);
        }

        private void sketch(GraphicsContext graphics, Cell slot, Rect box) {
            paintWall(graphics, box, 0.45);
            double edge = box.width() / 4;
            for (Cell open : WallWizardModel.openNeighbours(slot)) {
                graphics.clearRect(
                        open.column() > 0 ? box.right() - edge : box.x(),
                        open.row() > 0 ? box.bottom() - edge : box.y(),
                        open.column() == 0 ? box.width() : edge,
                        open.row() == 0 ? box.height() : edge);
            }
        }
    }
}
