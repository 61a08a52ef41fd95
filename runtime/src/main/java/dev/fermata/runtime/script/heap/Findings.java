package dev.fermata.runtime.script.heap;

import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Gathers what a capture has met that won't rewind exactly. Each kind is reported once for each field. */
public final class Findings {
    /**
     * One such thing.
     *
     * @param holder the object whose slot refers to it
     * @param problem follows its path in a sentence
     */
    public record Finding(ObjectId holder, int index, String problem) {}

    /** The index of a finding that is about the holder itself. */
    public static final int WHOLE = -1;

    private static final String CHANGED_KEY =
            "has a key that changed while it was inside, so a rewind can't put it back as it was;"
                    + " take a key out before changing it";

    /** Their order depends on hashes that are made inside the JDK. */
    private static final Set<Class<?>> UNORDERED =
            Set.of(HashMap.class, HashSet.class, ConcurrentHashMap.class, IdentityHashMap.class, Hashtable.class);

    private final Set<List<Object>> known = new HashSet<>();
    private final List<Finding> fresh = new ArrayList<>();

    /** Those since the last call. */
    public List<Finding> take() {
        List<Finding> taken = List.copyOf(fresh);
        fresh.clear();
        return taken;
    }

    static String describe(Object live) {
        Class<?> base = Layouts.baseOf(live.getClass());
        return base.isHidden() ? "a lambda of the JDK's" : "a " + base.getName();
    }

    void unrewindable(Binding holder, int index, Object live) {
        add(
                holder,
                index,
                "is " + describe(live)
                        + ", whose state can't be rewound; the game goes on, but a rewind leaves that object as it is");
    }

    void checkOrder(Binding holder, int index, Object container) {
        if (UNORDERED.contains(container.getClass())) {
            add(
                    holder,
                    index,
                    "was made inside the JDK, as by deserialisation, and may come back from a rewind in another order; copy it into a new one");
        }
    }

    void changedKey(Binding container) {
        add(container, WHOLE, CHANGED_KEY);
    }

    /** Takes back the finding that a container's keys have changed. */
    void withdraw(Binding container) {
        if (fresh.remove(new Finding(container.id, WHOLE, CHANGED_KEY))) {
            known.remove(List.of(container.layout.type.name(), WHOLE, CHANGED_KEY));
        }
    }

    private void add(Binding holder, int index, String problem) {
        ObjectType type = holder.layout.type;
        if (known.add(List.of(type.name(), Math.min(index, type.firstItem()), problem))) {
            fresh.add(new Finding(holder.id, index, problem));
        }
    }
}
