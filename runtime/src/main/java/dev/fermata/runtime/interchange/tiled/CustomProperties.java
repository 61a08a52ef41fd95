package dev.fermata.runtime.interchange.tiled;

import dev.fermata.runtime.interchange.convert.Marks;
import dev.fermata.runtime.interchange.convert.Node;
import dev.fermata.runtime.interchange.convert.Report;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import java.util.Map;
import java.util.TreeMap;

/** Tiled's custom properties, as an entity's or a tile's. */
final class CustomProperties {
    private CustomProperties() {}

    static Fields read(Node owner, Report report) {
        // Before Tiled 1.2, JSON had them as a plain object.
        if (owner.value("properties") instanceof Fields plain) {
            return plain;
        }
        if (!owner.has("properties")) {
            return Fields.EMPTY;
        }
        Map<String, Value> all = new TreeMap<>();
        owner.children("properties").forEach(property -> all.put(property.text("name"), value(property, report)));
        return Fields.of(all);
    }

    /** With the class of a tile or a tileset, which have no tags. */
    static Fields withClass(Fields properties, String name) {
        return name.isEmpty() ? properties : merged(Fields.of(Marks.CLASS, Value.of(name)), properties);
    }

    /** The class of an object or a tile, which Tiled 1.9 alone doesn't call its type. */
    static String classOf(Node node) {
        String type = node.text("type", "");
        return type.isEmpty() ? node.text("class", "") : type;
    }

    /** The base with the overrides, member by member in class values. */
    static Fields merged(Fields base, Fields overrides) {
        if (base.isEmpty() || overrides.isEmpty()) {
            return base.isEmpty() ? overrides : base;
        }
        Map<String, Value> all = new TreeMap<>();
        base.forEach(all::put);
        overrides.forEach((name, value) -> all.put(
                name,
                all.get(name) instanceof Fields below && value instanceof Fields above ? merged(below, above) : value));
        return Fields.of(all);
    }

    static String objectId(int number) {
        return "object-" + number;
    }

    private static Value value(Node property, Report report) {
        return switch (property.text("type", "string")) {
            case "int", "float" -> number(property);
            case "bool" -> Value.of(property.flag("value", false));
            case "color" ->
                Colors.read(property, "value")
                        .map(color -> Value.of(color.toString()))
                        .orElse(Value.NONE);
            case "object" ->
                property.whole("value", 0) == 0 ? Value.NONE : new Value.Ref(objectId(property.whole("value")));
            case "file" -> {
                if (!property.text("value", "").isEmpty()) {
                    report.add(property, "a file property keeps its text, but the file isn't copied");
                }
                yield Value.of(property.text("value", ""));
            }
            case "class" -> {
                report.add(
                        property, "a class value has only the members that were set; its defaults aren't in the map");
                yield property.value("value") instanceof Fields members ? members : read(property, report);
            }
            case "list" ->
                property.value("value") instanceof Value.Items
                        ? Value.Items.of(property.children("value").stream().map(item -> value(item, report)))
                        : Value.Items.EMPTY;
            case "string" -> Value.of(property.text("value", ""));
            default -> property.value("value");
        };
    }

    /** Of any size, unlike a coordinate. */
    private static Value number(Node property) {
        String text = property.text("value", "0").strip();
        try {
            if (text.matches("-?\\d{1,18}")) {
                return Value.of(Long.parseLong(text));
            }
            double number = Double.parseDouble(text);
            return Double.isFinite(number) ? Value.of(number) : Value.of(text);
        } catch (NumberFormatException malformed) {
            throw property.expected("value", "a number", property.value("value"));
        }
    }
}
