package dev.fermata.editor.model;

import dev.fermata.runtime.world.EntityNode;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The selected entities, by id, so that a selection outlasts Play, Stop, undo, and a rewind to before their birth. */
public final class Selection {
    private Set<String> ids = Set.of();

    /** In the order of choosing. It is the very same set until the selection changes. */
    public Set<String> ids() {
        return ids;
    }

    public boolean contains(EntityNode entity) {
        return ids.contains(entity.id());
    }

    public void set(Collection<String> chosen) {
        Set<String> next = new LinkedHashSet<>(chosen);
        ids = next.equals(ids) ? ids : Collections.unmodifiableSet(next);
    }

    public void set(String id) {
        set(List.of(id));
    }

    public void clear() {
        set(List.of());
    }

    public void toggle(String id) {
        Set<String> next = new LinkedHashSet<>(ids);
        if (!next.remove(id)) {
            next.add(id);
        }
        set(next);
    }
}
