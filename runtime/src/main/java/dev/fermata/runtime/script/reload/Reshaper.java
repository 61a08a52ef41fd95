package dev.fermata.runtime.script.reload;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Entity;
import dev.fermata.runtime.script.heap.Layout;
import dev.fermata.runtime.script.heap.Layouts;
import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.script.weave.Successors;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Primitives;
import dev.fermata.runtime.world.heap.Roots;
import dev.fermata.runtime.world.heap.SlotNames;
import dev.fermata.runtime.world.heap.WaitSite;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Gives objects the layouts of new code. A value goes to the field of its name, if that can hold it. */
final class Reshaper {
    /** An object in its new layout, with the slots that got no value. */
    record Reshaped(HeapObject object, List<ObjectType.Slot> unset) {}

    private static final Object GONE = new Object();
    private static final String STARTS_ANEW = ", so it starts from its initial value";

    private final Function<ObjectId, @Nullable HeapObject> source;
    private final Layouts layouts;
    private final Successors renamed;
    private final Losses losses;
    private final Map<String, Optional<Layout>> successors = new HashMap<>();

    Reshaper(Function<ObjectId, @Nullable HeapObject> source, Layouts layouts, Successors renamed, Losses losses) {
        this.renamed = renamed;
        this.source = source;
        this.layouts = layouts;
        this.losses = losses;
    }

    /** Empty if the new code has no class for it. */
    Optional<Reshaped> reshape(HeapObject old) {
        return layoutFor(old).map(layout -> reshape(old, layout));
    }

    /** The values of a holder's transient fields, without those that the new code's fields can't hold. */
    Map<String, @Nullable Object> carryTransients(ObjectId holder, Map<String, @Nullable Object> values) {
        Optional<Layout> layout = Optional.ofNullable(source.apply(holder)).flatMap(this::layoutFor);
        Map<String, @Nullable Object> carried = new LinkedHashMap<>();
        values.forEach((name, old) -> {
            Optional<Field> field = layout.flatMap(known -> known.transientField(name));
            // A holder that the heap lacks has been destroyed, and history may bring it back.
            Object value = field.isPresent() ? fit(old, layout.orElseThrow().type(), name, field) : translate(old);
            if (value != GONE) {
                carried.put(name, value);
            }
            layout.map(Layout::type)
                    .filter(type -> type.slot(name).isPresent())
                    .ifPresent(type -> losses.add(type, name, "is no longer transient" + STARTS_ANEW));
        });
        return carried;
    }

    private Reshaped reshape(HeapObject old, Layout layout) {
        ObjectType type = layout.type();
        long[] bits = new long[type.primitiveCount()];
        List<@Nullable Object> references = new ArrayList<>();
        List<ObjectType.Slot> unset = new ArrayList<>();
        for (ObjectType.Slot slot : type.slots()) {
            Optional<ObjectType.Slot> before = predecessor(slot, old.type(), type);
            Object value =
                    before.isEmpty() ? GONE : fit(old.get(before.get()), type, slot.name(), layout.fieldOf(slot));
            if (value == GONE) {
                unset.add(slot);
            }
            if (!slot.isPrimitive()) {
                references.add(value == GONE ? null : value);
            } else if (value != GONE) {
                bits[type.indexOf(slot)] = Primitives.bitsOf(requireNonNull(value));
            }
        }
        noteUnmatched(old.type(), layout);
        if (type.contents() == old.type().contents()) {
            references.addAll(items(old, layout.javaClass().getComponentType()));
        }
        if (type.contents() == ObjectType.Contents.STACK && holdsWhatIsGone(old)) {
            references.replaceAll(each -> each instanceof WaitSite site ? site.outdated() : each);
        }
        Object primitives =
                type.contents() == ObjectType.Contents.PRIMITIVES ? Primitives.copyOf(old.primitives()) : bits;
        return new Reshaped(new HeapObject(old.id(), type, old.root(), primitives, references.toArray()), unset);
    }

    /** A record's components and a lambda's variables have an order, so a renamed one is known by its place. */
    private static Optional<ObjectType.Slot> predecessor(ObjectType.Slot slot, ObjectType old, ObjectType type) {
        if (old.slot(slot.name()).isPresent()
                || !(type.isImmutable() || type.label().equals(ObjectType.LAMBDA))) {
            return old.slot(slot.name());
        }
        return Optional.of(type.slots().indexOf(slot))
                .filter(place -> old.slots().size() == type.slots().size())
                .map(old.slots()::get)
                .filter(each -> type.slot(each.name()).isEmpty())
                .or(() -> formerName(slot, old, type));
    }

    /** Pairs the slots of one JVM type that only the old or only the new code has, in their order. */
    private static Optional<ObjectType.Slot> formerName(ObjectType.Slot added, ObjectType old, ObjectType type) {
        List<ObjectType.Slot> removed = onlyIn(old, type, added.descriptor());
        List<ObjectType.Slot> allAdded = onlyIn(type, old, added.descriptor());
        return allAdded.contains(added) && removed.size() == allAdded.size()
                ? Optional.of(removed.get(allAdded.indexOf(added)))
                : Optional.empty();
    }

    private static List<ObjectType.Slot> onlyIn(ObjectType type, ObjectType other, String descriptor) {
        return type.slots().stream()
                .filter(slot -> slot.descriptor().equals(descriptor)
                        && other.slot(slot.name()).isEmpty()
                        && !slot.name().contains("$"))
                .toList();
    }

    /** A field that is simply removed or added is no loss, but one that may have been renamed is. */
    private void noteUnmatched(ObjectType old, Layout layout) {
        ObjectType type = layout.type();
        for (ObjectType.Slot slot : type.slots()) {
            if (predecessor(slot, old, type).isPresent()) {
                continue;
            }
            if (slot.name().startsWith("this$")) {
                losses.add(
                        type.name(),
                        type.label()
                                + " needs its outer object now, which the objects that exist already lack; stop and play again");
            }
            onlyIn(old, type, slot.descriptor()).stream()
                    .filter(removed -> layout.transientField(removed.name()).isEmpty())
                    .findFirst()
                    .ifPresent(removed ->
                            losses.add(type, slot.name(), "is new and " + removed.name() + " is gone" + STARTS_ANEW));
        }
        layout.transientNames().stream()
                .filter(name -> old.slot(name).isPresent())
                .forEach(name -> losses.add(type, name, "is transient now" + STARTS_ANEW));
    }

    /** A slot without a field is one of an adapter's, and takes any value. */
    private @Nullable Object fit(@Nullable Object old, ObjectType type, String name, Optional<Field> field) {
        Object value = translate(old);
        if (field.isEmpty()) {
            return value;
        }
        if (value == GONE) {
            losses.add(
                    type, name, "held " + describe(requireNonNull(old)) + ", which the new code lacks" + STARTS_ANEW);
            return GONE;
        }
        Object converted = convert(value, field.get().getType());
        if (converted == GONE || !fits(converted, field.get().getGenericType(), 2)) {
            losses.add(type, name, "held a value that doesn't fit its type now" + STARTS_ANEW);
            return GONE;
        }
        return converted;
    }

    /** A number goes into any type that holds it, and a fraction into either floating type. */
    private static @Nullable Object convert(@Nullable Object value, Class<?> type) {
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
    private boolean fits(@Nullable Object value, Type declared, int depth) {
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

    private boolean holdsWhatIsGone(HeapObject object) {
        return IntStream.range(0, object.referenceCount()).anyMatch(i -> translate(object.reference(i)) == GONE);
    }

    /** What is gone leaves a collection, and becomes null where places matter. Only an array has an element type. */
    private List<@Nullable Object> items(HeapObject old, @Nullable Class<?> element) {
        int step = old.type().contents() == ObjectType.Contents.PAIRS ? 2 : 1;
        boolean isRoutine = old.type().contents() == ObjectType.Contents.STACK;
        boolean keepsPlaces = element != null || isRoutine || old.get(SlotNames.CALL) != null;
        List<@Nullable Object> items = new ArrayList<>();
        for (int i = old.type().firstItem(); i < old.referenceCount(); i += step) {
            List<@Nullable Object> group = new ArrayList<>();
            for (Object item : old.copyReferences(i, i + step)) {
                Object value = translate(item);
                if (element != null && !fits(value, element, 0)) {
                    value = GONE;
                    losses.add(
                            element.getName(),
                            describe(requireNonNull(item)) + " no longer fits an array of " + element.getSimpleName()
                                    + ", which has null in its place");
                } else if (value == GONE && !isRoutine) {
                    losses.add(
                            old.type().name(),
                            "the new code lacks " + describe(requireNonNull(item))
                                    + ", so it has been taken out of the collections that held it");
                }
                group.add(value);
            }
            if (keepsPlaces || !group.contains(GONE)) {
                group.forEach(item -> items.add(item == GONE ? null : item));
            }
        }
        return items;
    }

    private @Nullable Object translate(@Nullable Object value) {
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
    private Optional<Layout> layoutFor(HeapObject object) {
        Optional<Layout> layout = successors.computeIfAbsent(
                object.type().name(), name -> successorOf(name).flatMap(layouts::named));
        return layout.filter(known -> known.headerSlots().stream()
                .allMatch(slot -> object.type().slot(slot).isPresent() && translate(object.get(slot)) != GONE));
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

    private String describe(Object value) {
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
}
