package dev.fermata.runtime.script.reload;

import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Roots;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a reload couldn't keep. Each cause is told once, however many objects it concerns. */
public final class Losses {
    /** The class is named as in a heap. */
    public record Loss(String className, String text) {}

    private final Set<Loss> all = new LinkedHashSet<>();

    public List<Loss> all() {
        return List.copyOf(all);
    }

    void add(ObjectType type, String text) {
        all.add(new Loss(Roots.classOf(type.name()).orElse(type.name()), text));
    }

    void add(ObjectType type, String field, String text) {
        add(type, type.label() + "." + field + " " + text);
    }
}
