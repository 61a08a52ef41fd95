package dev.fermata.runtime.rules;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.value.LruCache;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityView;
import dev.fermata.runtime.world.TileLayer;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tiles that a rule layer's rules choose for its present values. They are worked out chunk by chunk, on demand. */
public final class RuleTiles implements TileSource {
    /** Has the last word on whether a rule with patches applies in a cell that it matches. */
    public interface Patches {
        boolean allow(int rule, int column, int row, boolean inPatch);
    }

    /** Remembers chunks by the values around them, so that nothing needs invalidating. */
    public static final class Cache {
        /** About 40 MB. */
        private static final int TILES = 2_000_000;

        /** A chunk itself takes as much memory as about this many tiles. */
        private static final int OVERHEAD = 32;

        private final LruCache<ChunkKey, ChunkTiles> chunks = new LruCache<>(TILES, chunk -> chunk.count() + OVERHEAD);
    }

    /** Everything but the values that decides the tiles. The values are of the tileset at this index in their layer. */
    record Style(CompiledRules rules, RuleLayer settings, TileLayer blank, int valueTileset) {}

    private record ChunkKey(long values, Cell chunk, Style style) {}

    /** The most tiles of one layer that an import or an export takes, since those hold them all in memory. */
    public static final int MAX_CONVERTED = 4_000_000;

    private static final Patches BY_NOISE = (rule, column, row, inPatch) -> inPatch;

    private final Style style;
    private final Cells values;
    private final Cache cache;

    /**
     * Binds rules to their values.
     *
     * @param layer has the size of the cells and their tint
     * @param source has the values, and may be the same layer
     */
    public RuleTiles(CompiledRules rules, RuleLayer settings, TileLayer layer, TileLayer source, Cache cache) {
        this.cache = cache;
        values = source.rows();
        style = new Style(
                rules,
                settings,
                layer.withRows(Cells.EMPTY).withTilesets(List.of(rules.set().tileset())),
                source.tilesets().indexOf(rules.set().values()));
    }

    /**
     * Returns an entity's chosen tiles. There are none unless it has an orthogonal layer and a readable file with rules,
     * and then its values show as they are.
     */
    public static Optional<RuleTiles> of(
            EntityView entity,
            Function<String, @Nullable EntityView> entities,
            Function<String, Optional<CompiledRules>> files,
            Cache cache) {
        RuleLayer settings = entity.get(RulesFeature.RULES);
        TileLayer layer = entity.get(Components.TILES);
        if (settings == null
                || layer == null
                || settings.file().isEmpty()
                || layer.layout() != TileLayer.Layout.ORTHOGONAL) {
            return Optional.empty();
        }
        EntityView source = settings.source().isEmpty() ? entity : entities.apply(settings.source());
        TileLayer values = source == null ? Components.TILES.initial() : source.getOrInitial(Components.TILES);
        return files.apply(settings.file())
                .filter(rules -> !rules.rules.isEmpty())
                .map(rules -> new RuleTiles(rules, settings, layer, values, cache));
    }

    public RuleSet set() {
        return style.rules().set();
    }

    @Override
    public TileLayer blank() {
        return style.blank();
    }

    @Override
    public Object style() {
        return style;
    }

    @Override
    public Optional<Area> bounds() {
        return Stream.concat(
                        values.bounds().map(area -> area.grown(ValueWindow.MARGIN)).stream(),
                        style.settings().level().stream())
                .reduce(Area::union);
    }

    @Override
    public double reach() {
        return style.rules().reach(Math.max(blank().width(), blank().height()));
    }

    @Override
    public long hash(Area area) {
        return values.hash(area.grown(ValueWindow.MARGIN))
                + (style.settings().level().flatMap(area::intersection).isPresent() ? 1 : 0);
    }

    @Override
    public void inDrawOrder(Area area, Visitor visitor) {
        ChunkTiles.inDrawOrder(chunksOf(area).map(this::chunk).toList(), set(), visitor);
    }

    /** Visits all tiles from back to front. */
    public void inDrawOrder(Visitor visitor) {
        inDrawOrder(BY_NOISE, visitor);
    }

    /** Visits the tiles that there would be with other patches. */
    public void inDrawOrder(Patches patches, Visitor visitor) {
        ChunkTiles.inDrawOrder(all(patches).toList(), set(), visitor);
    }

    public long count() {
        return all(BY_NOISE).mapToLong(ChunkTiles::count).sum();
    }

    /** Stops counting as soon as the answer is known. */
    public boolean hasMoreThan(long limit) {
        long count = 0;
        for (Iterator<ChunkTiles> chunks = all(BY_NOISE).iterator(); count <= limit && chunks.hasNext(); ) {
            count += chunks.next().count();
        }
        return count > limit;
    }

    /** Returns a layer without the values, which leaves the tiles that were placed on it by hand. */
    public TileLayer withoutValues(TileLayer layer) {
        int tileset = layer.tilesets().indexOf(set().values());
        Cells.Builder rest = Cells.EMPTY.builder();
        layer.rows().forEach(Cells.RANGE, (column, row, code) -> {
            if (TileCode.tileset(code) != tileset) {
                rest.set(column, row, code);
            }
        });
        return layer.withRows(rest.build());
    }

    private Stream<ChunkTiles> all(Patches patches) {
        return Stream.concat(values.chunks().stream().map(ValueWindow::areaOf), style.settings().level().stream())
                .flatMap(RuleTiles::chunksOf)
                .collect(Collectors.toCollection(
                        () -> new TreeSet<>(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column))))
                .stream()
                .map(chunk -> ChunkMatcher.match(style, values, chunk, patches));
    }

    private ChunkTiles chunk(Cell corner) {
        long hash = hash(Cells.areaOf(corner));
        return hash == 0
                ? new ChunkTiles(corner)
                : cache.chunks.get(
                        new ChunkKey(hash, corner, style), key -> ChunkMatcher.match(style, values, corner, BY_NOISE));
    }

    /** The top left cells of the chunks that overlap an area, row by row. */
    private static Stream<Cell> chunksOf(Area area) {
        return new Area(
                        Math.floorDiv(area.left(), Cells.CHUNK),
                        Math.floorDiv(area.top(), Cells.CHUNK),
                        Math.floorDiv(area.right(), Cells.CHUNK),
                        Math.floorDiv(area.bottom(), Cells.CHUNK))
                .cells()
                .map(chunk -> new Cell(chunk.column() * Cells.CHUNK, chunk.row() * Cells.CHUNK));
    }
}
