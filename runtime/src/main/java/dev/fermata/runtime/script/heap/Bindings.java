package dev.fermata.runtime.script.heap;

import dev.fermata.runtime.script.track.ChangeList;
import dev.fermata.runtime.script.track.Statics;
import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.world.heap.ObjectId;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The bindings of one game, by number and by live object. */
final class Bindings {
    final ChangeList changes = new ChangeList();

    private @Nullable Binding[] byNumber = new Binding[64];

    /** For the objects that have no field to keep theirs in. */
    private final IdentityHashMap<Object, Binding> byIdentity = new IdentityHashMap<>();

    private final List<Binding> polled = new ArrayList<>();
    private boolean polledHasUnbound;

    @Nullable
    Binding at(int number) {
        return number >= 0 && number < byNumber.length ? byNumber[number] : null;
    }

    @Nullable
    Binding of(Object live) {
        if (live instanceof Watched watched) {
            // A clone starts with its original's.
            return watched.changeFlag() instanceof Binding binding && binding.live == live ? binding : null;
        }
        return byIdentity.get(live);
    }

    /** Null if the id's number is free, or another object has taken it over. */
    @Nullable
    Object liveOf(ObjectId id) {
        Binding binding = at(id.number());
        return binding != null && binding.id.equals(id) ? binding.live : null;
    }

    List<Binding> all() {
        return Arrays.stream(byNumber).filter(Objects::nonNull).toList();
    }

    Binding bind(Object live, Layout layout, ObjectId id) {
        Binding binding = new Binding(changes, live, layout, id);
        if (id.number() >= byNumber.length) {
            byNumber = Arrays.copyOf(byNumber, 2 * id.number());
        }
        byNumber[id.number()] = binding;
        if (live instanceof Watched watched) {
            watched.attachChangeFlag(binding);
        } else {
            byIdentity.put(live, binding);
        }
        return binding;
    }

    /** Call this once a new binding's object is filled. */
    void pollIfNeeded(Binding binding) {
        if (binding.needsPolling()) {
            polled.add(binding);
        }
    }

    void unbind(Binding binding) {
        binding.bound = false;
        byNumber[binding.number] = null;
        polledHasUnbound = true;
        if (binding.live instanceof Watched watched) {
            watched.attachChangeFlag(null);
        } else {
            byIdentity.remove(binding.live, binding);
        }
        if (binding.live instanceof Statics statics) {
            statics.setReady(false);
        }
    }

    List<Binding> polled() {
        if (polledHasUnbound) {
            polledHasUnbound = false;
            polled.removeIf(binding -> !binding.bound);
        }
        return polled;
    }
}
