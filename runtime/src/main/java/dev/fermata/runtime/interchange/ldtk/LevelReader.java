package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.api.Color;
import dev.fermata.api.Parallax;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.api.image.Repeat;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.interchange.convert.TileLayerBuilder;
import dev.fermata.runtime.rules.RuleLayer;
import dev.fermata.runtime.rules.RulesFeature;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the scene of one level, with the level's top left corner at the origin. */
final class LevelReader {
    private final MapNode level;
    private final Definitions definitions;
    private final FieldReader fields;
    private final ImportJob job;
    private final SceneBuilder scene;
    private final AutoLayers autoLayers;

    /** By the uid of their definition: the IntGrids' values, and the layers whose rules have been converted. */
    private final Map<Integer, TileLayer> values = new HashMap<>();

    private final Map<Integer, RuleLayer> ruleLayers = new HashMap<>();

    LevelReader(MapNode level, Definitions definitions, AutoLayers autoLayers, FieldReader fields, ImportJob job) {
        this.autoLayers = autoLayers;
        this.level = level;
        this.definitions = definitions;
        this.fields = fields;
        this.job = job;
        scene = new SceneBuilder(Optional.of(level.text("__bgColor", ""))
                .filter(hex -> !hex.isEmpty())
                .map(Color::of));
    }

    /**
     * Converts the level.
     *
     * @param world empty if the project has no named ones
     * @param grid the project's usual cell size, in pixels
     */
    SceneBuilder read(String world, int grid) {
        EntityInfo info = SceneBuilder.info(
                level.text("identifier"),
                true,
                false,
                List.of(ImportProperties.MAP),
                fields.read(level, placementProperties(world, grid), cellMiddles(Vec2.ZERO, grid)));
        scene.add(scene.entity("map", World.ROOT, info));
        if (level.has("bgRelPath")) {
            level.child("__bgPos").ifPresent(this::addBackground);
        }
        List<MapNode> layers = new ArrayList<>(level.children("layerInstances"));
        Collections.reverse(layers);
        convertRules(layers);
        layers.forEach(layer -> layer.checked(() -> addLayer(layer)));
        return scene;
    }

    private Fields placementProperties(String world, int grid) {
        Value neighbours = Value.Items.of(level.children("__neighbours").stream()
                .map(next -> Fields.of("side", next.value("dir"))
                        .with("scene", fields.scene(next.text("levelIid", next.text("levelUid", ""))))));
        return ImportProperties.size(
                        (int) Math.ceil(level.number("pxWid") / grid),
                        (int) Math.ceil(level.number("pxHei") / grid),
                        grid,
                        grid)
                .with("world", world.isEmpty() ? null : Value.of(world))
                .with("worldX", Value.of(level.number("worldX", 0)))
                .with("worldY", Value.of(level.number("worldY", 0)))
                .with("worldDepth", Value.of(level.number("worldDepth", 0)))
                .with(ImportProperties.NEIGHBORS, neighbours.equals(Value.Items.EMPTY) ? null : neighbours);
    }

    private void addBackground(MapNode position) {
        // The path is relative to the project, also in a level that has a file of its own.
        MapNode named = definitions.inProject(Fields.of("bgRelPath", level.value("bgRelPath")));
        String image =
                job.images().importImage(named, "bgRelPath", Optional.empty()).path();
        List<Double> crop = position.numbers("cropRect", 4);
        Rect region = new Rect(
                Math.floor(crop.get(0)), Math.floor(crop.get(1)), Math.rint(crop.get(2)), Math.rint(crop.get(3)));
        Vec2 scale = position.pair("scale");
        Vec2 half = new Vec2(region.width() * scale.x(), region.height() * scale.y()).times(0.5);
        Vec2 middle = position.pair("topLeftPx").plus(half);
        // A background that repeats is never scaled, and ends at the level's edges.
        Repeat repeat = level.text("bgPos", "").equals("Repeat")
                ? Repeat.along(true, true)
                        .withArea(new Rect(-middle.x(), -middle.y(), level.number("pxWid"), level.number("pxHei")))
                : null;
        scene.add(scene.entity("background", World.ROOT, EntityInfo.named("Background"))
                .with(ViewFeature.REPEAT, repeat)
                .with(Components.TRANSFORM, Coordinates.at(middle).withScale(scale.x(), scale.y()))
                .with(Components.SPRITE, Sprite.of(image).withRegion(region)));
    }

    private void convertRules(List<MapNode> layers) {
        for (MapNode layer : layers) {
            autoLayers
                    .sourceOf(layer, level)
                    .flatMap(source -> layer.checked(() -> autoLayers.convert(layer, source, valuesOf(source), level)))
                    .ifPresent(rules -> ruleLayers.put(layer.integer("layerDefUid"), rules));
        }
    }

    /** An IntGrid with rules holds its own values. Any other auto layer names the entity that has them. */
    private String addRuleLayer(MapNode layer, RuleLayer rules) {
        int uid = autoLayers.sourceOf(layer, level).orElseThrow().integer("layerDefUid");
        int size = Definitions.cellSize(layer, "__gridSize");
        EntityData entity = layerEntity(layer, "");
        if (uid == layer.integer("layerDefUid")) {
            return scene.add(entity.with(Components.TILES, valuesOf(layer)).with(RulesFeature.RULES, rules));
        }
        return scene.add(entity.with(Components.TILES, TileLayer.of(size, size).withOpacity(opacity(layer)))
                .with(
                        RulesFeature.RULES,
                        rules.withSource("layer-" + uid + (ruleLayers.containsKey(uid) ? "" : "-values"))));
    }

    private EntityData layerEntity(MapNode layer, String tag) {
        MapNode definition = definitions.layer(layer);
        EntityInfo info = SceneBuilder.info(
                layer.text("__identifier"), layer.flag("visible", true), false, List.of(tag), Fields.EMPTY);
        return scene.entity("layer-" + definition.integer("uid"), World.ROOT, info)
                .with(Components.TRANSFORM, Coordinates.at(layer.point("__pxTotalOffsetX", "__pxTotalOffsetY")))
                .with(ViewFeature.PARALLAX, parallax(definition));
    }

    /** Adds a layer. One that is split into several tile layers becomes their parent. */
    private String addLayer(MapNode layer) {
        RuleLayer rules = ruleLayers.get(layer.integer("layerDefUid"));
        if (rules != null) {
            return addRuleLayer(layer, rules);
        }
        MapNode definition = definitions.layer(layer);
        String name = layer.text("__identifier");
        Vec2 offset = layer.point("__pxTotalOffsetX", "__pxTotalOffsetY");
        List<StackedTileSplitter.Part> parts = StackedTileSplitter.split(layer, definitions, job);
        boolean single = parts.size() == 1;
        EntityData entity = layerEntity(layer, single ? "" : ImportProperties.LAYER);
        boolean intGrid = layer.text("__type").equals("IntGrid");
        if (intGrid) {
            addValues(layer, definition, entity, parts.isEmpty() && !layer.has("__tilesetDefUid"));
        }
        if (single) {
            return scene.add(entity.with(
                            Components.TRANSFORM,
                            Coordinates.at(offset.plus(parts.get(0).shift())))
                    .with(Components.TILES, parts.get(0).tiles()));
        }
        if (!intGrid || !parts.isEmpty()) {
            scene.add(entity);
        }
        for (int i = 0; i < parts.size(); i++) {
            scene.add(scene.entity(entity.id() + "-" + (i + 1), entity.id(), EntityInfo.named(name + " " + (i + 1)))
                    .with(Components.TRANSFORM, Coordinates.at(parts.get(i).shift()))
                    .with(Components.TILES, parts.get(i).tiles()));
        }
        Matrix cells = cellMiddles(offset, Definitions.cellSize(layer, "__gridSize"));
        for (MapNode instance : layer.children("entityInstances")) {
            List<EntityData> made = instance.checked(() -> PointFields.split(
                    entity(instance, entity.id(), cells, opacity(layer)),
                    instance,
                    definitions.entity(instance),
                    scene));
            scene.addObject(made.get(0));
            made.stream().skip(1).forEach(scene::add);
        }
        return entity.id();
    }

    /**
     * Adds an IntGrid's values as a data layer, which is visible only if LDtk shows no tiles in their place.
     *
     * @param plain the layer has no tiles of its own
     */
    private void addValues(MapNode layer, MapNode definition, EntityData layerEntity, boolean plain) {
        boolean shown = plain && layerEntity.info().visible();
        boolean colors = showsColors(definition);
        // A hidden layer can't be painted, so the values of a rule layer are made transparent instead.
        boolean transparent = !colors && readByRules(definition);
        EntityInfo info = SceneBuilder.info(
                layerEntity.info().name() + (plain ? "" : " values"),
                shown && (colors || transparent),
                false,
                List.of(ImportProperties.DATA),
                Fields.EMPTY);
        scene.add(scene.entity(layerEntity.id() + "-values", World.ROOT, info)
                .with(Components.TRANSFORM, layerEntity.transform())
                .with(ViewFeature.PARALLAX, layerEntity.get(ViewFeature.PARALLAX))
                .with(Components.TILES, transparent ? valuesOf(layer).withOpacity(0) : valuesOf(layer)));
    }

    private TileLayer valuesOf(MapNode layer) {
        return values.computeIfAbsent(layer.integer("layerDefUid"), unused -> readValues(layer));
    }

    private TileLayer readValues(MapNode layer) {
        TileLayerBuilder builder = new TileLayerBuilder(job, layer);
        String tileset = definitions.intGridTileset(definitions.layer(layer));
        int columns = layer.integer("__cWid");
        int[] numbers = layer.integers("intGridCsv");
        if (layer.has("intGridCsv") && (columns < 1 || numbers.length != (long) columns * layer.integer("__cHei"))) {
            throw layer.error("intGridCsv has " + numbers.length + " values, which isn't the layer's size");
        }
        if (!layer.has("intGridCsv")) {
            job.report().add(layer, "IntGrid values from before LDtk 0.8 are left out; save the project again in LDtk");
        }
        for (int i = 0; i < numbers.length; i++) {
            if (numbers[i] != 0) {
                builder.set(i % columns, i / columns, builder.code(tileset, numbers[i], 0));
            }
        }
        int size = Definitions.cellSize(layer, "__gridSize");
        return builder.build(TileLayer.of(size, size), opacity(layer), Color.WHITE)
                .withTileset(tileset);
    }

    private boolean readByRules(MapNode definition) {
        return level.children("layerInstances").stream()
                .filter(other -> ruleLayers.containsKey(other.integer("layerDefUid")))
                .anyMatch(other ->
                        definitions.layer(other).integer("autoSourceLayerDefUid", -1) == definition.integer("uid"));
    }

    /** False if a separate auto layer draws the values, or if LDtk shows them only while their layer is edited. */
    private boolean showsColors(MapNode definition) {
        return definition.number("inactiveOpacity", 1) > 0
                && level.children("layerInstances").stream()
                        .filter(other -> other.flag("visible", true) && other.has("__tilesetDefUid"))
                        .noneMatch(other -> definitions.layer(other).integer("autoSourceLayerDefUid", -1)
                                == definition.integer("uid"));
    }

    private EntityData entity(MapNode instance, String parent, Matrix cells, double opacity) {
        String name = instance.text("__identifier");
        List<String> tags = Stream.concat(
                        Stream.of(name), instance.items("__tags").stream().map(JsonWriter::plain))
                .toList();
        EntityInfo info = SceneBuilder.info(name, true, false, tags, fields.read(instance, Fields.EMPTY, cells));
        String id = instance.text("iid", "");
        return EntityAppearance.addComponents(
                scene.entity(id.isEmpty() ? "entity" : id, parent, info), instance, opacity, definitions, job.report());
    }

    /** LDtk's factor is the fraction of the camera's movement that a layer follows. */
    private @Nullable Parallax parallax(MapNode definition) {
        Vec2 factor = definition.point("parallaxFactorX", "parallaxFactorY");
        if (factor.length() == 0) {
            return null;
        }
        job.report().add(definition, "a layer with parallax isn't scaled, and lines up when the camera is at 0, 0");
        return SceneBuilder.parallax(new Vec2(1, 1).minus(factor), definition, job.report());
    }

    static double opacity(MapNode layer) {
        return Math.max(0, Math.min(layer.number("__opacity", 1), 1));
    }

    private static Matrix cellMiddles(Vec2 offset, int size) {
        return new Matrix(size, 0, 0, size, offset.x() + size / 2.0, offset.y() + size / 2.0);
    }
}
