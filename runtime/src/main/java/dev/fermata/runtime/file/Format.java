package dev.fermata.runtime.file;

import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueTypes;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The format version that every file of a project carries. */
public final class Format {
    public static final String KEY = "format";
    public static final int CURRENT = 1;

    /** A prefab that holds instances of others. A reader of format 1 would ignore their links, and drop them. */
    public static final int NESTED_PREFAB = 2;

    private Format() {}

    /** The fields that every new file starts with. */
    public static Fields header() {
        return Fields.of(KEY, Value.of(CURRENT));
    }

    /** The text of a file that {@link #read} gives this record back from. Fields at their default are left out. */
    public static String text(Record content) {
        RecordType type = (RecordType) ValueTypes.ofBuiltIn(content.getClass());
        return JsonWriter.file(header().withAll(type.sparse(type.toValue(content, References.NONE))), 2);
    }

    /** Reads a file that holds one record. An unknown field is refused. */
    public static <T extends Record> T read(Path file, Class<T> type) {
        RecordType description = (RecordType) ValueTypes.ofBuiltIn(type);
        return TextFile.json(file).read(value -> {
            Fields fields = AnyType.fieldsOf(value);
            check(fields.get(KEY));
            Fields checked = description.check(fields.with(KEY, null));
            try {
                return type.cast(description.toJava(checked, null, References.NONE));
            } catch (BadValue refused) {
                refuseFaultyItem(description, checked);
                throw refused;
            }
        });
    }

    /** A constructor's refusal has no path, so this finds the item of a list that causes it. */
    private static void refuseFaultyItem(RecordType description, Fields fields) {
        for (FieldType field : description.fields()) {
            if (field.type() instanceof ListType list) {
                List<Value> items = ListType.itemsOf(fields.getOr(field.name(), Value.Items.EMPTY));
                for (int i = 0; i < items.size(); i++) {
                    try {
                        list.item().toJava(items.get(i), null, References.NONE);
                    } catch (BadValue refused) {
                        throw refused.under(i).under(field.name());
                    }
                }
            }
        }
    }

    /** Refuses a file's version if it is missing, or from a newer Fermata. */
    public static void check(@Nullable Value version) {
        check(version, CURRENT);
    }

    /** Like {@link #check(Value)}, for a kind of file that has later formats. Returns the file's version. */
    public static int check(@Nullable Value version, int newest) {
        if (version == null) {
            throw new BadValue("\"format\": " + CURRENT + " is missing; is this a Fermata file?");
        }
        double number = BadValue.under(KEY, () -> NumberType.of(NumberType.INT.check(version)));
        if (number > newest) {
            throw new BadValue("format " + (long) number + " is from a newer Fermata; this one reads format " + newest)
                    .under(KEY);
        }
        if (number < 1) {
            throw BadValue.expected("1", version).under(KEY);
        }
        return (int) number;
    }
}
