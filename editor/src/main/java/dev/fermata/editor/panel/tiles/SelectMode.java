package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.palette.SheetGraphics;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.value.JsonWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.Node;

/** Chooses tiles, and shows their settings in the inspector. */
record SelectMode(TileControls make, SheetTool tool) implements TilesetMode {
    SelectMode(TileControls make) {
        this(make, BlockTool.choosing(make.model()));
    }

    @Override
    public ActionId action() {
        return TilesetActions.SELECT_MODE;
    }

    @Override
    public String help() {
        return "Click or drag to choose tiles. With Shift or Ctrl, add some or take some away.";
    }

    @Override
    public List<Node> controls() {
        if (make.model().chosen().isEmpty()) {
            return List.of();
        }
        ChosenTilesModel tiles = new ChosenTilesModel(make.model(), make.model().chosen());
        Supplier<String> weight =
                () -> tiles.shared(TileInfo::weight).map(JsonWriter::number).orElse("");
        ValueField probability = make.field("tile-probability", weight.get(), typed -> {
            tiles.setProbability(typed);
            return weight.get();
        });
        probability.setPromptText("Mixed");
        return List.of(
                Widgets.label(tiles.title(), "section-title"),
                make.collisionKinds(tiles.shared(TileInfo::collision), tiles::setCollision),
                TileControls.titled("Shape", make.shapes(shape -> has(tiles, shape), tiles::setShape)),
                TileControls.titled("Probability", probability),
                TileControls.titled("Properties", make.properties(tiles.properties(), tiles::setProperties)));
    }

    @Override
    public void paintTile(SheetGraphics sheet, int id) {
        if (sheet.info(id).fillsCell()) {
            sheet.collisionDot(id);
        } else {
            sheet.collision(id);
        }
    }

    @Override
    public void paintOver(SheetGraphics sheet, Optional<SheetTool.Point> pointer) {
        sheet.chosen(make.model().chosenCells()::contains);
    }

    private boolean has(ChosenTilesModel tiles, TileShape shape) {
        return tiles.shared(tile -> tile.collision() != TileInfo.Collision.NONE
                        && tile.polylines().isEmpty()
                        && tile.polygons()
                                .equals(shape.polygons(make.model().sheet().sizeOf(tile.id()))))
                .orElse(false);
    }
}
