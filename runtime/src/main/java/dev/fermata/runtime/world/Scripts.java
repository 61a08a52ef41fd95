package dev.fermata.runtime.world;

import dev.fermata.runtime.value.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** An entity's scripts, in running order. Each is made from its entry, and then has its state in the world's heap. */
public record Scripts(List<ScriptEntry> entries) {
    public static final Scripts NONE = new Scripts(List.of());

    public Scripts {
        entries = List.copyOf(entries);
    }

    /** Returns the index of the entry with this key, or -1 if there is none. */
    public int indexOf(String key) {
        for (int i = 0; i < entries.size(); i++) {
            if (entries.get(i).key().equals(key)) {
                return i;
            }
        }
        return -1;
    }

    public Optional<ScriptEntry> find(String key) {
        int index = indexOf(key);
        return index < 0 ? Optional.empty() : Optional.of(entries.get(index));
    }

    /** Creates an entry for another script of this class, with a key that this entity does not use yet. */
    public ScriptEntry newEntry(String className) {
        String name = className.substring(className.lastIndexOf('.') + 1);
        String key = name;
        for (int number = 2; indexOf(key) >= 0 || ComponentRegistry.named(key).isPresent(); number++) {
            key = name + "#" + number;
        }
        return new ScriptEntry(key, className, PauseMode.INHERIT, Fields.EMPTY, false, Fields.EMPTY);
    }

    /** Replaces the entry that has the same key, or appends the entry if there is none. */
    public Scripts with(ScriptEntry entry) {
        return with(entry, entries.size());
    }

    /** Replaces the entry that has the same key, or inserts the entry at the index, limited to the list's size. */
    public Scripts with(ScriptEntry entry, int index) {
        List<ScriptEntry> changed = new ArrayList<>(entries);
        int existing = indexOf(entry.key());
        if (existing >= 0) {
            changed.set(existing, entry);
        } else {
            changed.add(Math.min(index, changed.size()), entry);
        }
        return new Scripts(changed);
    }

    public Scripts without(String key) {
        return new Scripts(
                entries.stream().filter(entry -> !entry.key().equals(key)).toList());
    }

    public Scripts map(UnaryOperator<ScriptEntry> change) {
        return new Scripts(entries.stream().map(change).toList());
    }
}
