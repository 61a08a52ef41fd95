package dev.fermata.runtime.file;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Value;
import org.jspecify.annotations.Nullable;

/** The version that every file of a project carries. */
public final class Format {
    public static final String KEY = "format";
    public static final int CURRENT = 1;

    private Format() {}

    /** The start of a new file. */
    public static Fields header() {
        return Fields.of(KEY, Value.of(CURRENT));
    }

    /** Refuses a file's version if it is missing, or from a newer Fermata. */
    public static void check(@Nullable Value version) {
        if (version == null) {
            throw new BadValue("\"format\": " + CURRENT + " is missing; is this a Fermata file?");
        }
        double number = BadValue.under(KEY, () -> NumberType.of(NumberType.INT.check(version)));
        if (number > CURRENT) {
            throw new BadValue("format " + (long) number + " is from a newer Fermata; this one reads format " + CURRENT)
                    .under(KEY);
        }
        if (number < 1) {
            throw BadValue.expected("1", version).under(KEY);
        }
    }
}
