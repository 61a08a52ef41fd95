package dev.fermata.runtime.script.reload;

import dev.fermata.api.Entity;
import dev.fermata.runtime.script.heap.Layout;
import dev.fermata.runtime.script.heap.Layouts;
import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.script.weave.Successors;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.Primitives;
import dev.fermata.runtime.world.heap.Roots;
import dev.fermata.runtime.world.heap.SlotNames;
import dev.fermata.runtime.world.heap.WaitSite;
import java.lang.invoke.MethodType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds what the old code's values and classes are in the new code, and whether they fit its types. */
final class Translator {
    /** Stands for a value that the new code has no counterpart of. */
    static final Object GONE = new Object();

    private final Function<ObjectId, @Nullable HeapObject> source;
    private final Layouts layouts;
    private final Successors renamed;
    private final Losses losses;
    private final Map<String, Optional<Layout>> successors = new HashMap<>();

    Translator(Function<ObjectId, @Nullable HeapObject> source, Layouts layouts, Successors renamed, Losses losses) {
        this.source = source;
        this.layouts = layouts;
        this.renamed = renamed;
        this.losses = losses;
    }

    /** The value as the new code names it, or {@link #GONE}. */
    @Nullable
    Object translate(@Nullable Object value) {
        if (value instanceof ObjectId id) {
            HeapObject object = source.apply(id);
            return object != null && layoutFor(object).isPresent() ? id : GONE;
        }
        if (value instanceof HeapValue.Constant constant) {
            return successorOf(constant.type())
                    .filter(name -> layouts.classNamed(name).stream()
                            .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
                            .anyMatch(field -> field.getName().equals(constant.field())))
                    .<Object>map(name -> new HeapValue.Constant(name, constant.field()))
                    .orElse(GONE);
        }
        if (value instanceof WaitSite site) {
            return renamed.of(site.method()).map(site::in).orElseGet(site::outdated);
        }
        if (value instanceof HeapValue.Unrewindable opaque && opaque.object() instanceof Watched) {
            return GONE;
        }
        return value instanceof HeapValue.ClassName name
                ? renamed.of(name.type())
                        .filter(type -> layouts.classNamed(type).isPresent())
                        .<Object>map(HeapValue.ClassName::new)
                        .orElse(GONE)
                : value;
    }

    /** An object is also gone if what it was made with is, as with an enum's constant or a sorted set's comparator. */
    Optional<Layout> layoutFor(HeapObject object) {
        Optional<Layout> layout = successors.computeIfAbsent(
                object.type().name(), name -> successorOf(name).flatMap(layouts::named));
        return layout.filter(known -> known.headerSlots().stream()
                .allMatch(slot -> object.type().slot(slot).isPresent() && translate(object.get(slot)) != GONE));
    }

    /** A number goes into any type that holds it, and a fraction into either floating type. */
    static @Nullable Object convert(@Nullable Object value, Class<?> type) {
        Class<?> box = MethodType.methodType(type).wrap().returnType();
        if (value == null
                || box.isInstance(value)
                || !MethodType.methodType(box).hasWrappers()) {
            return value == null && type.isPrimitive() ? GONE : value;
        }
        if (!(value instanceof Number number) || !Number.class.isAssignableFrom(box)) {
            return GONE;
        }
        if (box == Double.class || box == Float.class) {
            return box == Double.class ? (Object) number.doubleValue() : (Object) number.floatValue();
        }
        Number whole = (Number) Primitives.box(
                MethodType.methodType(box)
                        .unwrap()
                        .returnType()
                        .descriptorString()
                        .charAt(0),
                number.longValue());
        return whole.doubleValue() == number.doubleValue() ? whole : GONE;
    }

    /** A container's items are checked against its type's arguments, down to a depth. */
    boolean fits(@Nullable Object value, Type declared, int depth) {
        Type raw = declared instanceof ParameterizedType generic ? generic.getRawType() : declared;
        if (value == null || value == GONE || !(raw instanceof Class<?> wanted) || wanted.isPrimitive()) {
            return true;
        }
        HeapObject object = value instanceof ObjectId id ? source.apply(id) : null;
        if (classOf(value, object)
                .filter(actual -> !wanted.isAssignableFrom(actual))
                .isPresent()) {
            return false;
        }
        if (object == null
                || depth == 0
                || !(declared instanceof ParameterizedType generic)
                || !wanted.getModule().isNamed()
                || object.get(SlotNames.CALL) != null) {
            return true;
        }
        Type[] arguments = generic.getActualTypeArguments();
        int first = object.type().firstItem();
        return IntStream.range(first, object.referenceCount())
                .allMatch(i ->
                        fits(translate(object.reference(i)), arguments[(i - first) % arguments.length], depth - 1));
    }

    /** Names a value in a message. */
    String describe(Object value) {
        HeapObject object = value instanceof ObjectId id ? source.apply(id) : null;
        if (value instanceof HeapValue.Constant constant) {
            return constant.field().equals(HeapValue.Constant.LAMBDA)
                    ? "the " + constant.type()
                    : HeapNode.simpleName(constant.type()) + "." + constant.field();
        }
        return object == null
                ? "a class"
                : object.type().name().contains(" ")
                        ? "the " + object.type().name()
                        : "an object of " + object.type().label();
    }

    private Optional<String> successorOf(String name) {
        Optional<String> holder = Roots.classOf(name);
        if (holder.isPresent()) {
            return successorOf(holder.get()).map(Roots::statics);
        }
        Optional<String> successor = renamed.of(name);
        successor
                .filter(found -> renamed.isGuessed(name))
                .ifPresent(found -> losses.add(
                        found,
                        "the " + name
                                + " has changed, and others like it have been added or removed; it is taken to be the "
                                + found + " now, so stop and play again if that is another"));
        return successor;
    }

    /** Empty where the heap doesn't say. */
    private Optional<Class<?>> classOf(Object value, @Nullable HeapObject object) {
        if (object != null) {
            return object.get(SlotNames.CALL) != null
                    ? Optional.empty()
                    : layoutFor(object).map(Layout::javaClass);
        }
        if (value instanceof HeapValue.Constant constant) {
            return layouts.classNamed(constant.type());
        }
        if (value instanceof HeapValue.Handle handle) {
            return handle.kind().equals(HeapValue.Handle.ENTITY) ? Optional.of(Entity.class) : Optional.empty();
        }
        Object held = value instanceof HeapValue.Unrewindable opaque ? opaque.object() : value;
        return held instanceof HeapValue ? Optional.empty() : Optional.of(held.getClass());
    }
}
