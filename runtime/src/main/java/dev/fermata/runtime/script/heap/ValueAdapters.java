package dev.fermata.runtime.script.heap;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.world.heap.ObjectType.Contents;
import dev.fermata.runtime.world.heap.SlotNames;
import java.awt.geom.AffineTransform;
import java.lang.ref.WeakReference;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.AbstractMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.concurrent.atomic.DoubleAdder;
import java.util.concurrent.atomic.LongAdder;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The adapters of the JDK's everyday classes that aren't containers. */
@SuppressWarnings({"JavaUtilDate", "JdkObsolete"}) // Scripts may use any of these.
final class ValueAdapters {
    /** A text is held in pieces of this many characters, so that appending to it changes only the last. */
    private static final int PIECE = 256;

    private static final List<String> KEY_AND_VALUE = List.of("key", "value");

    private ValueAdapters() {}

    static Stream<Adapter<?>> all() {
        return Stream.of(
                new Adapter<>(Object.class),
                new Adapter<>(ReentrantLock.class),
                text(StringBuilder.class, (text, content) -> text.replace(0, text.length(), content)),
                text(StringBuffer.class, (text, content) -> text.replace(0, text.length(), content)),
                new Adapter<>(BitSet.class)
                        .withState(
                                List.of(),
                                Contents.SEQUENCE,
                                bits -> Arrays.stream(bits.toLongArray())
                                        .boxed()
                                        .toArray(),
                                (bits, words) -> {
                                    bits.clear();
                                    bits.or(BitSet.valueOf(Arrays.stream(words)
                                            .mapToLong(Long.class::cast)
                                            .toArray()));
                                }),
                new Adapter<>(AtomicInteger.class).withValue(Integer.class, AtomicInteger::get, AtomicInteger::set),
                new Adapter<>(AtomicLong.class).withValue(Long.class, AtomicLong::get, AtomicLong::set),
                new Adapter<>(AtomicBoolean.class).withValue(Boolean.class, AtomicBoolean::get, AtomicBoolean::set),
                Adapter.<AtomicReference<Object>>generic(AtomicReference.class)
                        .withValue(Object.class, AtomicReference::get, AtomicReference::set),
                atomicArray(
                        AtomicIntegerArray.class,
                        AtomicIntegerArray::length,
                        AtomicIntegerArray::get,
                        (array, i, value) -> array.set(i, (Integer) requireNonNull(value))),
                atomicArray(
                        AtomicLongArray.class,
                        AtomicLongArray::length,
                        AtomicLongArray::get,
                        (array, i, value) -> array.set(i, (Long) requireNonNull(value))),
                ValueAdapters.<AtomicReferenceArray<@Nullable Object>>atomicArray(
                        AtomicReferenceArray.class,
                        AtomicReferenceArray::length,
                        AtomicReferenceArray::get,
                        AtomicReferenceArray::set),
                new Adapter<>(LongAdder.class).withValue(Long.class, LongAdder::sum, (adder, sum) -> {
                    adder.reset();
                    adder.add(sum);
                }),
                new Adapter<>(DoubleAdder.class).withValue(Double.class, DoubleAdder::sum, (adder, sum) -> {
                    adder.reset();
                    adder.add(sum);
                }),
                new Adapter<>(Date.class)
                        .withValue(Long.class, Date::getTime, Date::setTime)
                        .createdBy((maker, none) -> maker.make(List.of(long.class), 0L)),
                new Adapter<>(AffineTransform.class)
                        .withState(
                                List.of(),
                                Contents.SEQUENCE,
                                ValueAdapters::matrixOf,
                                (transform, matrix) -> transform.setTransform(new AffineTransform(Arrays.stream(matrix)
                                        .mapToDouble(Double.class::cast)
                                        .toArray()))),
                Adapter.<Map.Entry<?, @Nullable Object>>generic(AbstractMap.SimpleEntry.class)
                        .withHeader(
                                "key",
                                Map.Entry::getKey,
                                (maker, header) -> maker.make(List.of(Object.class, Object.class), header[0], null))
                        .withState(
                                List.of("value"),
                                Contents.NONE,
                                entry -> Adapter.values(entry.getValue()),
                                (entry, state) -> entry.setValue(state[0])),
                immutableEntry(AbstractMap.SimpleImmutableEntry.class),
                Adapter.<Map.Entry<?, ?>>generic(Map.entry(0, 0).getClass())
                        .named("Map.entry")
                        .immutable(
                                KEY_AND_VALUE,
                                Contents.NONE,
                                ValueAdapters::pairOf,
                                pair -> Map.entry(pair[0], pair[1])),
                Adapter.<Optional<?>>generic(Optional.class)
                        .immutable(
                                List.of(SlotNames.VALUE),
                                Contents.NONE,
                                optional -> Adapter.values(optional.orElse(null)),
                                values -> Optional.ofNullable(values[0])),
                // The heap holds on to the referent, so that the collector has no say in what a game does.
                Adapter.<WeakReference<?>>generic(WeakReference.class)
                        .immutable(
                                List.of(SlotNames.VALUE),
                                Contents.NONE,
                                reference -> Adapter.values(reference.get()),
                                values -> new WeakReference<>(values[0])));
    }

    /** For an entry that a map has handed out by itself, as it does one that it is about to evict. */
    static Adapter<?> looseEntry() {
        return immutableEntry(Map.Entry.class);
    }

    /** For the project's own exceptions. */
    static Adapter<Throwable> throwable() {
        return new Adapter<>(Throwable.class)
                .withHeader(
                        List.of("message", "cause"),
                        thrown -> Adapter.values(thrown.getMessage(), thrown.getCause()),
                        (maker, header) -> maker.make(List.of(String.class, Throwable.class), header));
    }

    /** Whether it is one of AWT's points, rectangles and other shapes, whose public fields are all that they have. */
    static boolean isAwtShape(Class<?> type) {
        return type.getName()
                .matches(
                        "java\\.awt\\.(Point|Dimension|Rectangle|Polygon|geom\\.(Point|Rectangle|RoundRectangle|Ellipse|Line|QuadCurve|CubicCurve)2D\\$(Double|Float))");
    }

    static <T> Adapter<T> awtShape(Class<T> type) {
        List<Field> fields = Arrays.stream(type.getFields())
                .filter(field -> !Modifier.isStatic(field.getModifiers()))
                .sorted(Comparator.comparing(Field::getName))
                .toList();
        return new Adapter<>(type)
                .withState(
                        fields.stream().map(Field::getName).toList(),
                        Contents.NONE,
                        shape -> fields.stream()
                                .map(field -> Reflection.get(field, shape))
                                .toArray(),
                        (shape, values) -> {
                            IntStream.range(0, values.length)
                                    .forEach(i -> Reflection.set(fields.get(i), shape, values[i]));
                            if (shape instanceof java.awt.Polygon polygon) {
                                polygon.invalidate();
                            }
                        });
    }

    private static <T extends CharSequence> Adapter<T> text(Class<T> type, BiConsumer<T, String> replace) {
        return new Adapter<>(type)
                .withState(
                        List.of(),
                        Contents.TEXT,
                        ValueAdapters::piecesOf,
                        (text, pieces) -> replace.accept(text, join(pieces)));
    }

    private static Adapter<?> immutableEntry(Class<?> type) {
        return Adapter.<Map.Entry<?, ?>>generic(type)
                .immutable(
                        KEY_AND_VALUE,
                        Contents.NONE,
                        ValueAdapters::pairOf,
                        pair -> new AbstractMap.SimpleImmutableEntry<>(pair[0], pair[1]));
    }

    private interface ElementSetter<T> {
        void set(T array, int index, @Nullable Object value);
    }

    private static <T> Adapter<T> atomicArray(
            Class<? super T> type,
            ToIntFunction<T> length,
            BiFunction<T, Integer, @Nullable Object> get,
            ElementSetter<T> set) {
        return Adapter.<T>generic(type)
                .withHeader("$length", length::applyAsInt, (maker, header) -> maker.make(List.of(int.class), header[0]))
                .withState(
                        List.of(),
                        Contents.SEQUENCE,
                        array -> IntStream.range(0, length.applyAsInt(array))
                                .mapToObj(i -> get.apply(array, i))
                                .toArray(),
                        (array, items) -> IntStream.range(0, items.length).forEach(i -> set.set(array, i, items[i])));
    }

    private static @Nullable Object[] piecesOf(CharSequence text) {
        Object[] pieces = new Object[(text.length() + PIECE - 1) / PIECE];
        Arrays.setAll(
                pieces,
                i -> text.subSequence(i * PIECE, Math.min(text.length(), (i + 1) * PIECE))
                        .toString());
        return pieces;
    }

    private static String join(@Nullable Object[] pieces) {
        return Arrays.stream(pieces).map(String::valueOf).collect(Collectors.joining());
    }

    private static @Nullable Object[] pairOf(Map.Entry<?, ?> entry) {
        return Adapter.values(entry.getKey(), entry.getValue());
    }

    private static @Nullable Object[] matrixOf(AffineTransform transform) {
        double[] matrix = new double[6];
        transform.getMatrix(matrix);
        return Arrays.stream(matrix).boxed().toArray();
    }
}
