package dev.fermata.runtime.world.heap;

/** The names of the slots that no field of the user's stands behind. Each starts with {@code $}, so no tool lists it. */
public final class SlotNames {
    /** The only slot of a wrapper. */
    public static final String VALUE = "$value";

    /** The slot that connects a script to its entity. */
    public static final String HOST = "$host";

    /** The slot of a view or a composed function that names the call which made it. */
    public static final String CALL = "$call";

    /** The slot that holds an object's identity hash. The checksum leaves it out. */
    public static final String IDENTITY_HASH = "$hash";

    /** The slot of a routine that holds the script which it belongs to. */
    public static final String SCRIPT = "$script";

    private SlotNames() {}

    /** The slot of an enum's statics that has one constant's fields. */
    public static String ofConstant(String constant) {
        return "$" + constant;
    }
}
