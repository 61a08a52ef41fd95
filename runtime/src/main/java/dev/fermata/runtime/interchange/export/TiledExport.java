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
    /** The map, its layers and their objects; groups take two more. */
    private static final int OPEN_LEVELS = 5;

    private TiledExport() {}

    /** Gives the report. The path is absolute and normal. */
    public static List<String> write(Snapshot scene, Project project, Path out) {
        String name = Folders.name(out).toLowerCase(Locale.ROOT);
        if (!name.endsWith(".tmx") && !name.endsWith(".tmj")) {
            throw new BadInput(out, 0, "the map's name must end in .tmx or .tmj");
        }
        ConversionReport report = new ConversionReport(out);
        Optional<EntityData> header =
                scene.entities().stream().filter(TiledExport::isHeader).findFirst();
        List<FlattenedEntity> placed = FlattenedEntity.all(scene, header, report);
        MapGrid mapGrid = MapGrid.around(
                placed, header.map(entity -> entity.info().properties()).orElse(Fields.EMPTY));
        ImageLinks images = new ImageLinks(project, out, report);
        TilesetTable tilesets = new TilesetTable(project, images, placed);
        PropertyWriter properties = new PropertyWriter(placed, report);
        ObjectWriter objects = new ObjectWriter(mapGrid.projection(), tilesets, properties, report);
        LayerWriter layers =
                new LayerWriter(new TileLayerWriter(mapGrid, tilesets, objects, report), objects, images, properties);

        Value content = layers.write(placed);
        SceneSettings settings = scene.root().getOrInitial(Components.SETTINGS);
        SceneSettings usual = Components.SETTINGS.initial();
        if (settings.seed() != usual.seed() || !settings.gravity().equals(usual.gravity())) {
            report.add("the scene's gravity and seed are left out");
        }
        Fields map = Fields.of("type", Value.of("map"))
                .with("version", Value.of("1.10"))
                .withAll(mapGrid.fields())
                .with(
                        "backgroundcolor",
                        settings.background().equals(usual.background())
                                ? null
                                : PropertyWriter.color(settings.background()))
                .with("nextlayerid", Value.of(layers.nextId()))
                .with("nextobjectid", Value.of(properties.nextId()))
                .withAll(header.map(entity -> properties.of(entity, "class", MapGrid.PROPERTIES))
                        .orElse(Fields.EMPTY))
                .with("tilesets", tilesets.write(new TilesetWriter(images, properties)))
                .with("layers", content);
        String text = name.endsWith(".tmx") ? TmxText.of(map) : JsonWriter.file(map, OPEN_LEVELS);
        images.writeCuts();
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
