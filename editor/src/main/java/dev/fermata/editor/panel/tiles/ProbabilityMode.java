package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.palette.SheetGraphics;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.runtime.value.JsonWriter;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;

/** Paints probabilities over the tiles. */
final class ProbabilityMode implements TilesetMode {
    private static final List<String> COMMON = List.of("0", "0.05", "0.1", "0.25", "0.5", "2", "5");

    private final TileControls make;
    private final ProbabilityPen pen = new ProbabilityPen();
    private final SheetTool tool;

    ProbabilityMode(TileControls make) {
        this.make = make;
        tool = new PenTool(make.model(), pen);
    }

    @Override
    public ActionId action() {
        return TilesetActions.PROBABILITY_MODE;
    }

    @Override
    public SheetTool tool() {
        return tool;
    }

    @Override
    public String help() {
        return "How often the random and terrain brushes choose a tile, against 1 for the others. " + PenTool.HELP;
    }

    @Override
    public List<Node> controls() {
        ValueField field = make.field("pen-probability", JsonWriter.number(pen.weight()), this::use);
        FlowPane common = new FlowPane(4, 4);
        COMMON.forEach(text -> common.getChildren()
                .add(make.chip(text, "Paint a probability of " + text, false, () -> field.show(use(text)))));
        return List.of(TileControls.titled("Probability to paint", field), common);
    }

    @Override
    public void paintTile(SheetGraphics sheet, int id) {
        if (sheet.info(id).weight() != 1) {
            sheet.caption(id, JsonWriter.number(sheet.info(id).weight()));
        }
    }

    private String use(String typed) {
        pen.use(typed);
        return JsonWriter.number(pen.weight());
    }
}
