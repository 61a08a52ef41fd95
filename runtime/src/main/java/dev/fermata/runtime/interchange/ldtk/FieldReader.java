package dev.fermata.runtime.interchange.ldtk;

import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportedImages;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.Value;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Makes properties of the fields of one level and its entities. */
final class FieldReader {
    private final Definitions definitions;
    private final Map<String, String> scenes;
    private final String level;
    private final ConversionReport report;

    /**
     * Creates a reader for one level.
     *
     * @param scenes the path of each level's scene, by the level's id
     */
    FieldReader(Definitions definitions, Map<String, String> scenes, String level, ConversionReport report) {
        this.definitions = definitions;
        this.scenes = scenes;
        this.level = level;
        this.report = report;
    }

    /** A level's scene as a file property, or a null value if the project has no such level. */
    Value scene(String levelId) {
        String path = scenes.get(levelId);
        return path == null ? Value.NONE : file(path);
    }

    /**
     * Reads the owner's fields. They replace any given ones with the same names.
     *
     * @param cells from a cell's column and row to its middle in the scene
     */
    Fields read(MapNode owner, Fields given, Matrix cells) {
        Map<String, Value> all = new TreeMap<>();
        given.forEach(all::put);
        for (MapNode field : owner.children("fieldInstances")) {
            String type = field.text("__type", "").replaceFirst("^Array<(.*)>$", "$1");
            Value value = field.value("__value");
            all.put(
                    field.text("__identifier"),
                    value instanceof Value.Items list
                            ? Value.Items.of(list.items().stream().map(item -> convert(field, type, item, cells)))
                            : convert(field, type, value, cells));
        }
        return Fields.of(all);
    }

    private Value convert(MapNode field, String type, Value value, Matrix cells) {
        if (type.equals("FilePath") && value instanceof Value.Str) {
            return definitions.file(value);
        }
        if (type.matches("(Local|Extern)Enum\\..+")) {
            return definitions
                    .choice(type.substring(type.indexOf('.') + 1))
                    .withValue(value)
                    .stored();
        }
        if (value instanceof Value.Str && (type.equals("Int") || type.equals("Float"))) {
            return Value.of(field.number("__value", value));
        }
        if (!(value instanceof Fields members)) {
            return Property.of(kindOf(type), Value.NONE).withValue(value).stored();
        }
        MapNode node = field.with(members);
        return switch (type) {
            case "Point" -> Coordinates.point(cells.apply(node.point("cx", "cy")));
            case "EntityRef" -> reference(node);
            case "Tile" -> tile(node);
            default -> value;
        };
    }

    private static Property.Kind kindOf(String type) {
        return switch (type) {
            case "Int", "Float" -> Property.Kind.NUMBER;
            case "String", "Multilines" -> Property.Kind.TEXT;
            case "Bool" -> Property.Kind.FLAG;
            case "Color" -> Property.Kind.COLOR;
            case "EntityRef" -> Property.Kind.ENTITY;
            case "FilePath" -> Property.Kind.FILE;
            default -> Property.Kind.OTHER;
        };
    }

    private static Value file(String path) {
        return Property.of(Property.Kind.FILE, Value.of(path)).stored();
    }

    private Value reference(MapNode reference) {
        String target = reference.text("levelIid", level);
        if (target.equals(level)) {
            return new Value.Ref(reference.text("entityIid"));
        }
        report.add(reference, "a reference into another level is kept as its \"scene\" and the id of its \"entity\"");
        return Fields.of("scene", scene(target)).with("entity", Value.of(reference.text("entityIid")));
    }

    private Value tile(MapNode tile) {
        Optional<ImportedImages.ImportedImage> image = definitions.image(tile.integer("tilesetUid"), tile);
        if (image.isEmpty()) {
            report.add(tile, "a field that holds one of LDtk's built-in icons has no image");
        }
        return Fields.of("image", image.map(each -> file(each.path())).orElse(Value.NONE))
                .withAll(Coordinates.point(tile.point("x", "y")))
                .with("width", Value.of(tile.number("w")))
                .with("height", Value.of(tile.number("h")));
    }
}
