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

/** Gathers the cells of one layer and the tilesets that they use, within an import's limit of memory. */
public final class LayerDraft {
    private final Import job;
    private final Node where;
    private final Cells.Builder cells = Cells.EMPTY.builder();
    private final Map<String, Integer> tilesets = new LinkedHashMap<>();
    private final Set<Long> chunks = new HashSet<>();

    /** No chunk has an odd corner. */
    private long lastChunk = 1;

    public LayerDraft(Import job, Node where) {
        this.job = job;
        this.where = where;
    }

    /** What a cell of this layer holds for a tile. The flags are {@link TileCode}'s. */
    public int code(String tileset, int id, int flags) {
        tilesets.putIfAbsent(tileset, tilesets.size());
        return where.checked(() -> TileCode.of(tilesets.getOrDefault(tileset, 0), id, flags));
    }

    public void set(int column, int row, int code) {
        long chunk = ((long) (column & -Cells.CHUNK) << Integer.SIZE) + (row & -Cells.CHUNK);
        // Mixed, because a Long's own hash is the same for many corners.
        if (chunk != lastChunk && chunks.add(Hashes.mix(chunk))) {
            job.spendChunk(where);
        }
        lastChunk = chunk;
        try {
            cells.set(column, row, code);
        } catch (BadValue outOfRange) {
            throw where.refusal(outOfRange.reason());
        }
    }

    /** A layer with the cells on this grid. */
    public TileLayer on(TileLayer grid, double opacity, Color tint) {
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
