package dev.fermata.runtime.script.reload;

import static dev.fermata.runtime.script.reload.Translator.GONE;
import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.heap.Layout;
import dev.fermata.runtime.script.heap.Layouts;
import dev.fermata.runtime.script.weave.Successors;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Primitives;
import dev.fermata.runtime.world.heap.SlotNames;
import dev.fermata.runtime.world.heap.WaitSite;
import java.lang.reflect.Field;
import java.util.ArrayList;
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

    private static final String STARTS_ANEW = ", so it starts from its initial value";

    private final Function<ObjectId, @Nullable HeapObject> source;
    private final Translator translator;
    private final Losses losses;

    Reshaper(Function<ObjectId, @Nullable HeapObject> source, Layouts layouts, Successors renamed, Losses losses) {
        this.source = source;
        this.losses = losses;
        translator = new Translator(source, layouts, renamed, losses);
    }

    /** Empty if the new code has no class for it. */
    Optional<Reshaped> reshape(HeapObject old) {
        return translator.layoutFor(old).map(layout -> reshape(old, layout));
    }

    /** The values of a holder's transient fields, without those that the new code's fields can't hold. */
    Map<String, @Nullable Object> carryTransients(ObjectId holder, Map<String, @Nullable Object> values) {
        Optional<Layout> layout = Optional.ofNullable(source.apply(holder)).flatMap(translator::layoutFor);
        Map<String, @Nullable Object> carried = new LinkedHashMap<>();
        values.forEach((name, old) -> {
            Optional<Field> field = layout.flatMap(known -> known.transientField(name));
            // A holder that the heap lacks has been destroyed, and history may bring it back.
            Object value =
                    field.isPresent() ? fit(old, layout.orElseThrow().type(), name, field) : translator.translate(old);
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
        Object value = translator.translate(old);
        if (field.isEmpty()) {
            return value;
        }
        if (value == GONE) {
            losses.add(
                    type,
                    name,
                    "held " + translator.describe(requireNonNull(old)) + ", which the new code lacks" + STARTS_ANEW);
            return GONE;
        }
        Object converted = Translator.convert(value, field.get().getType());
        if (converted == GONE || !translator.fits(converted, field.get().getGenericType(), 2)) {
            losses.add(type, name, "held a value that doesn't fit its type now" + STARTS_ANEW);
            return GONE;
        }
        return converted;
    }

    private boolean holdsWhatIsGone(HeapObject object) {
        return IntStream.range(0, object.referenceCount())
                .anyMatch(i -> translator.translate(object.reference(i)) == GONE);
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
                Object value = translator.translate(item);
                if (element != null && !translator.fits(value, element, 0)) {
                    value = GONE;
                    losses.add(
                            element.getName(),
                            translator.describe(requireNonNull(item)) + " no longer fits an array of "
                                    + element.getSimpleName() + ", which has null in its place");
                } else if (value == GONE && !isRoutine) {
                    losses.add(
                            old.type().name(),
                            "the new code lacks " + translator.describe(requireNonNull(item))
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
}
