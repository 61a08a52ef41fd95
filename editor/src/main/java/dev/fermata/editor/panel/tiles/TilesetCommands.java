package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.tiles.Terrain;
import java.util.List;

/** Makes tilesets and terrains from a scene's tab. A terrain goes into the brush as soon as it is made. */
record TilesetCommands(TilesModel model, TilesetEdits edits, Images images, Reporter reporter) {
    /** A sheet that is plainly a standard layout gets its terrain at once. */
    void createFromSheet(String image, SpriteSheet cut) {
        model.open(edits.createFromSheet(image, cut));
        model.layout()
                .flatMap(sheet -> new TerrainMaker(sheet, images).recognize())
                .ifPresent(this::take);
    }

    void makeTerrain() {
        take(maker().make(model.chosenArea()));
    }

    void toggleSolid() {
        edits.toggleSolid(model.layout().orElseThrow(), model.chosenIds());
    }

    /** Offers to read a terrain's block in another layout of its size. */
    List<MenuEntry> layoutsFor(Terrain terrain) {
        return maker().readings(terrain.set()).stream()
                .map(made -> new MenuEntry(
                        "Read as " + made.layout().name(),
                        !made.terrain().set().equals(terrain.set()),
                        () -> reporter.attempt(() -> take(made))))
                .toList();
    }

    private void take(TerrainMaker.Made made) {
        edits.save(
                "Make a terrain", model.layout().orElseThrow(), made.terrain().tileset());
        model.choose(made.terrain());
        reporter.report(made.report());
    }

    private TerrainMaker maker() {
        return new TerrainMaker(model.layout().orElseThrow(), images);
    }
}
