package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.palette.PaletteModel;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.scene.TilesetContent;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** The tileset of a document, with its unsaved changes, and the tiles of it that are chosen. */
final class TilesetModel implements PaletteModel {
    private final Document document;
    private final ActiveWorld world;
    private final Images images;
    private final Trigger changed = new Trigger();
    private final Trigger formOutdated = new Trigger();
    private TilesetLayout layout;
    private Area chosen = new Area(0, 0, 0, 0);

    TilesetModel(Document document, ActiveWorld world, Updates updates) {
        this.document = document;
        this.world = world;
        images = document.project().assets().images();
        layout = read();
        updates.add(this::follow).on(world.changed(), document.saveStateChanged());
        updates.add(this::reload).on(images.changed());
    }

    @Override
    public Trigger changed() {
        return changed;
    }

    /** Emitted when other tiles are chosen, or the tileset has changed by other means than {@link #enter}. */
    Trigger formOutdated() {
        return formOutdated;
    }

    @Override
    public Optional<TilesetLayout> layout() {
        return Optional.of(layout);
    }

    @Override
    public Optional<Area> chosenArea() {
        return Optional.of(chosen).filter(area -> !layout.idsIn(area).isEmpty());
    }

    @Override
    public void choose(Area block) {
        chosen = block;
        changed.emit();
        formOutdated.emit();
    }

    Optional<TileFormModel> form() {
        return chosenArea().map(area -> new TileFormModel(layout.tileset(), layout.idsIn(area)));
    }

    /** Takes the form's result as a step of undo. If it is refused, the form goes back to what the tileset has. */
    void enter(Supplier<Tileset> result) {
        try {
            world.changeTileset("Edit tiles", layout.file(), result.get());
        } catch (BadInput refused) {
            formOutdated.emit();
            throw refused;
        }
        layout = read();
        changed.emit();
    }

    Optional<String> missingImage() {
        return layout.missingImage(images);
    }

    /** Says what is wrong with an image, or else what the tileset holds. */
    String summary() {
        Tileset tileset = layout.tileset();
        return missingImage()
                .flatMap(image -> images.problem(image).map(why -> image + " " + why))
                .orElse(Texts.count(layout.ids().size(), "tile", "tiles") + " of " + tileset.tileWidth() + " × "
                        + tileset.tileHeight() + " px");
    }

    /** The chosen tiles as a scene's text, which a tile layer takes into the brush. */
    String copy() {
        TileLayer tiles = layout.stamp(chosen)
                .on(TileLayer.of(layout.tileset().tileWidth(), layout.tileset().tileHeight()));
        return SceneWriter.write(new Snapshot(
                Snapshot.EMPTY.root(),
                List.of(EntityData.named("tiles", "Tiles").with(Components.TILES, tiles))));
    }

    /**
     * Gives the chosen tiles the collision, weight and properties of copied ones. One copied tile goes to each of them,
     * and a block goes to the block that begins at their top left.
     *
     * @param tilesets finds the tileset of a copied tile
     */
    void paste(String text, Function<String, Optional<Tileset>> tilesets) {
        TileLayer copied = Optional.of(text)
                .filter(each -> each.contains("\"entities\""))
                .flatMap(each -> SceneFile.parse(each).content().entities().stream()
                        .filter(entity -> entity.has(Components.TILES))
                        .findFirst())
                .map(entity -> entity.getOrInitial(Components.TILES))
                .orElseThrow(() -> new BadInput("the clipboard holds no tiles; copy some first"));
        Stamp stamp = Stamp.of(copied, Cells.RANGE);
        Stamp placed = stamp.codes().size() == 1
                ? stamp.repeated(chosen.cells().toList(), chosen.corner())
                : stamp.moved(
                        chosen.left() - stamp.bounds().left(),
                        chosen.top() - stamp.bounds().top());
        List<TileInfo> tiles = new ArrayList<>();
        placed.codes()
                .forEach((cell, code) -> layout.idAt(cell)
                        .filter(id -> cell.column() < layout.columns())
                        .map(layout.tileset()::info)
                        .flatMap(own -> copied.tilesetOf(code)
                                .flatMap(tilesets)
                                .map(source -> withSettings(own, source.info(TileCode.id(code)))))
                        .ifPresent(tiles::add));
        world.changeTileset("Paste", layout.file(), layout.tileset().withTiles(tiles));
    }

    private static TileInfo withSettings(TileInfo own, TileInfo source) {
        return own.withCollision(source.collision(), source.polygons())
                .withWeight(source.weight())
                .withProperties(source.properties());
    }

    private void follow() {
        if (!read().equals(layout)) {
            reload();
        }
    }

    private void reload() {
        layout = read();
        changed.emit();
        formOutdated.emit();
    }

    private TilesetLayout read() {
        return TilesetLayout.of(
                images,
                document.project().folder().relative(document.file()),
                TilesetContent.in(document.editable().world().root()));
    }
}
