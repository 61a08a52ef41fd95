package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.palette.SheetGraphics;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.tiles.TileInfo;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.HBox;
import javafx.scene.paint.Color;

/** Edits one tile's collision polygons and polylines where the tile lies on the sheet, among its neighbours. */
record PolygonMode(TileControls make, PolygonTool tool) implements TilesetMode {
    private static final double HANDLE = 8;

    PolygonMode(TileControls make) {
        this(make, new PolygonTool(make.model()));
    }

    @Override
    public ActionId action() {
        return TilesetActions.POLYGON_MODE;
    }

    @Override
    public String help() {
        return (tool.drawsClosed()
                        ? "Click corners, and end on the first or with Enter. Drag for a rectangle."
                        : "Click corners, and end on the last or with Enter. Drag for a straight line.")
                + " Drag a corner, a side or a polygon to change it, and right click to delete. Shift starts a new"
                + " shape on top of another.";
    }

    @Override
    public boolean worksInsideTile() {
        return true;
    }

    @Override
    public List<Node> controls() {
        return make.model().current().map(this::controlsOf).orElse(List.of());
    }

    @Override
    public void paintTile(SheetGraphics sheet, int id) {
        sheet.collision(id);
        if (make.model().current().filter(tile -> tile.id() == id).isEmpty()) {
            sheet.fill(sheet.box(id), Color.gray(0, 0.45));
        }
    }

    @Override
    public void paintOver(SheetGraphics sheet, Optional<SheetTool.Point> pointer) {
        make.model().current().ifPresent(tile -> {
            int id = tile.id();
            sheet.outline(sheet.box(id).grown(1), Theme.ACCENT.brighter());
            Optional<Vec2> next = pointer.filter(point -> !tool.drawn().isEmpty()
                            || sheet.layout().picture(id).grown(point.reach()).contains(point.at()))
                    .map(tool::cornerAt);
            List<Vec2> path = sheet.toScreen(
                    id, Stream.concat(tool.drawn().stream(), next.stream()).toList());
            OutlinePainter.edged(
                    sheet.graphics(),
                    Color.WHITE,
                    () -> IntStream.range(1, path.size())
                            .forEach(i -> OutlinePainter.line(sheet.graphics(), path.get(i - 1), path.get(i))));
            TileOutline.allOf(tile)
                    .forEach(outline ->
                            sheet.toScreen(id, outline.corners()).forEach(at -> handle(sheet, at, Color.WHITE)));
            path.forEach(at -> handle(sheet, at, Theme.ACCENT));
        });
    }

    private List<Node> controlsOf(TileInfo tile) {
        ChosenTilesModel one = new ChosenTilesModel(make.model(), List.of(tile.id()));
        HBox flips = new HBox(
                4,
                make.chip("Flip sideways", "Mirror the tile's shape", false, () -> tool.flip(true)),
                make.chip("Flip upside down", "Mirror the tile's shape", false, () -> tool.flip(false)));
        flips.setDisable(tile.fillsCell());
        HBox kinds = new HBox(
                4,
                make.chip("Polygons", "Draw closed shapes", tool.drawsClosed(), () -> tool.setDrawsClosed(true)),
                make.chip(
                        "Lines",
                        "Draw open lines, which stop things from both sides",
                        !tool.drawsClosed(),
                        () -> tool.setDrawsClosed(false)));
        return List.of(
                Widgets.label(one.title(), "section-title"),
                make.collisionKinds(Optional.of(tile.collision()), one::setCollision),
                TileControls.titled("Start from", make.shapes(shape -> false, one::setShape)),
                TileControls.titled("Draw", kinds),
                flips);
    }

    private static void handle(SheetGraphics sheet, Vec2 at, Color color) {
        Rect box = new Rect(Math.rint(at.x()), Math.rint(at.y()), 0, 0).grown(HANDLE / 2);
        sheet.fill(box.grown(1), Color.gray(0, 0.8));
        sheet.fill(box, color);
    }
}
