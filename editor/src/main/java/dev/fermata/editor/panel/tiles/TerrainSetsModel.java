package dev.fermata.editor.panel.tiles;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.Terrain;
import dev.fermata.runtime.tiles.TerrainLayout;
import dev.fermata.runtime.tiles.TerrainSet;
import dev.fermata.runtime.tiles.Tileset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Edits the tileset's terrain sets, and knows which set and terrain are chosen. */
final class TerrainSetsModel {
    private final TilesetModel model;
    private int setIndex;
    private int mark = 1;

    TerrainSetsModel(TilesetModel model) {
        this.model = model;
    }

    List<TerrainSet> sets() {
        return model.tileset().terrainSets();
    }

    /** The place of the set that is painted, or -1 if there is none. */
    int setIndex() {
        return Math.min(setIndex, sets().size() - 1);
    }

    Optional<TerrainSet> set() {
        return setIndex() < 0 ? Optional.empty() : Optional.of(sets().get(setIndex()));
    }

    /** The terrain's number in its set, or 0 if the set has none. */
    int mark() {
        return Math.min(mark, set().map(set -> set.terrains().size()).orElse(0));
    }

    Optional<Terrain> terrain() {
        return set().filter(set -> mark() > 0)
                .map(set -> new Terrain(model.sheet().file(), model.tileset(), set, mark()));
    }

    void use(int set, int terrain) {
        setIndex = set;
        mark = terrain;
        model.showAnew();
    }

    void addSet(TerrainSet.Kind kind) {
        model.change("Add a terrain set", tileset -> withNewSet(tileset, kind));
        use(sets().size() - 1, 1);
    }

    void removeSet() {
        model.change("Delete a terrain set", tileset -> withSets(tileset, all -> all.remove(setIndex())));
    }

    void setKind(TerrainSet.Kind kind) {
        model.change(
                "Change a terrain set", edit(set -> new TerrainSet(set.name(), kind, set.terrains(), set.tiles())));
    }

    void addTerrain() {
        String name = TerrainMaker.unusedName(model.sheet());
        model.change("Add a terrain", edit(set -> withNames(set, all -> all.add(name))));
        use(setIndex(), set().orElseThrow().terrains().size());
    }

    /** A set is named after its first terrain. */
    void rename(int terrain, String typed) {
        String name = typed.strip();
        if (name.isEmpty() || TerrainMaker.namesIn(model.sheet()).contains(name)) {
            throw new BadInput("a terrain needs a name of its own");
        }
        model.enter("Rename a terrain", edit(set -> {
            TerrainSet renamed = withNames(set, all -> all.set(terrain - 1, name));
            return terrain == 1 && set.name().equals(set.terrains().get(0))
                    ? new TerrainSet(name, set.kind(), renamed.terrains(), set.tiles())
                    : renamed;
        }));
    }

    /** The later terrains move up, and their marks and the choice with them. */
    void removeTerrain(int terrain) {
        model.change("Delete a terrain", edit(set -> {
            Map<Integer, List<Integer>> marks = set.marksByTile();
            marks.replaceAll((tile, own) -> own.stream()
                    .map(each -> each == terrain ? 0 : each > terrain ? each - 1 : each)
                    .toList());
            return withNames(set.withMarks(marks), all -> all.remove(terrain - 1));
        }));
        use(setIndex(), mark > terrain ? mark - 1 : mark);
    }

    /** The patterns of the terrain against nothing that a complete set has, and that no tile of this one shows. */
    List<List<Integer>> missingPatterns() {
        return set().map(set -> {
                    List<Integer> slots = set.kind().slots();
                    Function<List<Integer>, List<Boolean>> outline = marks -> slots.stream()
                            .map(slot -> marks.get(slot) == mark())
                            .toList();
                    Set<List<Boolean>> present = set.tiles().stream()
                            .map(TerrainSet.Marked::marks)
                            .filter(marks -> marks.contains(mark()))
                            .map(outline)
                            .collect(Collectors.toCollection(HashSet::new));
                    return TerrainLayout.STANDARD.stream()
                            .filter(layout -> layout.kind() == set.kind())
                            .max(Comparator.comparingInt(
                                    layout -> layout.tiles().size()))
                            .orElseThrow()
                            .tiles()
                            .stream()
                            .map(tile -> tile.marks().stream()
                                    .map(each -> each * mark())
                                    .toList())
                            .filter(marks -> present.add(outline.apply(marks)))
                            .toList();
                })
                .orElse(List.of());
    }

    /** Changes the chosen set, given the chosen terrain's number in it. A tileset without a set gets one first. */
    Tileset withChosenSet(Tileset tileset, BiFunction<TerrainSet, Integer, TerrainSet> change) {
        Tileset ready = tileset.terrainSets().isEmpty() ? withNewSet(tileset, TerrainSet.Kind.MIXED) : tileset;
        int index = Math.max(0, setIndex());
        TerrainSet set = ready.terrainSets().get(index);
        TerrainSet changed = change.apply(set, Math.min(mark, set.terrains().size()));
        return withSets(ready, all -> all.set(index, changed));
    }

    private Tileset withNewSet(Tileset tileset, TerrainSet.Kind kind) {
        String name = TerrainMaker.unusedName(model.sheet());
        return withSets(tileset, all -> all.add(new TerrainSet(name, kind, List.of(name), List.of())));
    }

    private UnaryOperator<Tileset> edit(UnaryOperator<TerrainSet> change) {
        return tileset -> withSets(tileset, all -> all.set(setIndex(), change.apply(all.get(setIndex()))));
    }

    private static Tileset withSets(Tileset tileset, Consumer<List<TerrainSet>> edit) {
        List<TerrainSet> all = new ArrayList<>(tileset.terrainSets());
        edit.accept(all);
        return tileset.withTerrainSets(all);
    }

    private static TerrainSet withNames(TerrainSet set, Consumer<List<String>> edit) {
        List<String> all = new ArrayList<>(set.terrains());
        edit.accept(all);
        return new TerrainSet(set.name(), set.kind(), all, set.tiles());
    }
}
