package dev.fermata.runtime.interchange.convert;

import dev.fermata.api.Cell;
import dev.fermata.api.Color;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Cells;
import dev.fermata.runtime.value.TileCode;
import dev.fermata.runtime.world.TileLayer;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers the cells of one layer and the tilesets that they use, within an import's limit of memory. */
public final class LayerDraft {
    private final Import job;
    private final Node where;
    private final Cells.Builder cells = Cells.EMPTY.builder();
    private final Map<String, Integer> tilesets = new LinkedHashMap<>();
    private final Set<Cell> chunks = new HashSet<>();
    private @Nullable Cell lastChunk;

    public LayerDraft(Import job, Node where) {
        this.job = job;
        this.where = where;
    }

    /** The flags are {@link TileCode}'s. */
    public void set(int column, int row, String tileset, int id, int flags) {
        Cell chunk = Cells.chunkOf(column, row);
        if (!chunk.equals(lastChunk) && chunks.add(chunk)) {
            job.spendChunk(where);
        }
        lastChunk = chunk;
        tilesets.putIfAbsent(tileset, tilesets.size());
        try {
            cells.set(column, row, TileCode.of(tilesets.getOrDefault(tileset, 0), id, flags));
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
