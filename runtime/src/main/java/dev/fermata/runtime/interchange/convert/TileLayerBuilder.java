package dev.fermata.runtime.interchange.convert;

import dev.fermata.api.Color;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.world.TileLayer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects the cells of one layer and the tilesets that they use, within the import's memory limit. */
public final class TileLayerBuilder {
    private final ImportJob job;
    private final MapNode where;
    private final Cells.Builder cells = Cells.EMPTY.builder();
    private final Map<String, Integer> tilesets = new LinkedHashMap<>();
    private final Set<Long> chunks = new HashSet<>();

    /** The corner of the chunk that was last set. It starts odd, so that it matches no chunk. */
    private long lastChunk = 1;

    public TileLayerBuilder(ImportJob job, MapNode where) {
        this.job = job;
        this.where = where;
    }

    /** The {@link TileCode} of a tile in this layer. The tileset is added to the layer's list if it is new. */
    public int code(String tileset, int id, int flags) {
        tilesets.putIfAbsent(tileset, tilesets.size());
        return where.checked(() -> TileCode.of(tilesets.getOrDefault(tileset, 0), id, flags));
    }

    public void set(int column, int row, int code) {
        long chunk = ((long) (column & -Cells.CHUNK) << Integer.SIZE) + (row & -Cells.CHUNK);
        // The key is mixed because a Long's own hash collides for many corners.
        if (chunk != lastChunk && chunks.add(Hashes.mix(chunk))) {
            job.countChunk(where);
        }
        lastChunk = chunk;
        try {
            cells.set(column, row, code);
        } catch (BadValue outOfRange) {
            throw where.error(outOfRange.reason());
        }
    }

    /** Builds a layer with these cells and the grid settings of the given one. */
    public TileLayer build(TileLayer grid, double opacity, Color tint) {
        return new TileLayer(
                grid.layout(),
                grid.width(),
                grid.height(),
                grid.stagger(),
                grid.hexSide(),
                grid.drawOrder(),
                List.copyOf(tilesets.keySet()),
                opacity,
                tint,
                grid.order(),
                grid.solid(),
                grid.friction(),
                grid.layer(),
                cells.build());
    }
}
