package dev.fermata.runtime.interchange.tiled;

import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Fills in the values that objects inherit from their templates and their tiles. */
final class Templates {
    private static final Set<String> SHAPE_KEYS = KnownKeys.of("gid text point ellipse capsule polygon polyline");

    /** An object with all its inherited values. */
    record ResolvedObject(MapNode node, Optional<GidTable.Tile> tile, String type, Fields properties) {}

    private record Template(MapNode object, GidTable gids) {}

    private final TilesetReader tilesets;
    private final GidTable gids;
    private final Map<Path, Template> read = new HashMap<>();
    private final CustomProperties custom;

    /** The gid table is the map's. Each template has its own. */
    Templates(TilesetReader tilesets, GidTable gids, CustomProperties custom) {
        this.custom = custom;
        this.tilesets = tilesets;
        this.gids = gids;
    }

    ResolvedObject resolve(MapNode instance, ConversionReport report) {
        MapNode object = instance;
        GidTable ids = gids;
        Fields properties = custom.read(instance);
        if (instance.has("template")) {
            report.add(instance, "an instance of a template is a plain entity, with no link to it");
            Template template = read.computeIfAbsent(instance.path("template"), unused -> open(instance));
            boolean reshaped = SHAPE_KEYS.stream().anyMatch(instance::has);
            Fields base = template.object().fields().filter((name, value) -> !(reshaped && SHAPE_KEYS.contains(name)));
            object = instance.with(base.withAll(instance.fields()));
            ids = instance.has("gid") ? gids : template.gids();
            properties = CustomProperties.merged(custom.read(template.object()), properties);
        }
        String type = CustomProperties.classOf(instance).isEmpty()
                ? CustomProperties.classOf(object)
                : CustomProperties.classOf(instance);
        int gid = GidTable.bits(object.number("gid", 0), instance);
        if (GidTable.isEmpty(gid)) {
            return new ResolvedObject(object, Optional.empty(), type, properties);
        }
        GidTable.Tile tile = ids.find(gid, instance);
        Fields inherited = tile.info().properties();
        return new ResolvedObject(
                object,
                Optional.of(tile),
                type.isEmpty() && inherited.get(ImportProperties.CLASS) instanceof Value.Str name ? name.value() : type,
                CustomProperties.merged(inherited.with(ImportProperties.CLASS, null), properties));
    }

    private Template open(MapNode instance) {
        MapNode top = TilesetReader.open(instance, "template", "template");
        return new Template(
                top.child("object").orElseThrow(() -> top.error("the template has no object")),
                tilesets.gids(top.child("tileset").stream().toList()));
    }
}
