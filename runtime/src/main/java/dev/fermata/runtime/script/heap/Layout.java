package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.script.track.Barrier;
import dev.fermata.runtime.script.track.FieldSink;
import dev.fermata.runtime.script.track.Statics;
import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.world.heap.HeapObject;
import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.Primitives;
import dev.fermata.runtime.world.heap.SlotNames;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How the objects of one class lie in a heap. The reference slots are the woven fields, then the adapter's header, its
 * state and its items.
 */
public final class Layout {
    /** Stands for an enum constant's own fields, where the constant itself would be stored by name. */
    record EnumFields(Enum<?> constant) {}

    /** The slot in which an enum constant's fields name their constant. */
    static final String CONSTANT = "$constant";

    final ObjectType type;
    final Class<?> javaClass;
    final Adapter<?> adapter;
    final List<Field> primitives;
    final List<Field> references;

    /** They aren't state, and only copies of the game and reloads carry them. They are listed by name. */
    final Map<String, Field> transients = new LinkedHashMap<>();

    /** The index of the first slot that the adapter's {@code read} gives. */
    final int firstState;

    /** Whether the object, or the part of it that the adapter reads, marks its own changes. */
    final boolean marksChanges;

    /** Whether it marks its changes, and has a part that the adapter reads and that can change. */
    final boolean marksAdapterChanges;

    private final boolean hasFields;
    private final List<Field> fields;
    private final List<EnumFields> constants;
    private final Class<?> base;
    private final Map<List<Class<?>>, Constructor<?>> constructors = new HashMap<>();

    /** The base is the nearest class that isn't woven. For a class's statics, it is {@link Statics}. */
    Layout(String name, String label, Class<?> javaClass, Class<?> base, List<Field> declared, Adapter<?> adapter) {
        this.javaClass = javaClass;
        this.base = base;
        this.adapter = adapter;
        fields = declared.stream().filter(Layout::isState).toList();
        primitives =
                fields.stream().filter(field -> field.getType().isPrimitive()).toList();
        references =
                fields.stream().filter(field -> !field.getType().isPrimitive()).toList();
        List<Field> carried = declared.stream()
                .filter(field -> !isState(field) && !field.isSynthetic())
                .toList();
        carried.forEach(field -> transients.put(uniqueName(field, carried), field));
        constants = base == Statics.class && javaClass.isEnum()
                ? Arrays.stream(javaClass.getEnumConstants())
                        .map(constant -> new EnumFields((Enum<?>) constant))
                        .toList()
                : List.of();
        List<ObjectType.Slot> slots = new ArrayList<>();
        for (Field field : fields) {
            slots.add(slotFor(field));
        }
        Stream.of(
                        constants.stream()
                                .map(each ->
                                        SlotNames.ofConstant(each.constant().name())),
                        adapter.header.stream(),
                        adapter.state.stream())
                .flatMap(Function.identity())
                .forEach(slot -> slots.add(new ObjectType.Slot(slot, Object.class.descriptorString())));
        type = new ObjectType(
                name, label, slots, adapter.contents, adapter.immutable || (javaClass.isRecord() && !isStatics()));
        firstState = references.size() + constants.size() + adapter.header.size();
        marksChanges = Watched.class.isAssignableFrom(base);
        marksAdapterChanges = marksChanges && adapter.canChange();
        hasFields = !fields.isEmpty();
    }

    public ObjectType type() {
        return type;
    }

    public Class<?> javaClass() {
        return javaClass;
    }

    /** Empty for a slot that no woven field stands behind. */
    public Optional<Field> fieldOf(ObjectType.Slot slot) {
        int index = type.slots().indexOf(slot);
        return index >= 0 && index < fields.size() ? Optional.of(fields.get(index)) : Optional.empty();
    }

    /** The slots that an object is made with. */
    public List<String> headerSlots() {
        return adapter.header;
    }

    public Optional<Field> transientField(String name) {
        return Optional.ofNullable(transients.get(name));
    }

    public List<String> transientNames() {
        return List.copyOf(transients.keySet());
    }

    boolean isStatics() {
        return base == Statics.class;
    }

    boolean hasFields() {
        return hasFields;
    }

    void readFields(Object live, FieldSink sink) {
        if (!isStatics()) {
            ((Watched) live).readFields(sink);
            return;
        }
        for (Field field : fields) {
            Object value = Reflection.get(field, null);
            if (field.getType().isPrimitive()) {
                sink.field(Primitives.bitsOf(requireNonNull(value)));
            } else {
                sink.field(value);
            }
        }
    }

    /** The slots between the woven fields and the adapter's state. They never change. */
    @Nullable
    Object[] readHeader(Object live) {
        return constants.isEmpty() ? withoutOverrides(live, () -> adapter.readHeader(live)) : constants.toArray();
    }

    /** Nobody may change the array. */
    @Nullable
    Object[] readState(Object live) {
        return withoutOverrides(live, () -> adapter.read(live));
    }

    void writeState(Object live, @Nullable Object[] state) {
        withoutOverrides(live, () -> {
            adapter.write(live, state);
            return state;
        });
    }

    /** The slots from the header on that an object can't be made without. */
    int creationEnd(HeapObject object) {
        return adapter.immutable ? object.referenceCount() : isStatics() ? references.size() : firstState;
    }

    Object create(HeapObject object, @Nullable Object[] values) {
        if (isStatics()) {
            return Statics.of(javaClass).orElseThrow();
        }
        if (javaClass.isArray()) {
            int length = type.contents() == ObjectType.Contents.PRIMITIVES
                    ? Array.getLength(object.primitives())
                    : object.referenceCount();
            return Array.newInstance(javaClass.getComponentType(), length);
        }
        return adapter.creator.create(this::construct, values);
    }

    private Object construct(List<Class<?>> parameters, @Nullable Object... arguments) {
        Class<?> constructed = adapter.type == Throwable.class ? Throwable.class : base;
        try {
            return constructors
                    .computeIfAbsent(
                            parameters, unused -> Reflection.constructorSkipping(javaClass, constructed, parameters))
                    .newInstance(arguments);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("can't make a " + javaClass, impossible);
        }
    }

    private <T> T withoutOverrides(Object live, Supplier<T> work) {
        return javaClass == base ? work.get() : Barrier.bypassingOverrides(live, work);
    }

    private ObjectType.Slot slotFor(Field field) {
        // Stored recordings depend on checksums having the plain name for the topmost field of that name.
        boolean hides = hasNamesake(field, fields.subList(0, fields.indexOf(field)));
        return new ObjectType.Slot(
                uniqueName(field, fields),
                field.getType().descriptorString(),
                hides ? qualifiedName(field) : field.getName());
    }

    /** As in a scene, a field that a subclass hides is named after its class too. A superclass's fields come first. */
    private static String uniqueName(Field field, List<Field> all) {
        return hasNamesake(field, all.subList(all.indexOf(field) + 1, all.size()))
                ? qualifiedName(field)
                : field.getName();
    }

    private static boolean hasNamesake(Field field, List<Field> others) {
        return others.stream().anyMatch(other -> other.getName().equals(field.getName()));
    }

    private static String qualifiedName(Field field) {
        return field.getDeclaringClass().getSimpleName() + "#" + field.getName();
    }

    private static boolean isState(Field field) {
        return !Modifier.isTransient(field.getModifiers()) || field.getName().equals(SlotNames.IDENTITY_HASH);
    }
}
