package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Hint;
import java.util.ArrayList;
import java.util.List;

/**
 * A text or an entity's id inside a value, by which that value may refer to something else.
 *
 * @param steps the keys and indexes that lead to it
 * @param hint of the field that it is in
 */
public record Link(List<String> steps, Kind kind, Hint hint, String target) {
    /** How the target is stored. */
    public enum Kind {
        TEXT,
        /** Text in free-form data, or in a field whose type isn't known. */
        UNTYPED_TEXT,
        /** The last step itself, which is an object's key. */
        KEY,
        ENTITY
    }

    /**
     * Finds the texts and ids that aren't empty, through lists, maps and records. The value needn't have been checked:
     * a part that doesn't fit its type has none.
     */
    public static List<Link> in(FieldType field, Value value) {
        LinkFinder finder = new LinkFinder();
        finder.visit(field.type(), field.hint(), value);
        return finder.found();
    }

    /** The same link, as seen from a value further out. */
    public Link under(List<String> outer) {
        List<String> all = new ArrayList<>(outer);
        all.addAll(steps);
        return new Link(all, kind, hint, target);
    }

    /** Returns the value that this was found in, with a replacement in its place. A key's must be text. */
    public Value replaceIn(Value whole, Value replacement) {
        return replace(whole, 0, replacement);
    }

    private Value replace(Value value, int depth, Value replacement) {
        if (depth == steps.size()) {
            return replacement;
        }
        String step = steps.get(depth);
        if (value instanceof Fields fields) {
            Value inner = requireNonNull(fields.get(step));
            return kind == Kind.KEY && depth == steps.size() - 1
                    ? fields.with(step, null).with(TextType.of(replacement), inner)
                    : fields.with(step, replace(inner, depth + 1, replacement));
        }
        List<Value> items = new ArrayList<>(((Value.Items) value).items());
        int index = Integer.parseInt(step);
        items.set(index, replace(items.get(index), depth + 1, replacement));
        return new Value.Items(items);
    }
}
