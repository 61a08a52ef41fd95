package dev.fermata.runtime.value;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A free-form property of an entity or a tile, with its type.
 *
 * <p>It is stored as its plain value wherever that shows the type. Otherwise it is an object whose key is the type, such
 * as <code>{"@file": "talk.txt"}</code> or <code>{"@color": null}</code>.
 *
 * @param value the plain value, which is {@link Value#NONE} if none is set
 * @param options what a choice offers; a choice whose value is a number holds an index into these
 * @param typeName what another editor calls a choice's type; may be empty
 */
public record Property(Kind kind, Value value, List<String> options, String typeName) {
    private static final String OPTIONS = "options";
    private static final String TYPE_NAME = "type";
    private static final Pattern COLOR = Pattern.compile("#\\p{XDigit}{6}(\\p{XDigit}{2})?");

    /** The types of property. */
    public enum Kind {
        NUMBER("@number"),
        TEXT("@text"),
        FLAG("@flag"),
        COLOR("@color"),
        CHOICE("@choice"),
        ENTITY(JsonWriter.REFERENCE),
        FILE("@file"),
        /** A list, a group of further properties, or a null of no type. */
        OTHER("");

        private final String key;

        Kind(String key) {
            this.key = key;
        }

        private boolean holds(Value value) {
            return value == Value.NONE
                    || switch (this) {
                        case TEXT, FILE -> value instanceof Value.Str;
                        case CHOICE -> value instanceof Value.Str || value instanceof Value.Num;
                        case NUMBER, FLAG, COLOR, ENTITY, OTHER -> kindOf(value) == this;
                    };
        }
    }

    public Property {
        options = List.copyOf(options);
    }

    public static Property of(Kind kind, Value value) {
        return new Property(kind, value, List.of(), "");
    }

    /** Reads any stored value. */
    public static Property read(Value stored) {
        if (stored instanceof Fields fields) {
            for (Kind kind : Kind.values()) {
                Value value = kind == Kind.OTHER ? null : fields.get(kind.key);
                if (value != null && kind.holds(value)) {
                    Property marked = new Property(
                            kind,
                            value,
                            fields.get(OPTIONS) instanceof Value.Items list
                                    ? list.items().stream()
                                            .map(JsonWriter::plain)
                                            .toList()
                                    : List.of(),
                            fields.get(TYPE_NAME) instanceof Value.Str name ? name.value() : "");
                    // An object with anything else in it is the user's own data, and must stay whole.
                    if (marked.marked().equals(fields)) {
                        return marked;
                    }
                }
            }
        }
        return of(kindOf(stored), stored);
    }

    /** The stored value with each property in it, however deep, replaced by the change. */
    public static Value mapAll(Value stored, Function<Property, Value> change) {
        Property property = read(stored);
        if (property.value instanceof Fields members) {
            return members.map((name, member) -> mapAll(member, change));
        }
        return property.value instanceof Value.Items list
                ? Value.Items.of(list.items().stream().map(item -> mapAll(item, change)))
                : change.apply(property);
    }

    /** The form in which it is stored. */
    public Value stored() {
        return kindOf(value) == kind ? value : marked();
    }

    /** Sets the value, and keeps the type if that can hold it. */
    public Property withValue(Value plain) {
        return kind != Kind.OTHER && kind.holds(plain) ? new Property(kind, plain, options, typeName) : read(plain);
    }

    /** The value as the user reads it. For a choice that holds an index, that is the option. */
    public String text() {
        if (kind == Kind.CHOICE && value instanceof Value.Num index) {
            int at = (int) index.value();
            if (at == index.value() && at >= 0 && at < options.size()) {
                return options.get(at);
            }
        }
        return value == Value.NONE ? "" : JsonWriter.plain(value);
    }

    /** Makes a choice, which is added to the options if it is new. */
    public Property choose(String option) {
        List<String> all = options.contains(option)
                ? options
                : Stream.concat(options.stream(), Stream.of(option)).toList();
        return new Property(
                kind, value instanceof Value.Num ? Value.of(all.indexOf(option)) : Value.of(option), all, typeName);
    }

    /** Changes the type, and keeps as much of the value as the new type can hold. */
    public Property as(Kind wanted) {
        if (wanted == kind) {
            return this;
        }
        String text = kind == Kind.ENTITY ? "" : text();
        return switch (wanted) {
            case NUMBER -> of(wanted, Arithmetic.evaluate(text).orElse(Value.of(value.equals(Value.of(true)) ? 1 : 0)));
            case TEXT -> of(wanted, Value.of(text));
            case FILE -> of(wanted, Value.of(value instanceof Value.Str ? text : ""));
            case FLAG -> of(wanted, Value.of(!Set.of("", "0", "false").contains(text)));
            case COLOR -> of(wanted, COLOR.matcher(text).matches() ? Value.of(text) : new ColorType().blank());
            case CHOICE ->
                value instanceof Value.Str && !text.isEmpty()
                        ? of(wanted, Value.NONE).choose(text)
                        : of(wanted, Value.NONE);
            case ENTITY -> of(wanted, Value.NONE);
            case OTHER -> of(wanted, new Value.Items(List.of(stored())));
        };
    }

    private Fields marked() {
        boolean choice = kind == Kind.CHOICE;
        return Fields.of(kind.key, value)
                .with(
                        OPTIONS,
                        choice && !options.isEmpty()
                                ? Value.Items.of(options.stream().map(Value::of))
                                : null)
                .with(TYPE_NAME, choice && !typeName.isEmpty() ? Value.of(typeName) : null);
    }

    private static Kind kindOf(Value plain) {
        if (plain instanceof Value.Str text) {
            return text.value().startsWith("#") && COLOR.matcher(text.value()).matches() ? Kind.COLOR : Kind.TEXT;
        }
        if (plain instanceof Value.Num || plain instanceof Value.Big) {
            return Kind.NUMBER;
        }
        if (plain instanceof Value.Bool) {
            return Kind.FLAG;
        }
        return plain instanceof Value.Ref ? Kind.ENTITY : Kind.OTHER;
    }
}
