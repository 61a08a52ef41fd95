package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.transform.Outlines;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;

/** Paints a kind of collision and its shape. */
final class CollisionPen implements TilePen {
    /** Where the shape comes from, if it isn't one of the common ones. */
    enum Source {
        PRESET,
        /** Each tile keeps the shape that it has. */
        OWN,
        /** The box around each tile's opaque pixels. */
        PIXELS,
        /** The shape of the first chosen tile. */
        CHOSEN
    }

    private final TilesetModel model;
    private TileInfo.Collision kind = TileInfo.Collision.SOLID;
    private Source source = Source.PRESET;
    private TileShape preset = TileShape.WHOLE_CELL;

    CollisionPen(TilesetModel model) {
        this.model = model;
    }

    TileInfo.Collision kind() {
        return kind;
    }

    Source source() {
        return source;
    }

    Optional<TileShape> preset() {
        return Optional.of(preset).filter(shape -> source == Source.PRESET);
    }

    void use(TileInfo.Collision collision) {
        kind = collision;
        model.showAnew();
    }

    void use(Source next) {
        source = next;
        use(kind == TileInfo.Collision.NONE ? TileInfo.Collision.SOLID : kind);
    }

    void use(TileShape shape) {
        preset = shape;
        use(Source.PRESET);
    }

    @Override
    public String label() {
        return "Paint collision";
    }

    @Override
    public Tileset paint(Tileset tileset, List<Spot> spots, boolean erase) {
        return tileset.withEach(
                TilePen.idsOf(spots), tile -> erase || kind == TileInfo.Collision.NONE ? cleared(tile) : painted(tile));
    }

    private TileInfo painted(TileInfo tile) {
        return switch (source) {
            case PRESET ->
                tile.withCollision(kind, preset.polygons(model.sheet().sizeOf(tile.id())));
            case OWN -> tile.withCollision(kind);
            case CHOSEN -> tile.withCollision(kind, model.current().orElse(tile).polygons());
            case PIXELS -> aroundPixels(tile);
        };
    }

    private TileInfo aroundPixels(TileInfo tile) {
        Tileset tileset = model.tileset();
        Rect cell = new Rect(0, 0, tileset.tileWidth(), tileset.tileHeight());
        return opaqueBox(model.images().pixels(tileset.sprite(tile.id())))
                .map(box -> tile.withCollision(kind, box.equals(cell) ? List.of() : List.of(Outlines.corners(box))))
                .orElseGet(() -> cleared(tile));
    }

    private static TileInfo cleared(TileInfo tile) {
        return tile.withCollision(TileInfo.Collision.NONE, List.of());
    }

    /** The box around the pixels that are at least half opaque. */
    private static Optional<Rect> opaqueBox(BufferedImage picture) {
        return new Area(0, 0, picture.getWidth() - 1, picture.getHeight() - 1)
                .cells()
                .filter(pixel -> picture.getRGB(pixel.column(), pixel.row()) >>> 24 >= 0x80)
                .map(pixel -> new Rect(pixel.column(), pixel.row(), 1, 1))
                .reduce(Rect::union);
    }
}
