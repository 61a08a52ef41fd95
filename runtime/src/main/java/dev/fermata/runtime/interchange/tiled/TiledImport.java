package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Rect;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.FileSet;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Makes a scene of a Tiled map. */
public final class TiledImport {
    private static final Set<String> KEYS = KnownKeys.of(
            "type version tiledversion class orientation renderorder width height tilewidth tileheight hexsidelength",
            "staggeraxis staggerindex parallaxoriginx parallaxoriginy backgroundcolor infinite layers tilesets",
            "properties propertytypes nextlayerid nextobjectid compressionlevel editorsettings schemaLocation");

    private TiledImport() {}

    public static void convert(MapNode top, ImportJob job) {
        if (TiledWorld.isWorld(top)) {
            TiledWorld.convert(top, job);
        } else {
            convertMap(top, job, new HashMap<>());
        }
    }

    /**
     * Returns the map's bounds in the scene.
     *
     * @param known the tilesets that other maps of the import have brought, by their files
     */
    static Rect convertMap(MapNode map, ImportJob job, Map<Path, GidTable.ImportedTileset> known) {
        String type = map.text("type", map.has("orientation") ? "map" : "");
        if (!type.equals("map")) {
            throw map.error(
                    type.equals("tileset") || type.equals("template")
                            ? "this is a " + type + "; import a map that uses it"
                            : "this is neither a Tiled map nor an LDtk project");
        }
        job.report().reportUnknownKeys(map, "the map's", KEYS);
        if (map.point("parallaxoriginx", "parallaxoriginy").length() > 0) {
            job.report().add(map, "the parallax origin is left out; layers line up when the camera is at 0, 0");
        }
        Projection projection = Projection.of(map);
        CustomProperties custom = new CustomProperties(map.file(), job);
        TilesetReader tilesets = new TilesetReader(job, custom, known);
        GidTable gids = tilesets.gids(map.children("tilesets"));

        String name = FileSet.baseName(map.file());
        SceneBuilder scene = new SceneBuilder(TiledColors.read(map, "backgroundcolor"));
        Fields properties = ImportProperties.size(
                        map.integer("width", 0),
                        map.integer("height", 0),
                        projection.grid().width(),
                        projection.grid().height())
                .with(ImportProperties.INFINITE, map.flag("infinite", false) ? Value.of(true) : null)
                .withAll(custom.read(map));
        scene.add(scene.entity(
                "map",
                World.ROOT,
                SceneBuilder.info(
                        name, true, false, List.of(ImportProperties.MAP, map.text("class", "")), properties)));

        ObjectReader objects = new ObjectReader(job.report(), scene, projection, new Templates(tilesets, gids, custom));
        new LayerReader(job, scene, projection, new CellReader(job, gids), objects, custom)
                .addAll(map, World.ROOT, LayerAppearance.PLAIN);
        if (projection.grid().layout() != TileLayer.Layout.ORTHOGONAL && !scene.hasTileLayer()) {
            // Only a tile layer can hold the map's layout.
            scene.add(scene.entity("grid", World.ROOT, EntityInfo.named("Grid"))
                    .with(Components.TRANSFORM, Coordinates.at(projection.origin()))
                    .with(Components.TILES, projection.grid()));
        }
        job.addScene(job.sceneOf(map.file()), scene);
        return projection.bounds(map.integer("width", 0));
    }
}
