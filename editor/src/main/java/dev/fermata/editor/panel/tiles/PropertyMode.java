package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.palette.SheetGraphics;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.runtime.transform.Outlines;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.FlowPane;

/** Paints properties over the tiles. */
final class PropertyMode implements TilesetMode {
    /** A tileset may give each tile a name of its own, and those would bury the list. */
    private static final int MOST_LISTED = 40;

    private final TileControls make;
    private final PropertyPen pen = new PropertyPen();
    private final SheetTool tool;

    PropertyMode(TileControls make) {
        this.make = make;
        tool = new PenTool(make.model(), pen);
    }

    @Override
    public ActionId action() {
        return TilesetActions.PROPERTY_MODE;
    }

    @Override
    public SheetTool tool() {
        return tool;
    }

    @Override
    public String help() {
        return PenTool.HELP;
    }

    @Override
    public List<Node> controls() {
        Node painted = TileControls.titled("Properties to paint", make.properties(pen.properties(), changed -> {
            pen.use(changed);
            make.model().changed().emit();
        }));
        FlowPane used = new FlowPane(4, 4);
        PropertyPen.inUse(make.model().tileset()).entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_LISTED)
                .forEach(each -> used.getChildren().add(chip(each.getKey(), each.getValue())));
        return used.getChildren().isEmpty()
                ? List.of(painted)
                : List.of(painted, TileControls.titled("In this tileset", used));
    }

    @Override
    public void paintTile(SheetGraphics sheet, int id) {
        if (pen.isOn(sheet.info(id))) {
            sheet.shape(Outlines.corners(sheet.box(id).grown(-1)), Theme.PLAYING);
        }
        String caption = pen.caption(sheet.info(id));
        if (!caption.isEmpty()) {
            sheet.caption(id, caption);
        }
    }

    private Node chip(Fields property, int tiles) {
        Button chip = make.chip(
                property.name(0) + ": " + JsonWriter.plain(property.value(0)),
                "Paint this. It is on " + Texts.count(tiles, "tile", "tiles") + ".",
                property.equals(pen.properties()),
                () -> {
                    pen.use(property);
                    make.model().showAnew();
                });
        chip.setMinWidth(0);
        return chip;
    }
}
