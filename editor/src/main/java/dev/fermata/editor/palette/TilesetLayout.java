package dev.fermata.editor.palette;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.project.Assets;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.tiles.CellShapes;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.transform.Matrix;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A tileset as the palette lays it out: a sheet as it is drawn, and single images in a grid. */
public record TilesetLayout(String file, Tileset tileset, List<Integer> ids) {
    /** Pixels between single images. */
    private static final double GAP = 2;

    public static Optional<TilesetLayout> of(Assets assets, String file) {
        return assets.tilesets().get(file).map(tileset -> of(assets.images(), file, tileset));
    }

    public static TilesetLayout of(Images images, String file, Tileset tileset) {
        boolean hasSheet = images.problem(tileset.image()).isEmpty();
        return new TilesetLayout(
                file,
                tileset,
                tileset.ids(hasSheet ? images.whole(tileset.image()).getHeight() : 0));
    }

    public Optional<String> missingImage(Images images) {
        return tileset.images().stream()
                .filter(image -> images.problem(image).isPresent())
                .findFirst();
    }

    public int columns() {
        return tileset.image().isEmpty() ? (int) Math.max(1, Math.ceil(Math.sqrt(ids.size()))) : tileset.columns();
    }

    public Area all() {
        return new Area(0, 0, columns() - 1, Math.max(0, ids.size() - 1) / columns());
    }

    public Optional<Integer> idAt(Cell cell) {
        int index = cell.row() * columns() + cell.column();
        return index < ids.size() ? Optional.of(ids.get(index)) : Optional.empty();
    }

    public List<Integer> idsIn(Area area) {
        return area.cells().flatMap(cell -> idAt(cell).stream()).toList();
    }

    public Optional<Cell> cellOf(int id) {
        int index = Collections.binarySearch(ids, id);
        return index < 0 ? Optional.empty() : Optional.of(new Cell(index % columns(), index / columns()));
    }

    /** Gives the cell that is nearest to a point of the sheet. */
    public Cell cellAt(Vec2 point) {
        Vec2 inside = point.minus(new Vec2(tileset.margin(), tileset.margin()));
        return nearest(new Cell((int) (inside.x() / pitch().x()), (int) (inside.y() / pitch().y())));
    }

    public Cell nearest(Cell cell) {
        return new Cell(
                Math.max(0, Math.min(cell.column(), all().right())), Math.max(0, Math.min(cell.row(), all().bottom())));
    }

    public Rect box(Area area) {
        return new Rect(
                tileset.margin() + area.left() * pitch().x(), tileset.margin() + area.top() * pitch().y(),
                (area.width() - 1) * pitch().x() + tileset.tileWidth(),
                        (area.height() - 1) * pitch().y() + tileset.tileHeight());
    }

    /** The tile at a point of the sheet, if there is one. */
    public Optional<Integer> idAt(Vec2 point) {
        return box(all()).contains(point) ? idAt(cellAt(point)) : Optional.empty();
    }

    /** The size of a tile's own picture, in pixels. */
    public Vec2 sizeOf(int id) {
        Rect region = tileset.sprite(id).region();
        return new Vec2(region.width(), region.height());
    }

    /** Maps a tile's own pixels to the sheet. A single image is scaled to its cell, and stands at its bottom left. */
    public Matrix toSheet(int id) {
        Cell cell = cellOf(id).orElseThrow();
        Rect box = box(Area.between(cell, cell));
        Vec2 size = sizeOf(id);
        double scale = Math.min(box.width() / size.x(), box.height() / size.y());
        return new Matrix(scale, 0, 0, scale, box.x(), box.bottom() - scale * size.y());
    }

    /** Where a tile's picture is on the sheet. */
    public Rect picture(int id) {
        return toSheet(id).apply(Rect.between(Vec2.ZERO, sizeOf(id)));
    }

    /** The block around these tiles. */
    public Optional<Area> around(Collection<Integer> tiles) {
        return tiles.stream()
                .flatMap(id -> cellOf(id).stream())
                .map(cell -> Area.between(cell, cell))
                .reduce(Area::union);
    }

    /** The tiles of a stamp that are from this tileset. */
    public List<Integer> idsIn(Stamp stamp) {
        return stamp.codes().values().stream()
                .filter(code -> code != TileCode.EMPTY
                        && stamp.tilesets().get(TileCode.tileset(code)).equals(file))
                .map(TileCode::id)
                .filter(id -> cellOf(id).isPresent())
                .distinct()
                .toList();
    }

    public Stamp stamp(Area area) {
        return stamp(CellShapes.rectangle(area));
    }

    public Stamp stamp(Collection<Cell> cells) {
        return Stamp.of(
                cells, cell -> idAt(cell).map(id -> TileCode.of(0, id, 0)).orElse(null), List.of(file));
    }

    private Vec2 pitch() {
        double gap = tileset.image().isEmpty() ? GAP : tileset.spacing();
        return new Vec2(tileset.tileWidth() + gap, tileset.tileHeight() + gap);
    }
}
