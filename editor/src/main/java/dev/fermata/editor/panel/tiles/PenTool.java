package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.tiles.Tileset;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Paints with a pen along the pointer's path, or with Shift over a block. The right button erases. */
final class PenTool implements SheetTool {
    static final String HELP = "Drag to paint, and with the right button to erase. With Shift, drag over a block.";

    /** A stroke is sampled this many times in a tile, so that a fast one skips none of a terrain's three marks. */
    private static final int SAMPLES = 8;

    private final TilesetModel model;
    private final TilePen pen;
    private final BlockTool blocks;

    /** The last point of the stroke that is under way. */
    private Optional<Point> last = Optional.empty();

    PenTool(TilesetModel model, TilePen pen) {
        this.model = model;
        this.pen = pen;
        blocks = new BlockTool(model, (block, press) -> {
            List<TilePen.Spot> spots = model.sheet().idsIn(block).stream()
                    .map(id -> new TilePen.Spot(id, Optional.empty()))
                    .toList();
            model.change(pen.label(), tileset -> pen.paint(tileset, spots, press.secondary()));
        });
    }

    @Override
    public void press(Point point) {
        if (point.shift()) {
            blocks.press(point);
        } else {
            paint(point, point);
        }
    }

    @Override
    public void drag(Point point) {
        blocks.drag(point);
        last.ifPresent(from -> paint(from, point));
    }

    @Override
    public void release() {
        blocks.release();
        if (last.isPresent()) {
            last = Optional.empty();
            model.commit(pen.label());
        }
    }

    @Override
    public void cancel() {
        blocks.cancel();
        last = Optional.empty();
        model.cancel();
    }

    @Override
    public Optional<Area> block() {
        return blocks.block();
    }

    static Optional<TilePen.Spot> spotAt(TilesetLayout sheet, Vec2 point) {
        Cell cell = sheet.cellAt(point);
        Rect box = sheet.box(Area.between(cell, cell));
        Vec2 place = new Vec2((point.x() - box.x()) / box.width(), (point.y() - box.y()) / box.height());
        return sheet.idAt(point).map(id -> new TilePen.Spot(id, Optional.of(place)));
    }

    private void paint(Point from, Point to) {
        Tileset tileset = model.tileset();
        Vec2 way = to.at().minus(from.at());
        int steps = 1 + (int) (way.length() * SAMPLES / Math.min(tileset.tileWidth(), tileset.tileHeight()));
        List<TilePen.Spot> spots = IntStream.rangeClosed(1, steps)
                .mapToObj(step -> from.at().plus(way.times((double) step / steps)))
                .flatMap(point -> spotAt(model.sheet(), point).stream())
                .toList();
        // A stroke adds to what it has painted so far.
        model.preview(beforeStroke -> pen.paint(tileset, spots, to.secondary()));
        last = Optional.of(to);
    }
}
