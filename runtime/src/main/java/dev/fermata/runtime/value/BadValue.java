package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Thrown for a value that doesn't fit its type. Each enclosing reader adds its key or index to the path. */
public final class BadValue extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient List<String> path;

    public BadValue(String reason) {
        this(reason, List.of());
    }

    public BadValue(String reason, List<String> path) {
        super(reason);
        this.path = path;
    }

    public static BadValue expected(String what, Value found) {
        return new BadValue("expected " + what + ", but found " + JsonWriter.brief(Value.of(JsonWriter.line(found))));
    }

    /** Runs the work, and puts this field name or list index in front of the path of any fault in it. */
    public static <T extends @Nullable Object> T under(Object step, Supplier<T> work) {
        try {
            return work.get();
        } catch (BadValue fault) {
            throw fault.under(step);
        }
    }

    public BadValue under(Object step) {
        return new BadValue(
                reason(),
                Stream.concat(Stream.of(step.toString()), path.stream()).toList());
    }

    /** Field names and list indexes, outermost first. */
    public List<String> path() {
        return path;
    }

    public String reason() {
        return requireNonNull(super.getMessage());
    }

    /** The fault with its whole path, as in {@code Sun.transform.x: expected a number}. */
    public String explain(String owner) {
        return under(owner).getMessage();
    }

    @Override
    public String getMessage() {
        return path.isEmpty() ? reason() : String.join(".", path) + ": " + reason();
    }
}
