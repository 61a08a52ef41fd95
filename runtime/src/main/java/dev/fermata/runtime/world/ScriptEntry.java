package dev.fermata.runtime.world;

import dev.fermata.runtime.value.Fields;

/**
 * One script on an entity.
 *
 * @param key the script's name in paths: its class's simple name, or {@code Spinner#2} for a second of that name
 * @param fields the values that the script is made with; its other fields start at the class's defaults
 * @param started whether {@code start()} has run
 * @param unknown the entry's keys in the file that this version doesn't know
 */
public record ScriptEntry(
        String key, String className, PauseMode pauseMode, Fields fields, boolean started, Fields unknown) {
    public ScriptEntry {
        fields = fields.sorted();
    }

    public ScriptEntry withFields(Fields fields) {
        return new ScriptEntry(key, className, pauseMode, fields, started, unknown);
    }

    public ScriptEntry withStarted(boolean started) {
        return new ScriptEntry(key, className, pauseMode, fields, started, unknown);
    }
}
