package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.palette.SheetGraphics;
import dev.fermata.editor.ui.action.ActionId;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;

/** Paints collision over the tiles. */
final class CollisionMode implements TilesetMode {
    private final TileControls make;
    private final CollisionPen pen;
    private final SheetTool tool;

    CollisionMode(TileControls make) {
        this.make = make;
        pen = new CollisionPen(make.model());
        tool = new PenTool(make.model(), pen);
    }

    @Override
    public ActionId action() {
        return TilesetActions.COLLISION_MODE;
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
        FlowPane sources = new FlowPane(
                4,
                4,
                source(CollisionPen.Source.PIXELS, "Around the pixels", "The box around each tile's opaque pixels"),
                source(CollisionPen.Source.OWN, "Each tile's own", "Changes only the kind of collision"));
        make.model()
                .current()
                .filter(tile -> !tile.polygons().isEmpty())
                .ifPresent(tile -> sources.getChildren()
                        .add(source(
                                CollisionPen.Source.CHOSEN,
                                "That of tile " + tile.id(),
                                "The chosen tile's polygons")));
        return List.of(
                make.collisionKinds(Optional.of(pen.kind()), pen::use),
                TileControls.titled("Shape", make.shapes(shape -> pen.preset().equals(Optional.of(shape)), pen::use)),
                sources);
    }

    @Override
    public void paintTile(SheetGraphics sheet, int id) {
        sheet.collision(id);
    }

    private Node source(CollisionPen.Source source, String text, String hint) {
        return make.chip(text, hint, pen.source() == source, () -> pen.use(source));
    }
}
