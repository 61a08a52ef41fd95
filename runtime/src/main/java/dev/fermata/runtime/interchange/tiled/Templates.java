package dev.fermata.runtime.interchange.tiled;

import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.Node;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Completes objects with what their templates and their tiles say. */
final class Templates {
    private static final Set<String> FORMS = KnownKeys.of("gid text point ellipse capsule polygon polyline");

    /** An object with nothing left to look up. */
    record Whole(Node node, Optional<Gids.Found> tile, String type, Fields properties) {}

    private record Template(Node object, Gids gids) {}

    private final TilesetReader tilesets;
    private final Gids gids;
    private final Map<Path, Template> read = new HashMap<>();

    /** The ids are the map's; each template has its own. */
    Templates(TilesetReader tilesets, Gids gids) {
        this.tilesets = tilesets;
        this.gids = gids;
    }

    Whole complete(Node instance, ConversionReport report) {
        Node object = instance;
        Gids ids = gids;
        Fields properties = CustomProperties.read(instance, report);
        if (instance.has("template")) {
            report.add(instance, "an instance of a template is a plain entity, with no link to it");
            Template template = read.computeIfAbsent(instance.path("template"), unused -> open(instance));
            boolean reshaped = FORMS.stream().anyMatch(instance::has);
            Fields base = template.object().fields().filter((name, value) -> !(reshaped && FORMS.contains(name)));
            object = instance.with(base.withAll(instance.fields()));
            ids = instance.has("gid") ? gids : template.gids();
            properties = CustomProperties.merged(CustomProperties.read(template.object(), report), properties);
        }
        String type = CustomProperties.classOf(instance).isEmpty()
                ? CustomProperties.classOf(object)
                : CustomProperties.classOf(instance);
        int gid = Gids.bits(object.number("gid", 0), instance);
        if (Gids.isEmpty(gid)) {
            return new Whole(object, Optional.empty(), type, properties);
        }
        Gids.Found tile = ids.find(gid, instance);
        Fields inherited = tile.info().properties();
        return new Whole(
                object,
                Optional.of(tile),
                type.isEmpty() && inherited.get(ImportProperties.CLASS) instanceof Value.Str name ? name.value() : type,
                CustomProperties.merged(inherited.with(ImportProperties.CLASS, null), properties));
    }

    private Template open(Node instance) {
        Node top = TilesetReader.open(instance, "template", "template");
        return new Template(
                top.child("object").orElseThrow(() -> top.refusal("the template has no object")),
                tilesets.gids(top.child("tileset").stream().toList()));
    }
}
