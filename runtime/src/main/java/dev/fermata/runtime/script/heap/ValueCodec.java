package dev.fermata.runtime.script.heap;

import dev.fermata.api.host.ScriptHost;
import dev.fermata.runtime.script.track.Statics;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.WaitSite;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Converts the references that aren't heap objects between their live form and the form in a heap's slots. */
final class ValueCodec {
    private final Layouts layouts;
    private final Function<HeapValue.Handle, @Nullable Object> handles;
    private final boolean inCopy;
    private final Map<HeapValue.Constant, Optional<Object>> constants = new HashMap<>();
    private final IdentityHashMap<Object, HeapValue.Constant> constantNames = new IdentityHashMap<>();
    private final Set<String> withheld = new TreeSet<>();

    /** A copy of the game gets null for an object that can't be rewound, so that it never uses the real game's. */
    ValueCodec(Layouts layouts, Function<HeapValue.Handle, @Nullable Object> handles, boolean inCopy) {
        this.layouts = layouts;
        this.handles = handles;
        this.inCopy = inCopy;
    }

    Object encode(Object live, ValueKind kind) {
        return switch (kind) {
            case SHARED -> live;
            case CONSTANT -> constantNames.computeIfAbsent(live, this::nameOf);
            case CLASS ->
                ((Class<?>) live).getClassLoader() instanceof Statics.Host
                        ? new HeapValue.ClassName(layouts.nameOf((Class<?>) live))
                        : live;
            case HANDLE ->
                live instanceof ScriptHost host
                        ? ((GameObject) host.game()).handle().as(HeapValue.Handle.HOST)
                        : ((GameObject) live).handle();
            case UNREWINDABLE -> new HeapValue.Unrewindable(live);
            case OBJECT -> throw new IllegalArgumentException("an object needs a number");
        };
    }

    @Nullable
    Object decode(@Nullable Object value) {
        if (!(value instanceof HeapValue) || value instanceof WaitSite) {
            return value;
        }
        if (value instanceof HeapValue.Constant constant) {
            return constants.computeIfAbsent(constant, this::lookUp).orElse(null);
        }
        if (value instanceof HeapValue.ClassName name) {
            return layouts.classNamed(name.type()).orElse(null);
        }
        if (value instanceof HeapValue.Handle handle) {
            return handles.apply(handle);
        }
        Object unrewindable = ((HeapValue.Unrewindable) value).object();
        if (inCopy) {
            withheld.add(unrewindable.getClass().getName());
        }
        return inCopy ? null : unrewindable;
    }

    /** The classes of the objects for which this copy of the game has got null. */
    Set<String> withheld() {
        return Collections.unmodifiableSet(withheld);
    }

    private HeapValue.Constant nameOf(Object live) {
        return live instanceof Enum<?> constant
                ? new HeapValue.Constant(layouts.nameOf(constant.getDeclaringClass()), constant.name())
                : new HeapValue.Constant(layouts.nameOf(live.getClass()), HeapValue.Constant.LAMBDA);
    }

    private Optional<Object> lookUp(HeapValue.Constant constant) {
        return layouts.classNamed(constant.type())
                .map(type -> Reflection.get(Reflection.field(type, constant.field()), null));
    }
}
