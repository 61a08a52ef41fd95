package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.LayerLock;
import dev.fermata.editor.model.SliceForm;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.TerrainSet;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes tilesets and changes them. A change is saved at once, and is a step of undo. */
record TilesetEdits(Session session, Consumer<String> created) {
    private static final String FOLDER = "tilesets";

    /** One image is cut as a sheet; several are a tile each. */
    void create(List<Asset> images) {
        if (images.size() == 1) {
            Path image = project().resolve(images.get(0).path());
            SliceForm.show(
                    session.dialogs(),
                    session.pictures(),
                    image,
                    "New tileset from " + Folders.name(image),
                    "Create",
                    cut -> {
                        int columns = Tileset.fitting(
                                ImageFile.size(image).x(), cut.cellWidth(), cut.margin(), cut.spacing());
                        if (cut.cells(ImageFile.size(image)).isEmpty()) {
                            throw new BadInput("No whole tile of this size fits in the image.");
                        }
                        add(
                                Folders.stem(image),
                                Tileset.sheet(
                                        images.get(0).path(),
                                        cut.cellWidth(),
                                        cut.cellHeight(),
                                        cut.margin(),
                                        cut.spacing(),
                                        columns));
                    });
        } else if (!images.isEmpty()) {
            session.dialogs()
                    .askName(
                            "New tileset",
                            "things",
                            Widgets.hint("Each of the " + images.size() + " images is a tile."),
                            name -> add(name, collection(images)));
        }
    }

    void save(String label, TilesetLayout sheet, Tileset changed) {
        Tilesets tilesets = session.bench().tilesets();
        session.stage()
                .edits()
                .perform(
                        label,
                        gesture -> gesture.alsoWrite(
                                project().resolve(sheet.file()),
                                () -> tilesets.save(sheet.file(), changed),
                                () -> tilesets.save(sheet.file(), sheet.tileset())));
    }

    void locate(TilesetLayout sheet, String missing) {
        session.context()
                .importer()
                .chooseImages(false)
                .forEach(image -> save("Locate an image", sheet, sheet.tileset().withImage(missing, image.path())));
    }

    void makeTerrain(TilesetLayout sheet, Area block) {
        if (sheet.idsIn(block).size() < block.size()) {
            throw new BadInput("a terrain needs a whole block of tiles");
        }
        session.dialogs()
                .askName(
                        "Make a terrain",
                        "Ground",
                        Widgets.hint(
                                "The chosen tiles are taken as a picture of one patch, as a rule three by three. A fourth column and row are strips one tile thick. Add inner corners with Edit the chosen tiles."),
                        name -> save(
                                "Make a terrain",
                                sheet,
                                sheet.tileset()
                                        .withTerrainSets(Stream.concat(
                                                        sheet.tileset().terrainSets().stream()
                                                                .filter(set -> !set.name()
                                                                        .equals(name)),
                                                        Stream.of(TerrainSet.ofBlock(
                                                                name,
                                                                block,
                                                                place -> sheet.idAt(place)
                                                                        .orElseThrow())))
                                                .toList())));
    }

    /** Selects a layer for the tileset, making one if the scene has none. A new layer takes the size of its tiles. */
    void prepareLayer(TilesetLayout sheet) {
        TileLayer fitting =
                TileLayer.of(sheet.tileset().tileWidth(), sheet.tileset().tileHeight());
        List<EntityNode> layers = session.stage().world().with(Components.TILES).stream()
                .sorted(Comparator.comparing(each -> !LayerLock.isEditable(each)))
                .toList();
        Optional<EntityNode> layer = session.tileLayer()
                .or(() -> layers.stream()
                        .filter(each ->
                                each.getOrInitial(Components.TILES).tilesets().contains(sheet.file()))
                        .findFirst())
                .or(() -> layers.stream().findFirst());
        if (layer.isEmpty()) {
            session.context().placer().createLayer(fitting);
            return;
        }
        session.selection().set(layer.get().id());
        if (LayerLock.isEditable(layer.get())
                && layer.get().getOrInitial(Components.TILES).equals(Components.TILES.initial())) {
            session.edit("Set cell size", gesture -> gesture.write(layer.get(), Components.TILES, fitting));
        }
    }

    private Tileset collection(List<Asset> images) {
        List<TileInfo> tiles = IntStream.range(0, images.size())
                .mapToObj(id -> TileInfo.plain(id)
                        .withImage(
                                images.get(id).path(),
                                Rect.between(
                                        Vec2.ZERO,
                                        ImageFile.size(
                                                project().resolve(images.get(id).path())))))
                .toList();
        Rect largest = tiles.stream().map(TileInfo::region).reduce(Rect::union).orElseThrow();
        try {
            return Tileset.sheet("", (int) largest.width(), (int) largest.height(), 0, 0, 1)
                    .withTiles(tiles);
        } catch (IllegalArgumentException tooLarge) {
            throw new BadInput("These images can't be tiles: " + tooLarge.getMessage());
        }
    }

    private void add(String name, Tileset tileset) {
        String file =
                project().relative(Folders.unusedPath(project().resolve(FOLDER).resolve(name + Tileset.ENDING)));
        session.bench().tilesets().save(file, tileset);
        session.assets().rescan();
        created.accept(file);
    }

    private Project project() {
        return session.bench().project();
    }
}
