package dev.fermata.runtime.interchange.convert;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.value.Value;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * One JSON object or XML element of a map's file. Its getters convert a field, and throw {@link BadInput} with the line
 * if they can't. Numbers and flags may be text, as they are in XML. A null counts as missing.
 *
 * <p>This wraps {@link Fields} and not Jackson's tree model, since loading that would slow a small import by a sixth.
 */
public final class MapNode {
    /** The limit for numbers is far beyond any map, and small enough that sums and products stay finite. */
    private static final double MAX_MAGNITUDE = 1e12;

    private record Source(Path file, ToIntFunction<MapNode> lines) {}

    private final Fields fields;
    private final Source source;
    private final @Nullable MapNode parent;
    private final String key;

    /** The index in the parent's list, or -1 if this node isn't a list item. */
    private final int index;

    private MapNode(Fields fields, Source source, @Nullable MapNode parent, String key, int index) {
        Cancellation.check();
        this.fields = fields;
        this.source = source;
        this.parent = parent;
        this.key = key;
        this.index = index;
    }

    /** Reads a JSON or XML file and returns its root. XML is converted to the shape of Tiled's JSON. */
    public static MapNode read(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
            throw new BadInput(file, 0, "this is not an ordinary file");
        }
        String text = TextFile.read(file);
        if (text.stripLeading().startsWith("<") && !text.startsWith("<<<<<<<")) {
            TiledXml xml = new TiledXml(file);
            return new MapNode(xml.read(text), new Source(file, node -> xml.line(node.fields)), null, "", -1);
        }
        JsonText json = new JsonText(text, file);
        json.requireAtMost(Limits.ENTITIES, Folders.name(file).contains(".ldtk") ? "entityInstances" : "objects");
        Source source = new Source(
                file, node -> json.locate(Message.error(""), node.path()).line());
        return new MapNode(json.read(AnyType::fieldsOf), source, null, "", -1);
    }

    public Fields fields() {
        return fields;
    }

    public Path file() {
        return source.file();
    }

    /** Finds the node's line. This parses the file again, so use it only for messages. */
    int line() {
        int line = source.lines().applyAsInt(this);
        return line == 0 && parent != null ? parent.line() : line;
    }

    public Value value(String name) {
        Value value = fields.get(name);
        return value == null ? Value.NONE : value;
    }

    public boolean has(String name) {
        return value(name) != Value.NONE;
    }

    public String text(String name) {
        Value value = required(name);
        if (value instanceof Fields || value instanceof Value.Items) {
            throw expected(name, "text", value);
        }
        return value instanceof Value.Str text ? text.value() : JsonWriter.line(value);
    }

    public String text(String name, String fallback) {
        return has(name) ? text(name) : fallback;
    }

    public double number(String name) {
        return number(name, required(name));
    }

    public double number(String name, double fallback) {
        Value value = value(name);
        return value == Value.NONE ? fallback : number(name, value);
    }

    public int integer(String name) {
        return integer(name, required(name));
    }

    public int integer(String name, int fallback) {
        return has(name) ? integer(name) : fallback;
    }

    public boolean flag(String name, boolean fallback) {
        if (!has(name)) {
            return fallback;
        }
        return switch (text(name).toLowerCase(Locale.ROOT)) {
            case "1", "true" -> true;
            case "0", "false" -> false;
            default -> throw expected(name, "true or false", value(name));
        };
    }

    /** Two fields as a point, with 0 for one that is missing. */
    public Vec2 point(String x, String y) {
        return new Vec2(number(x, 0), number(y, 0));
    }

    /** A list of two numbers. */
    public Vec2 pair(String name) {
        List<Double> numbers = numbers(name, 2);
        return new Vec2(numbers.get(0), numbers.get(1));
    }

    public List<Double> numbers(String name, int count) {
        List<Value> items = items(name);
        if (items.size() != count) {
            throw expected(name, count + " numbers", value(name));
        }
        return items.stream().map(item -> number(name, item)).toList();
    }

    public int[] integers(String name) {
        return items(name).stream().mapToInt(item -> integer(name, item)).toArray();
    }

    /** The items of a list, or none if the list is missing. */
    public List<Value> items(String name) {
        if (value(name) instanceof Value.Items list) {
            return list.items();
        }
        if (has(name)) {
            throw expected(name, "a list in [ ]", value(name));
        }
        return List.of();
    }

    public Optional<MapNode> child(String name) {
        return has(name) ? Optional.of(childNode(name, -1, value(name))) : Optional.empty();
    }

    /** The objects in a list, or none if the list is missing. */
    public List<MapNode> children(String name) {
        List<Value> items = items(name);
        List<MapNode> children = new ArrayList<>(items.size());
        for (Value item : items) {
            children.add(childNode(name, children.size(), item));
        }
        return children;
    }

    /** The file that a field names, relative to this one's. A path typed on Windows is found too. */
    public Path path(String name) {
        try {
            return file().resolveSibling(text(name).replace('\\', '/')).normalize();
        } catch (InvalidPathException invalid) {
            throw expected(name, "a path", value(name));
        }
    }

    /** A node with other fields that reports errors at this node's line. */
    public MapNode with(Fields content) {
        return new MapNode(content, source, parent, key, index);
    }

    /** Runs the work, and reports any invalid value that it meets at this node's line. */
    public <T> T checked(Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException | BadValue invalid) {
            throw error(String.valueOf(invalid.getMessage()));
        }
    }

    public BadInput error(String text) {
        return new BadInput(file(), line(), text);
    }

    public BadInput expected(String name, String what, Value found) {
        return error(name + ": " + BadValue.expected(what, found).reason());
    }

    private MapNode childNode(String name, int position, Value value) {
        if (value instanceof Fields content) {
            return new MapNode(content, source, this, name, position);
        }
        throw expected(name, "an object in { }", value);
    }

    private Value required(String name) {
        if (!has(name)) {
            throw error("\"" + name + "\" is missing");
        }
        return value(name);
    }

    private int integer(String name, Value value) {
        double number = number(name, value);
        if ((int) number != number) {
            throw expected(name, "a whole number", value);
        }
        return (int) number;
    }

    /** Converts a value that came from the named field, such as an item of its list. */
    public double number(String name, Value value) {
        double number;
        try {
            number = value instanceof Value.Str text
                    ? Double.parseDouble(text.value())
                    : value instanceof Value.Num given ? given.value() : Double.NaN;
        } catch (NumberFormatException malformed) {
            number = Double.NaN;
        }
        if (!(Math.abs(number) <= MAX_MAGNITUDE)) {
            throw expected(name, Double.isNaN(number) ? "a number" : "a smaller number", value);
        }
        return number;
    }

    private List<String> path() {
        List<String> path = parent == null ? new ArrayList<>() : parent.path();
        if (parent != null) {
            path.addAll(index < 0 ? List.of(key) : List.of(key, String.valueOf(index)));
        }
        return path;
    }
}
