package dev.fermata.editor.model;

import dev.fermata.api.Cell;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.Terrain;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.world.TileLayer;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** What the tile tools paint with: a stamp, its tiles at random, or a terrain. The palette and the tools share it. */
public final class Brush {
    private final Tilesets tilesets;
    private final BooleanProperty random = new SimpleBooleanProperty();
    private final Trigger changed = new Trigger();
    private List<Stamp> variations = List.of();
    private Stamp stamp = Stamp.NONE;
    private Optional<Terrain> terrain = Optional.empty();

    /** The seed changes only between strokes, so that a stroke paints what its preview showed. */
    private long seed;

    private long revision;
    private boolean offered;

    public Brush(Tilesets tilesets) {
        this.tilesets = tilesets;
        changed.connect(() -> revision++);
        random.subscribe((before, after) -> changed.emit());
    }

    /** Emitted when the brush would paint something else. */
    public Trigger changed() {
        return changed;
    }

    /** Goes up with each change. */
    public long revision() {
        return revision;
    }

    /** The variation that the next stroke paints. */
    public Stamp stamp() {
        return stamp;
    }

    /** The stamps of which each stroke takes one. */
    public List<Stamp> variations() {
        return variations;
    }

    public void hold(Stamp stamp) {
        hold(List.of(stamp));
    }

    public void hold(List<Stamp> stamps) {
        terrain = Optional.empty();
        setVariations(stamps);
    }

    public Optional<Terrain> terrain() {
        return terrain;
    }

    public void hold(Terrain terrain) {
        this.terrain = Optional.of(terrain);
        setVariations(List.of());
    }

    /** Goes on holding the same tiles after their tileset has moved. */
    public void follow(Relocation relocation) {
        terrain = terrain.map(
                held -> new Terrain(relocation.pathOf(held.file()), held.tileset(), held.set(), held.mark()));
        setVariations(variations.stream()
                .map(each -> new Stamp(
                        each.codes(),
                        each.tilesets().stream().map(relocation::pathOf).toList()))
                .toList());
    }

    public BooleanProperty random() {
        return random;
    }

    public boolean isEmpty() {
        return stamp.isEmpty() && terrain.isEmpty();
    }

    /** Asks the scene that shows next to switch to a tile tool. */
    public void offer() {
        offered = true;
        changed.emit();
    }

    /** Whether the brush has been offered since the last call. */
    public boolean takeOffer() {
        boolean was = offered;
        offered = false;
        return was;
    }

    public void endStroke() {
        seed++;
        setVariations(variations);
    }

    /** The tiles to paint along a path. A stamp of several tiles is repeated side by side from the stroke's start. On a staggered or hexagonal layer, where its shape wouldn't hold, each cell gets one of its tiles. */
    public Stamp along(TileLayer layer, List<Cell> path, Cell start) {
        if (terrain.isPresent() || random.get() || !new Grid(layer).isRegular()) {
            return over(layer, path, start);
        }
        Area first = stamp.around(start).bounds();
        List<Cell> covered = path.stream()
                .map(cell -> first.corner()
                        .plus(
                                Math.floorDiv(cell.column() - first.left(), first.width()) * first.width(),
                                Math.floorDiv(cell.row() - first.top(), first.height()) * first.height()))
                .distinct()
                .flatMap(corner -> Area.between(corner, corner.plus(first.width() - 1, first.height() - 1))
                        .cells())
                .limit(Stamp.MOST_CELLS)
                .toList();
        return stamp.repeated(covered, first.corner());
    }

    /** The tiles that fill exactly these cells. A stamp's pattern starts at the anchor. */
    public Stamp over(TileLayer layer, List<Cell> cells, Cell anchor) {
        return terrainOn(layer)
                .map(chosen -> chosen.paint(layer, cells, false, seed))
                .orElseGet(() -> random.get() ? stamp.scattered(cells, tilesets, seed) : stamp.repeated(cells, anchor));
    }

    /** The tiles that erase these cells. With a terrain, they also give the neighbours their edges back. */
    public Stamp erasing(TileLayer layer, List<Cell> cells) {
        return terrainOn(layer)
                .map(chosen -> chosen.paint(layer, cells, true, seed))
                .orElseGet(() -> Stamp.erasing(cells));
    }

    private Optional<Terrain> terrainOn(TileLayer layer) {
        return terrain.filter(chosen -> new Grid(layer).isRegular());
    }

    private void setVariations(List<Stamp> stamps) {
        variations = List.copyOf(stamps);
        stamp = stamps.isEmpty() ? Stamp.NONE : stamps.get(new SplittableRandom(seed).nextInt(stamps.size()));
        changed.emit();
    }
}
