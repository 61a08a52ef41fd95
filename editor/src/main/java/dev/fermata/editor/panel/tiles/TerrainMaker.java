package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.tiles.Terrain;
import dev.fermata.runtime.tiles.TerrainFit;
import dev.fermata.runtime.tiles.TerrainLayout;
import dev.fermata.runtime.tiles.TerrainSet;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.transform.Outlines;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Makes a terrain from a block of a sheet, in the layout that fits the block's size and pixels. */
record TerrainMaker(TilesetLayout sheet, Images images) {
    /** The longest side of a block, in tiles. */
    private static final int LARGEST = 16;

    /** A terrain in its changed tileset, with the layout that it was read in. */
    record Made(Terrain terrain, TerrainLayout layout) {
        Message report() {
            return Message.info("Made the terrain \"" + terrain.name() + "\" from " + layout.name() + ".");
        }
    }

    static List<String> namesIn(TilesetLayout sheet) {
        return Terrain.allOf(sheet.file(), sheet.tileset()).stream()
                .map(Terrain::name)
                .toList();
    }

    /** The tileset's name, numbered if a terrain has it already. */
    static String unusedName(TilesetLayout sheet) {
        return Texts.unusedName(TilesModel.nameOf(sheet.file()), namesIn(sheet));
    }

    /** The terrain of a sheet that is convincingly one standard layout as a whole. */
    Optional<Made> recognize() {
        return wholeSheet().map(this::fit).filter(TerrainFit::isConvincing).map(fit -> make(sheet.all(), fit.layout()));
    }

    /** Uses the chosen block, or the whole sheet if one tile at most is chosen. */
    Made make(Optional<Area> chosen) {
        Area block = chosen.filter(area -> area.size() > 1)
                .or(this::wholeSheet)
                .orElseThrow(() -> new BadInput(
                        "drag over the terrain's tiles first: a patch of 3 × 3, or a block of" + " 16 or 47 tiles"));
        if (!isUsable(block)) {
            throw new BadInput("a terrain needs a whole block of tiles, of at most " + LARGEST + " × " + LARGEST);
        }
        return make(block, fit(block).layout());
    }

    /** The terrains that a set's block would give in each layout of its size, if there is more than one. */
    List<Made> readings(TerrainSet set) {
        return blockOf(set)
                .filter(block -> isUsable(block) && set.terrains().size() == 1)
                .map(block -> TerrainLayout.ofSize(block.width(), block.height()).stream()
                        .map(layout -> make(block, layout))
                        .toList())
                .filter(all -> all.size() > 1)
                .orElse(List.of());
    }

    /** It replaces a terrain of the same block. A new one is made solid, unless some of its tiles collide already. */
    private Made make(Area block, TerrainLayout layout) {
        Tileset tileset = sheet.tileset();
        List<Integer> ids = sheet.idsIn(block);
        List<TerrainSet> sets = new ArrayList<>(tileset.terrainSets());
        Optional<TerrainSet> old = sets.stream()
                .filter(set -> set.terrains().size() == 1 && blockOf(set).equals(Optional.of(block)))
                .findFirst();
        TerrainSet made = layout.toSet(old.map(set -> set.terrains().get(0)).orElseGet(() -> unusedName(sheet)), ids);
        old.ifPresentOrElse(set -> sets.set(sets.indexOf(set), made), () -> sets.add(made));
        if (old.isEmpty()
                && ids.stream().map(tileset::info).allMatch(tile -> tile.collision() == TileInfo.Collision.NONE)) {
            tileset = solid(tileset, made);
        } else if (old.isPresent() && solid(tileset, old.get()).equals(tileset)) {
            tileset =
                    solid(tileset.withEach(ids, tile -> tile.withCollision(TileInfo.Collision.NONE, List.of())), made);
        }
        return new Made(new Terrain(sheet.file(), tileset.withTerrainSets(sets), made, 1), layout);
    }

    /** In a set of corners the terrain ends in the middle of a tile, and so does the collision. */
    private Tileset solid(Tileset tileset, TerrainSet set) {
        Map<Integer, List<Integer>> marks = set.marksByTile();
        return tileset.withEach(
                marks.keySet(),
                tile -> tile.withCollision(
                        TileInfo.Collision.SOLID,
                        set.kind() == TerrainSet.Kind.CORNERS
                                ? quarters(marks.getOrDefault(tile.id(), TerrainSet.UNMARKED), sheet.sizeOf(tile.id()))
                                : List.of()));
    }

    private static List<List<Vec2>> quarters(List<Integer> marks, Vec2 size) {
        Vec2 half = size.times(0.5);
        List<List<Vec2>> quarters = TerrainSet.Kind.CORNERS.slots().stream()
                .filter(slot -> marks.get(slot) > 0)
                .map(slot -> Outlines.corners(
                        new Rect(slot % 3 == 0 ? 0 : half.x(), slot < 3 ? 0 : half.y(), half.x(), half.y())))
                .toList();
        return quarters.size() == 4 ? List.of() : quarters;
    }

    private TerrainFit fit(Area block) {
        return TerrainFit.best(
                block.width(),
                block.height(),
                sheet.idsIn(block).stream()
                        .map(sheet.tileset()::sprite)
                        .map(images::pixels)
                        .toList());
    }

    private Optional<Area> wholeSheet() {
        return Optional.of(sheet.all())
                .filter(all -> isUsable(all)
                        && TerrainLayout.STANDARD.containsAll(TerrainLayout.ofSize(all.width(), all.height())));
    }

    private boolean isUsable(Area block) {
        return Math.max(block.width(), block.height()) <= LARGEST
                && sheet.idsIn(block).size() == block.size();
    }

    private Optional<Area> blockOf(TerrainSet set) {
        return sheet.around(set.marksByTile().keySet());
    }
}
