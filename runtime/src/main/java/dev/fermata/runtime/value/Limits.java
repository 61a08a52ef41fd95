package dev.fermata.runtime.value;

import java.util.Locale;

/** The limits of what a file may hold. Each is several times real use, and is detected within 512 MB of memory. */
public final class Limits {
    /** A scene of 100,000 entities takes about 25 MB. */
    public static final int TEXT_BYTES = 128 << 20;

    /** Far deeper than any real file, and shallow enough to walk by recursion. */
    public static final int JSON_DEPTH = 200;

    /** Three layers of 1000 by 1000 cells are 3 million in Tiled's JSON, and up to 30 million in LDtk's. */
    public static final int JSON_VALUES = 40_000_000;

    public static final int ENTITIES = 500_000;

    /** Scripts are looked up by a linear search, so many would be slow. */
    public static final int SCRIPTS_ON_AN_ENTITY = 256;

    /** The files in a chain of prefabs, each of which is inside the one before it or is its base. */
    public static final int PREFAB_DEPTH = 16;

    /** In a prefab with all that is nested in it. Scripts may spawn no more in one frame. */
    public static final int NESTED_PREFAB_ENTITIES = 20_000;

    /** Likewise. One entity may hold any number of values, so counting entities isn't enough. */
    public static final int NESTED_PREFAB_VALUES = 2_000_000;

    /** 8192 by 8192, which is 256 MB of memory and the largest texture that most graphics cards take. */
    public static final long IMAGE_PIXELS = 1L << 26;

    public static final int STORAGE_KEYS = 10_000;

    public static final int STORAGE_KEY_LENGTH = 1_000;

    /** Keys and texts together. The player's file is written whole, so it has to stay small. */
    public static final int STORAGE_CHARACTERS = 4_000_000;

    private Limits() {}

    /** Refuses a count that is over its limit with a {@link BadValue}. */
    public static void require(long count, long max, String what) {
        if (count > max) {
            throw new BadValue(String.format(Locale.ROOT, "there are more than the limit of %,d %s", max, what));
        }
    }
}
