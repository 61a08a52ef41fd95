package dev.fermata.runtime.play;

import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Value;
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

    /** Adds a path, or throws {@link BadInput} if it names no number or flag. */
    public void addNumber(ValuePath path, Scope scope) {
        Value value = scope.read(path).value();
        if (!(value instanceof Value.Num || value instanceof Value.Bool)) {
            throw new BadInput(path + " is not a number");
        }
        add(path);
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
