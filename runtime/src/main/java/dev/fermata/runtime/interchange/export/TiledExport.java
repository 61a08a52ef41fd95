package dev.fermata.runtime.interchange.export;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.SceneSettings;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Writes a scene as a Tiled map. The map is made in the shape of Tiled's JSON, and TMX is written from that. */
public final class TiledExport {
    /** The JSON levels that are spread over lines: the map, its layers and their objects. */
    private static final int OPEN_LEVELS = 5;

    private TiledExport() {}

    /** Writes the map and returns the report. The path must be absolute and normalised. */
    public static List<String> write(Snapshot scene, Project project, Path out) {
        String name = Folders.name(out).toLowerCase(Locale.ROOT);
        if (!name.endsWith(".tmx") && !name.endsWith(".tmj")) {
            throw new BadInput(out, 0, "the map's name must end in .tmx or .tmj");
        }
        ConversionReport report = new ConversionReport(out);
        Optional<EntityData> header =
                scene.entities().stream().filter(TiledExport::isHeader).findFirst();
        List<FlattenedEntity> flattened = FlattenedEntity.all(RuleBaker.bake(scene, project, report), header, report);
        MapGrid mapGrid = MapGrid.around(
                flattened, header.map(entity -> entity.info().properties()).orElse(Fields.EMPTY));
        ImageLinks images = new ImageLinks(project, out, report);
        TilesetTable tilesets = new TilesetTable(project, images, flattened);
        PropertyWriter properties = new PropertyWriter(flattened, images::pathTo, report);
        ObjectWriter objects = new ObjectWriter(mapGrid.projection(), tilesets, properties, report);
        LayerWriter layers =
                new LayerWriter(new TileLayerWriter(mapGrid, tilesets, objects, report), objects, images, properties);

        Value content = layers.write(flattened);
        SceneSettings settings = scene.root().getOrInitial(Components.SETTINGS);
        SceneSettings defaults = Components.SETTINGS.initial();
        if (settings.seed() != defaults.seed() || !settings.gravity().equals(defaults.gravity())) {
            report.add("the scene's gravity and seed are left out");
        }
        Fields map = Fields.of("type", Value.of("map"))
                .with("version", Value.of("1.10"))
                .withAll(mapGrid.fields())
                .with(
                        "backgroundcolor",
                        settings.background().equals(defaults.background())
                                ? null
                                : PropertyWriter.color(settings.background()))
                .with("nextlayerid", Value.of(layers.nextId()))
                .with("nextobjectid", Value.of(properties.nextId()))
                .withAll(header.map(entity -> properties.of(entity, "class", MapGrid.PROPERTIES))
                        .orElse(Fields.EMPTY))
                .with("tilesets", tilesets.write(new TilesetWriter(images, properties)))
                .with("layers", content);
        String text = name.endsWith(".tmx") ? TmxText.of(map) : JsonWriter.file(map, OPEN_LEVELS);
        images.writeCroppedImages();
        SafeFile.write(out, text);
        return report.lines();
    }

    /** The entity in which an import keeps the map's own size and properties. */
    private static boolean isHeader(EntityData entity) {
        return entity.info().tags().contains(ImportProperties.MAP)
                && entity.treePosition().parent().equals(World.ROOT)
                && FlattenedEntity.isBare(entity);
    }
}
