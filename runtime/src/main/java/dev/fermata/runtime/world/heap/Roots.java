package dev.fermata.runtime.world.heap;

import java.util.Optional;

/** Names the objects from which all others of a heap are reached. */
public final class Roots {
    /** The list of the routines that are waiting, oldest first. */
    public static final String ROUTINES = "routines";

    private static final String STATICS = "static ";
    private static final String SCRIPT = "script ";

    /** A script by its entity's id and its key there. */
    public record ScriptName(String entity, String key) {
        /** A key has no space, and an id may have any. */
        public String root() {
            return SCRIPT + key + " " + entity;
        }
    }

    private Roots() {}

    /** The object whose slots are a class's static fields. Its type has this name too. */
    public static String statics(String className) {
        return STATICS + className;
    }

    public static Optional<String> classOf(String root) {
        return root.startsWith(STATICS) ? Optional.of(root.substring(STATICS.length())) : Optional.empty();
    }

    public static Optional<ScriptName> scriptOf(String root) {
        if (!root.startsWith(SCRIPT)) {
            return Optional.empty();
        }
        int keyEnd = root.indexOf(' ', SCRIPT.length());
        return Optional.of(new ScriptName(root.substring(keyEnd + 1), root.substring(SCRIPT.length(), keyEnd)));
    }
}
