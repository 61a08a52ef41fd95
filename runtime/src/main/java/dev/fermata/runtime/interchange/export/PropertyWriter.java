package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Color;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.EntityData;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes tags and properties, and numbers the objects so that properties can refer to them. */
final class PropertyWriter {
    private static final Pattern IMPORTED_ID = Pattern.compile("object-([1-9]\\d{0,7})");

    private final Map<String, Integer> numbers = new HashMap<>();
    private final UnaryOperator<String> paths;
    private final ConversionReport report;
    private int last;

    /** An imported object gets its old number back, since a game may know it by that. */
    PropertyWriter(List<FlattenedEntity> flattened, UnaryOperator<String> paths, ConversionReport report) {
        this.paths = paths;
        this.report = report;
        List<String> ids = flattened.stream()
                .filter(each -> each.role() == FlattenedEntity.Role.OBJECT)
                .map(each -> each.entity().id())
                .toList();
        for (String id : ids) {
            Matcher imported = IMPORTED_ID.matcher(id);
            if (imported.matches()) {
                numbers.put(id, Integer.valueOf(imported.group(1)));
            }
        }
        last = numbers.values().stream().reduce(0, Math::max);
        ids.forEach(id -> numbers.computeIfAbsent(id, unused -> newNumber()));
    }

    /** Writes a colour with its alpha first, as Tiled does. */
    static Value color(Color color) {
        String hex = color.toString();
        return Value.of("#" + hex.substring(7) + hex.substring(1, 7));
    }

    /** Returns null for an empty list, which leaves its field out. */
    static @Nullable Value list(Stream<? extends Value> items) {
        Value.Items list = Value.Items.of(items);
        return list.items().isEmpty() ? null : list;
    }

    /** The object's id in the map, or 0 if the entity isn't written as an object. */
    int number(String id) {
        return numbers.getOrDefault(id, 0);
    }

    int newNumber() {
        return ++last;
    }

    int nextId() {
        return last + 1;
    }

    /**
     * An entity's class and properties.
     *
     * @param classKey what Tiled calls the class here
     * @param written the properties that went into other fields
     */
    Fields of(EntityData entity, String classKey, Set<String> written) {
        List<String> tags = entity.info().tags().stream()
                .filter(tag -> classKey.equals("type")
                        || !(tag.equals(ImportProperties.LAYER) || tag.equals(ImportProperties.MAP)))
                .toList();
        if (tags.size() > 1) {
            report.add(entity, "the first tag is the class, and the others are left out");
        }
        return Fields.EMPTY
                .with(classKey, tags.isEmpty() ? null : Value.of(tags.get(0)))
                .with(
                        "properties",
                        properties(entity.info().properties().filter((name, value) -> !written.contains(name))));
    }

    /** The properties of a tile or a tileset. The property "class" becomes its class. */
    Fields withClass(Fields properties, String classKey) {
        return properties.get(ImportProperties.CLASS) instanceof Value.Str name
                ? Fields.of(classKey, name)
                        .with("properties", properties(properties.with(ImportProperties.CLASS, null)))
                : Fields.EMPTY.with("properties", properties(properties));
    }

    private @Nullable Value properties(Fields all) {
        List<Value> written = new ArrayList<>();
        all.forEach((name, value) -> flatten(name, value, written));
        return written.isEmpty() ? null : new Value.Items(written);
    }

    /** A class value would need its type from a Tiled project, without which libGDX refuses the map. */
    private void flatten(String name, Value value, List<Value> written) {
        Property property = Property.read(value);
        if (property.value() instanceof Fields members) {
            report.add("a nested property is written as one for each member, named as in \"stats.speed\"");
            members.forEach((member, inner) -> flatten(name + "." + member, inner, written));
        } else {
            written.add(property(name, property));
        }
    }

    private Fields property(String name, Property property) {
        Value value = property.value();
        return switch (property.kind()) {
            case COLOR -> {
                // libGDX reads a colour property only with its alpha.
                String hex = property.text() + "ff";
                yield property(
                        name,
                        "color",
                        Value.of(value == Value.NONE ? "" : "#" + hex.substring(7, 9) + hex.substring(1, 7)));
            }
            case ENTITY -> {
                int number = value instanceof Value.Ref reference ? number(reference.id()) : 0;
                if (number == 0 && value != Value.NONE) {
                    report.add("a reference to an entity that is no object is left empty");
                }
                yield property(name, "object", Value.of(number));
            }
            case FILE -> property(name, "file", Value.of(paths.apply(property.text())));
            case CHOICE -> {
                if (!property.options().isEmpty()) {
                    report.add(
                            "a choice keeps its value and its type's name; Tiled has the options in its project file");
                }
                yield plain(name, value)
                        .with("propertytype", property.typeName().isEmpty() ? null : Value.of(property.typeName()));
            }
            case NUMBER, TEXT, FLAG, OTHER -> plain(name, value);
        };
    }

    private Fields plain(String name, Value value) {
        if (value instanceof Value.Items || value instanceof Value.Big) {
            report.add("a property that is a list or a very large number is written as JSON text");
            Value bare = Property.mapAll(value, Property::value).remap(id -> String.valueOf(number(id)));
            return property(name, "string", Value.of(JsonWriter.line(bare)));
        }
        if (value instanceof Value.Num number) {
            return property(name, (int) number.value() == number.value() ? "int" : "float", value);
        }
        return property(
                name, value instanceof Value.Bool ? "bool" : "string", value == Value.NONE ? Value.of("") : value);
    }

    private static Fields property(String name, String type, Value value) {
        return Fields.of("name", Value.of(name)).with("type", Value.of(type)).with("value", value);
    }
}
