package dev.fermata.runtime.interchange.convert;

import dev.fermata.api.Vec2;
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
 * One object of a map's file, which knows its line. Numbers and flags may be text, as they are in XML. A null counts as
 * missing. Whatever doesn't fit is refused with {@link BadInput}.
 */
public final class Node {
    /** Far beyond any map, and small enough that sums and products stay finite. */
    private static final double LARGEST = 1e12;

    private record Source(Path file, ToIntFunction<Node> lines) {}

    private final Fields fields;
    private final Source source;
    private final @Nullable Node parent;
    private final String key;

    /** In the parent's list; -1 if it is in none. */
    private final int index;

    private Node(Fields fields, Source source, @Nullable Node parent, String key, int index) {
        Cancellation.check();
        this.fields = fields;
        this.source = source;
        this.parent = parent;
        this.key = key;
        this.index = index;
    }

    /** The top of a file, in either syntax. XML comes in the shape that Tiled's JSON has. */
    public static Node read(Path file) {
        if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
            throw new BadInput(file, 0, "this is not an ordinary file");
        }
        String text = TextFile.read(file);
        if (text.stripLeading().startsWith("<") && !text.startsWith("<<<<<<<")) {
            TiledXml xml = new TiledXml(file);
            return new Node(xml.read(text), new Source(file, node -> xml.line(node.fields)), null, "", -1);
        }
        JsonText json = new JsonText(text, file);
        json.requireAtMost(Limits.ENTITIES, Folders.name(file).contains(".ldtk") ? "entityInstances" : "objects");
        Source source = new Source(
                file, node -> json.locate(Message.error(""), node.path()).line());
        return new Node(json.read(AnyType::fieldsOf), source, null, "", -1);
    }

    public Fields fields() {
        return fields;
    }

    public Path file() {
        return source.file();
    }

    /** This goes through the file again, so it is for messages only. */
    int line() {
        int line = source.lines().applyAsInt(this);
        return line == 0 && parent != null ? parent.line() : line;
    }

    public Value value(String name) {
        return fields.getOr(name, Value.NONE);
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
        return has(name) ? number(name) : fallback;
    }

    public int whole(String name) {
        return whole(name, required(name));
    }

    public int whole(String name, int fallback) {
        return has(name) ? whole(name) : fallback;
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

    public int[] wholes(String name) {
        return items(name).stream().mapToInt(item -> whole(name, item)).toArray();
    }

    /** Empty if it is missing. */
    public List<Value> items(String name) {
        if (value(name) instanceof Value.Items list) {
            return list.items();
        }
        if (has(name)) {
            throw expected(name, "a list in [ ]", value(name));
        }
        return List.of();
    }

    public Optional<Node> child(String name) {
        return has(name) ? Optional.of(inner(name, -1, value(name))) : Optional.empty();
    }

    /** Empty if the list is missing. */
    public List<Node> children(String name) {
        List<Value> items = items(name);
        List<Node> children = new ArrayList<>(items.size());
        for (Value item : items) {
            children.add(inner(name, children.size(), item));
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

    /** In the same place, with other content. */
    public Node with(Fields content) {
        return new Node(content, source, parent, key, index);
    }

    /** Runs work that makes Fermata's own values of this node's, and places their refusal here. */
    public <T> T checked(Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException | BadValue refused) {
            throw refusal(String.valueOf(refused.getMessage()));
        }
    }

    public BadInput refusal(String text) {
        return new BadInput(file(), line(), text);
    }

    public BadInput expected(String name, String what, Value found) {
        return refusal(name + ": " + BadValue.expected(what, found).reason());
    }

    private Node inner(String name, int position, Value value) {
        if (value instanceof Fields content) {
            return new Node(content, source, this, name, position);
        }
        throw expected(name, "an object in { }", value);
    }

    private Value required(String name) {
        if (!has(name)) {
            throw refusal("\"" + name + "\" is missing");
        }
        return value(name);
    }

    private int whole(String name, Value value) {
        double number = number(name, value);
        if ((int) number != number) {
            throw expected(name, "a whole number", value);
        }
        return (int) number;
    }

    /** A value from within the named field. */
    public double number(String name, Value value) {
        double number;
        try {
            number = value instanceof Value.Str text
                    ? Double.parseDouble(text.value())
                    : value instanceof Value.Num given ? given.value() : Double.NaN;
        } catch (NumberFormatException malformed) {
            number = Double.NaN;
        }
        if (!(Math.abs(number) <= LARGEST)) {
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
