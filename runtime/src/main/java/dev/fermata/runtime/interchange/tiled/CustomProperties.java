package dev.fermata.runtime.interchange.tiled;

import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Converts Tiled's custom properties to those of an entity or a tile. */
final class CustomProperties {
    /** Matches a colour exactly as Tiled writes it. */
    private static final Pattern COLOR = Pattern.compile("#[0-9a-f]{8}");

    private final ImportJob job;
    private final ConversionReport report;
    private final EnumDefinitions enums;

    CustomProperties(Path map, ImportJob job) {
        this.job = job;
        report = job.report();
        enums = new EnumDefinitions(map, report);
    }

    Fields read(MapNode owner) {
        // Before Tiled 1.2, JSON had them as a plain object, and their types in another.
        if (owner.value("properties") instanceof Fields plain) {
            MapNode types = owner.child("propertytypes").orElse(owner.with(Fields.EMPTY));
            Map<String, Value> all = new LinkedHashMap<>();
            plain.forEach((name, value) -> all.put(
                    name,
                    switch (types.text(name, "")) {
                        case "color" -> color(owner.with(plain), name);
                        case "file" -> job.fileProperty(owner.with(plain), name);
                        default -> value;
                    }));
            return Fields.of(all);
        }
        if (!owner.has("properties")) {
            return Fields.EMPTY;
        }
        Map<String, Value> all = new TreeMap<>();
        owner.children("properties").forEach(property -> all.put(property.text("name"), value(property)));
        return Fields.of(all);
    }

    /** Adds the class of a tile or a tileset as a property, since those have no tags. */
    static Fields withClass(Fields properties, String name) {
        return name.isEmpty() ? properties : merged(Fields.of(ImportProperties.CLASS, Value.of(name)), properties);
    }

    /** The class of an object or a tile. Tiled 1.9 calls it "class", and all other versions call it "type". */
    static String classOf(MapNode node) {
        String type = node.text("type", "");
        return type.isEmpty() ? node.text("class", "") : type;
    }

    /** Applies the overrides to the base. Class values are merged member by member. */
    static Fields merged(Fields base, Fields overrides) {
        if (base.isEmpty() || overrides.isEmpty()) {
            return base.isEmpty() ? overrides : base;
        }
        Map<String, Value> all = new TreeMap<>();
        base.forEach(all::put);
        overrides.forEach((name, value) -> all.put(
                name,
                Property.read(all.getOrDefault(name, Value.NONE)).value() instanceof Fields below
                                && Property.read(value).value() instanceof Fields above
                        ? merged(below, above)
                        : value));
        return Fields.of(all);
    }

    static String objectId(int number) {
        return "object-" + number;
    }

    private Value value(MapNode property) {
        String type = property.text("type", "string");
        String enumName = property.text("propertytype", "");
        if (!enumName.isEmpty() && (type.equals("string") || type.equals("int"))) {
            Value value = type.equals("int") ? number(property) : Value.of(property.text("value", ""));
            return new Property(Property.Kind.CHOICE, Value.NONE, enums.options(enumName, property), enumName)
                    .withValue(value)
                    .stored();
        }
        return switch (type) {
            case "int", "float" -> number(property);
            case "bool" -> Value.of(property.flag("value", false));
            case "color" -> color(property, "value");
            case "object" ->
                property.integer("value", 0) == 0
                        ? Property.of(Property.Kind.ENTITY, Value.NONE).stored()
                        : new Value.Ref(objectId(property.integer("value")));
            case "file" -> job.fileProperty(property, "value");
            case "class" -> {
                report.add(
                        property, "a class value has only the members that were set; its defaults aren't in the map");
                yield property.value("value") instanceof Fields ? member(property, "value") : read(property);
            }
            case "list" ->
                property.value("value") instanceof Value.Items
                        ? Value.Items.of(property.children("value").stream().map(item -> value(item)))
                        : Value.Items.EMPTY;
            case "string" ->
                Property.of(Property.Kind.TEXT, Value.of(property.text("value", "")))
                        .stored();
            default -> property.value("value");
        };
    }

    /** JSON gives the members of a class value without their types, so a colour is told by its form. */
    private Value member(MapNode owner, String name) {
        Value value = owner.value(name);
        if (value instanceof Fields members) {
            MapNode inner = owner.child(name).orElseThrow();
            Map<String, Value> all = new TreeMap<>();
            members.forEach((key, unused) -> all.put(key, member(inner, key)));
            return Fields.of(all);
        }
        if (value instanceof Value.Items list
                && list.items().stream().allMatch(item -> item instanceof Fields typed && typed.get("type") != null)) {
            return Value.Items.of(owner.children(name).stream().map(item -> value(item)));
        }
        if (value instanceof Value.Str text && COLOR.matcher(text.value()).matches()) {
            report.add(
                    owner, "JSON doesn't give the types in a class value; text such as #ff102030 is read as a colour");
            return color(owner, name);
        }
        return value;
    }

    private static Value color(MapNode owner, String name) {
        return TiledColors.read(owner, name)
                .map(color -> Value.of(color.toString()))
                .orElse(Property.of(Property.Kind.COLOR, Value.NONE).stored());
    }

    /** Reads a number of any size. Coordinates have a limit, but properties don't. */
    private static Value number(MapNode property) {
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
