package dev.fermata.runtime.value;

import dev.fermata.api.Hint;
import java.util.Arrays;
import java.util.List;

/** Describes the file form of Fermata's own types in JSON Schema, draft 7. */
public final class JsonSchema {
    private JsonSchema() {}

    public static Fields of(ValueType type) {
        if (type instanceof NumberType number) {
            return type(number.isWhole() ? "integer" : "number");
        }
        if (type instanceof BoolType) {
            return type("boolean");
        }
        if (type instanceof TextType) {
            return type("string");
        }
        if (type instanceof ColorType) {
            return type("string").with("pattern", Value.of("^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})$"));
        }
        if (type instanceof EnumType choices) {
            return Fields.of("enum", texts(choices.names()));
        }
        if (type instanceof RecordType described) {
            return object(properties(described));
        }
        if (type instanceof ListType items) {
            return list(of(items.item()));
        }
        if (type instanceof CompactType compact) {
            return compact.jsonSchema();
        }
        if (type instanceof ReferenceType) {
            return object(Fields.of(JsonWriter.REFERENCE, type("string")), JsonWriter.REFERENCE)
                    .withAll(type("object", "string", "null"));
        }
        // What is left is free-form, or a type that only scripts have.
        return type instanceof AnyType any && any.fieldsOnly() ? type("object") : Fields.EMPTY;
    }

    /** The schema of each field, by name. */
    public static Fields properties(RecordType described) {
        Fields all = Fields.EMPTY;
        for (FieldType field : described.fields()) {
            Hint hint = field.hint();
            all = all.with(
                    field.name(),
                    of(field.type())
                            .with("minimum", Double.isFinite(hint.min()) ? Value.of(hint.min()) : null)
                            .with("maximum", Double.isFinite(hint.max()) ? Value.of(hint.max()) : null)
                            .with("description", hint.unit().isEmpty() ? null : Value.of("In " + hint.unit())));
        }
        return all;
    }

    /** A schema that accepts any of the named JSON types. */
    public static Fields type(String... names) {
        return Fields.of("type", names.length == 1 ? Value.of(names[0]) : texts(Arrays.asList(names)));
    }

    /** An object with no other keys than these. */
    public static Fields object(Fields properties, String... required) {
        return type("object")
                .with("required", required.length == 0 ? null : texts(Arrays.asList(required)))
                .with("additionalProperties", Value.of(false))
                .with("properties", properties);
    }

    /** An object with any keys. */
    public static Fields map(Fields values) {
        return type("object").with("additionalProperties", values);
    }

    public static Fields list(Fields items) {
        return type("array").with("items", items);
    }

    private static Value texts(List<String> names) {
        return Value.Items.of(names.stream().map(Value::of));
    }
}
