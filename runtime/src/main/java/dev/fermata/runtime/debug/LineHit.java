package dev.fermata.runtime.debug;

import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.util.List;

/**
 * One run of a line, with the values as they were just before it.
 *
 * @param visit how many times the line had run before in that frame
 * @param entity the id of the entity whose script ran
 * @param stack the calls in the project's scripts, innermost first
 */
public record LineHit(
        Pausepoint.AtLine point,
        long frame,
        int visit,
        String entity,
        String entityName,
        Fields locals,
        Fields fields,
        List<Call> stack) {
    /** An active method call and the line that it had reached. */
    public record Call(String method, SourceLine place) {}

    /** Formats a value as a debugger does, with objects and lists shortened. */
    public static String show(Value value) {
        return value instanceof Fields || value instanceof Value.Items
                ? JsonWriter.brief(value)
                : value instanceof Value.Ref ? JsonWriter.plain(value) : JsonWriter.line(value);
    }
}
