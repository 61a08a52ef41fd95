package dev.fermata.runtime.play;

import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.engine.Trigger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The values that the timeline draws as curves. They outlast plays. */
public final class Plots {
    private final Set<ValuePath> paths = new LinkedHashSet<>();
    private final Trigger changed = new Trigger();

    Plots() {}

    public List<ValuePath> all() {
        return List.copyOf(paths);
    }

    public Trigger changed() {
        return changed;
    }

    public boolean contains(ValuePath path) {
        return paths.contains(path);
    }

    public void add(ValuePath path) {
        if (paths.add(path)) {
            changed.emit();
        }
    }

    /** Returns whether the path was plotted. */
    public boolean remove(ValuePath path) {
        boolean removed = paths.remove(path);
        if (removed) {
            changed.emit();
        }
        return removed;
    }

    public void clear() {
        all().forEach(this::remove);
    }
}
