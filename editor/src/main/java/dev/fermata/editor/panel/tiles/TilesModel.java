package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Cell;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.palette.PaletteModel;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.project.Assets;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.Terrain;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.Components;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** The tileset that the palette shows, and the tiles or the terrain of it that the brush holds. */
final class TilesModel implements PaletteModel {
    private final Assets assets;
    private final AssetIndex index;
    private final Selection selection;
    private final Brush brush;
    private final Trigger changed = new Trigger();
    private final Trigger showRequested = new Trigger();
    private final Signal<TilesetLayout> brushLoaded = new Signal<>();
    private String file = "";
    private Optional<TilesetLayout> layout = Optional.empty();
    private Stamp followedStamp = Stamp.NONE;
    private List<Integer> chosenIds = List.of();
    private boolean solid;
    private Set<String> selectedForBrush = Set.of();

    TilesModel(Assets assets, AssetIndex index, Selection selection, Brush brush, Updates updates) {
        this.assets = assets;
        this.index = index;
        this.selection = selection;
        this.brush = brush;
        updates.add(this::followSelection).on(selection.changed());
        updates.add(this::followBrush).on(brush.changed());
        updates.add(this::load)
                .on(
                        index.changed(),
                        assets.tilesets().changed(),
                        assets.stamps().changed(),
                        assets.images().changed());
    }

    @Override
    public Trigger changed() {
        return changed;
    }

    /** Emitted when the panel should come to the front: a tile layer has been selected, or a tileset opened. */
    Trigger showRequested() {
        return showRequested;
    }

    /** Emitted with the tileset from which the user has just chosen tiles or a terrain. */
    Signal<TilesetLayout> brushLoaded() {
        return brushLoaded;
    }

    /** The paths of the project's tilesets. */
    List<String> files() {
        return index.all().stream()
                .filter(asset -> asset.kind() == Asset.Kind.TILESET)
                .map(Asset::path)
                .toList();
    }

    static String nameOf(String file) {
        return file.replaceFirst(".*/", "").replace(Tileset.ENDING, "");
    }

    String title() {
        return file.isEmpty() ? "No tileset" : nameOf(file);
    }

    void open(String tileset) {
        show(tileset);
        showRequested.emit();
    }

    @Override
    public Optional<TilesetLayout> layout() {
        return layout;
    }

    /** Says what is wrong with the tileset, or how to make the first. It is empty if all is well. */
    String hint() {
        if (file.isEmpty()) {
            return "Press + to make a tileset from an image.";
        }
        return assets.tilesets()
                .problem(file)
                .map(why -> file + " " + why)
                .or(() -> missingImage()
                        .flatMap(image -> assets.images().problem(image).map(why -> image + " " + why)))
                .or(assets.stamps()::problem)
                .orElse("");
    }

    Optional<String> missingImage() {
        return layout.flatMap(shown -> shown.missingImage(assets.images()));
    }

    List<Terrain> terrains() {
        return layout.map(shown -> Terrain.allOf(file, shown.tileset())).orElse(List.of());
    }

    boolean isChosen(Terrain terrain) {
        return brush.terrain().equals(Optional.of(terrain));
    }

    /** The tiles of this tileset that the brush paints with, as a stamp or as a terrain. */
    List<Integer> chosenIds() {
        return chosenIds;
    }

    boolean isSolid() {
        return solid;
    }

    /** The block of the palette around the stamp's tiles that are in this tileset. */
    @Override
    public Optional<Area> chosenArea() {
        return layout.flatMap(shown -> shown.around(shown.idsIn(brush.stamp())));
    }

    @Override
    public Set<Cell> chosenCells() {
        return layout.stream()
                .flatMap(shown -> shown.idsIn(brush.stamp()).stream().flatMap(id -> shown.cellOf(id).stream()))
                .collect(Collectors.toSet());
    }

    @Override
    public void toggle(Area block) {
        layout.ifPresent(shown -> {
            brush.hold(shown.stamp(toggled(block)));
            startPainting(shown);
        });
    }

    /** Starts painting with what the brush was given elsewhere. */
    void takeUpBrush() {
        brush.terrain().map(Terrain::file).ifPresent(this::open);
        followBrush();
        layout.filter(shown -> !brush.isEmpty()).ifPresent(this::startPainting);
    }

    void choose(Terrain terrain) {
        brush.hold(terrain);
        layout.ifPresent(this::startPainting);
    }

    @Override
    public void choose(Area block) {
        layout.ifPresent(shown -> {
            brush.hold(shown.stamp(block));
            startPainting(shown);
        });
    }

    /** A listener may select a layer for the tiles, which mustn't turn the palette to that layer's tileset. */
    private void startPainting(TilesetLayout shown) {
        brushLoaded.emit(shown);
        selectedForBrush = selection.ids();
    }

    private void followSelection() {
        boolean stays = selection.ids().equals(selectedForBrush);
        selectedForBrush = Set.of();
        selection.tileLayer().ifPresent(layer -> {
            List<String> used = layer.getOrInitial(Components.TILES).tilesets();
            open(stays || used.isEmpty() || used.contains(file) ? file : used.get(0));
        });
    }

    /** Picking tiles from the scene shows their tileset. */
    private void followBrush() {
        Stamp stamp = brush.stamp();
        if (!stamp.equals(followedStamp) && !stamp.isEmpty()) {
            show(stamp.tilesets()
                    .get(TileCode.tileset(stamp.codes().values().iterator().next())));
        }
        followedStamp = stamp;
        publish();
    }

    private void show(String tileset) {
        if (!tileset.equals(file)) {
            file = tileset;
            load();
        }
    }

    private void load() {
        if (file.isEmpty()) {
            file = files().stream().findFirst().orElse("");
        }
        layout = file.isEmpty() ? Optional.empty() : TilesetLayout.of(assets, file);
        // The brush's terrain is a copy, which must follow changes to its tileset.
        brush.terrain()
                .filter(held -> held.file().equals(file))
                .flatMap(held -> terrains().stream()
                        .filter(terrain -> terrain.name().equals(held.name()))
                        .findFirst())
                .ifPresent(brush::hold);
        publish();
    }

    /** The actions ask for the chosen tiles in every pulse, so they are worked out here. */
    private void publish() {
        chosenIds = brush.terrain()
                .filter(held -> held.file().equals(file) && layout.isPresent())
                .map(Terrain::tiles)
                .or(() -> layout.map(shown -> shown.idsIn(brush.stamp())))
                .orElse(List.of());
        solid = layout.filter(shown -> TilesetEdits.allCollide(shown.tileset(), chosenIds))
                .isPresent();
        changed.emit();
    }
}
