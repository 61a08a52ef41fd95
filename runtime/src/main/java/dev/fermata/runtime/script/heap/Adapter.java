package dev.fermata.runtime.script.heap;

import dev.fermata.runtime.world.heap.ObjectType;
import dev.fermata.runtime.world.heap.SlotNames;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes objects of a class that isn't woven apart through its public API, and puts them together again. An object's
 * values are its header, which it gets when it is made, then its named state, then its items.
 */
final class Adapter<T> {
    /** Calls a constructor of the adapted class, for an object that may be of a subclass. */
    interface Maker {
        Object make(List<Class<?>> parameters, @Nullable Object... arguments);

        default Object make() {
            return make(List.of());
        }
    }

    /** The values are the header's, or all of an immutable object's. */
    interface Creator {
        Object create(Maker maker, @Nullable Object[] values);
    }

    static final @Nullable Object[] NOTHING = {};

    final Class<T> type;
    String name;
    String label;
    List<String> header = List.of();
    List<String> state = List.of();
    ObjectType.Contents contents = ObjectType.Contents.NONE;
    Creator creator = (maker, values) -> maker.make();
    boolean immutable;

    /** Whether filling one calls its elements' {@code hashCode} or a comparator. */
    boolean comparesElements;

    private Function<T, @Nullable Object[]> headerReader = object -> NOTHING;
    private Function<T, @Nullable Object[]> reader = object -> NOTHING;
    private BiConsumer<T, @Nullable Object[]> writer = (object, values) -> {};

    /** The name is the class's own. That of one of Fermata's classes must be set, since it is in checksums. */
    Adapter(Class<T> type) {
        this.type = type;
        name = type.getName();
        label = type.getSimpleName();
    }

    /** For a generic class, whose literal has no type arguments. A heap holds elements of any type. */
    @SuppressWarnings("unchecked")
    static <T> Adapter<T> generic(Class<?> type) {
        return new Adapter<>((Class<T>) type);
    }

    static @Nullable Object[] values(@Nullable Object... values) {
        return values;
    }

    Adapter<T> named(String shown) {
        name = shown;
        label = shown;
        return this;
    }

    Adapter<T> withHeader(String slot, Function<T, @Nullable Object> read, Creator create) {
        return withHeader(List.of(slot), object -> values(read.apply(object)), create);
    }

    Adapter<T> withHeader(List<String> slots, Function<T, @Nullable Object[]> read, Creator create) {
        header = slots;
        headerReader = read;
        creator = create;
        return this;
    }

    Adapter<T> withState(
            List<String> slots,
            ObjectType.Contents items,
            Function<T, @Nullable Object[]> read,
            BiConsumer<T, @Nullable Object[]> write) {
        state = slots;
        contents = items;
        reader = read;
        writer = write;
        return this;
    }

    /** For an object that holds one value. */
    <V> Adapter<T> withValue(Class<V> valueType, Function<T, @Nullable V> read, BiConsumer<T, V> write) {
        return withState(
                List.of(SlotNames.VALUE),
                ObjectType.Contents.NONE,
                object -> values(read.apply(object)),
                (object, values) -> write.accept(object, valueType.cast(values[0])));
    }

    Adapter<T> immutable(
            List<String> slots,
            ObjectType.Contents items,
            Function<T, @Nullable Object[]> read,
            Function<@Nullable Object[], Object> create) {
        immutable = true;
        creator = (maker, values) -> create.apply(values);
        return withState(slots, items, read, writer);
    }

    Adapter<T> createdBy(Creator create) {
        creator = create;
        return this;
    }

    Adapter<T> comparingElements() {
        comparesElements = true;
        return this;
    }

    boolean canChange() {
        return !immutable && (!state.isEmpty() || contents != ObjectType.Contents.NONE);
    }

    @Nullable
    Object[] readHeader(Object object) {
        return headerReader.apply(type.cast(object));
    }

    /** The named state, then the items. Nobody may change the array. */
    @Nullable
    Object[] read(Object object) {
        return reader.apply(type.cast(object));
    }

    void write(Object object, @Nullable Object[] values) {
        writer.accept(type.cast(object), values);
    }
}
