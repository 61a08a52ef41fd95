package dev.fermata.runtime.links;

import dev.fermata.api.Hint;
import dev.fermata.runtime.value.Link;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A place that refers to a file, an entity or a name.
 *
 * @param entity the id of the entity that it is in; empty outside any
 * @param field the part and the field, as in {@code sprite.image}
 * @param ofScript whether it is in a script's field, which may hold a path without a hint that says so
 */
public record Use(String entity, String field, boolean ofScript, Link link) {
    private static final Pattern WITH_ENDING = Pattern.compile(".+\\.[A-Za-z]\\w*");

    public String target() {
        return link.target();
    }

    /** The kind of file that the field is declared to name. */
    public Hint.Asset asset() {
        return link.kind() == Link.Kind.ENTITY ? Hint.Asset.NONE : link.hint().asset();
    }

    /** Whether it is declared to name a file, or is the user's own text and looks like a file's path. */
    public boolean mayNameFile() {
        boolean free = link.kind() == Link.Kind.UNTYPED_TEXT || (ofScript && link.kind() == Link.Kind.TEXT);
        return asset() != Hint.Asset.NONE
                || (free && WITH_ENDING.matcher(target()).matches());
    }

    Use under(String... steps) {
        return new Use(entity, field, ofScript, link.under(List.of(steps)));
    }
}
