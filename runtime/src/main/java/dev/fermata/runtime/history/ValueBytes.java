package dev.fermata.runtime.history;

import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;

/** Packs whole values, and differences between two values that can be applied in either direction. */
final class ValueBytes {
    private enum Kind {
        NONE,
        FALSE,
        TRUE,
        NUM,
        BIG,
        STR,
        REF,
        ITEMS,
        FIELDS,
        CELLS
    }

    private enum Difference {
        /** Both values in full. */
        SWAP,
        /** The two numbers' bits, exclusive-or. */
        NUMBERS,
        /** The differences of those members that have any, each after its index plus one, then a 0. */
        MEMBERS,
        /** The index where two lists start to differ, then the differing range of each. */
        SPLICE,
        /** Each cell that differs: the exclusive-or of its codes, its column and its row; then a 0. */
        CELLS
    }

    private static final Kind[] KINDS = Kind.values();
    private static final Difference[] DIFFERENCES = Difference.values();

    private ValueBytes() {}

    static void put(PackedBytes out, Value value) {
        if (value instanceof Value.Num number) {
            out.putCount(Kind.NUM.ordinal());
            out.putLong(Double.doubleToRawLongBits(number.value()));
        } else if (value instanceof Value.Big big) {
            out.putCount(Kind.BIG.ordinal());
            out.putLong(big.value());
        } else if (value instanceof Value.Str text) {
            out.putCount(Kind.STR.ordinal());
            out.putText(text.value());
        } else if (value instanceof Value.Ref ref) {
            out.putCount(Kind.REF.ordinal());
            out.putText(ref.id());
        } else if (value instanceof Value.Items list) {
            out.putCount(Kind.ITEMS.ordinal());
            putAll(out, list.items());
        } else if (value instanceof Cells cells) {
            out.putCount(Kind.CELLS.ordinal());
            putCells(out, Cells.EMPTY, cells);
        } else if (value instanceof Fields fields) {
            out.putCount(Kind.FIELDS.ordinal());
            out.putCount(fields.size());
            fields.forEach((name, each) -> {
                out.putText(name);
                put(out, each);
            });
        } else {
            out.putCount(
                    (value instanceof Value.Bool bool ? bool.value() ? Kind.TRUE : Kind.FALSE : Kind.NONE).ordinal());
        }
    }

    static Value next(PackedBytes in) {
        return switch (KINDS[in.nextCount()]) {
            case NONE -> Value.NONE;
            case FALSE -> Value.of(false);
            case TRUE -> Value.of(true);
            case NUM -> Value.of(Double.longBitsToDouble(in.nextLong()));
            case BIG -> Value.of(in.nextLong());
            case STR -> Value.of(in.nextText());
            case REF -> new Value.Ref(in.nextText());
            case ITEMS -> new Value.Items(nextAll(in));
            case CELLS -> applyCells(in, Cells.EMPTY);
            case FIELDS -> {
                Map<String, Value> fields = new LinkedHashMap<>();
                for (int left = in.nextCount(); left > 0; left--) {
                    fields.put(in.nextText(), next(in));
                }
                yield Fields.of(fields);
            }
        };
    }

    static void putDifference(PackedBytes out, Value from, Value to) {
        if (from instanceof Value.Num a && to instanceof Value.Num b) {
            out.putCount(Difference.NUMBERS.ordinal());
            out.putLong(Double.doubleToRawLongBits(a.value()) ^ Double.doubleToRawLongBits(b.value()));
        } else if (from instanceof Fields a && to instanceof Fields b && a.linesUpWith(b)) {
            putMembers(out, a.size(), a::value, b::value);
        } else if (from instanceof Cells a && to instanceof Cells b) {
            out.putCount(Difference.CELLS.ordinal());
            putCells(out, a, b);
        } else if (from instanceof Value.Items a && to instanceof Value.Items b) {
            if (a.items().size() == b.items().size()) {
                putMembers(out, a.items().size(), a.items()::get, b.items()::get);
            } else {
                putSplice(out, a.items(), b.items());
            }
        } else {
            out.putCount(Difference.SWAP.ordinal());
            put(out, from);
            put(out, to);
        }
    }

    /** Applies a packed difference to the value, forward or backward. */
    static Value applyDifference(PackedBytes in, Value value, boolean forward) {
        return switch (DIFFERENCES[in.nextCount()]) {
            case SWAP -> {
                Value from = next(in);
                Value to = next(in);
                yield forward ? to : from;
            }
            case NUMBERS ->
                Value.of(Double.longBitsToDouble(Double.doubleToRawLongBits(NumberType.of(value)) ^ in.nextLong()));
            case MEMBERS -> applyMembers(in, value, forward);
            case CELLS -> applyCells(in, (Cells) value);
            case SPLICE -> {
                List<Value> items = new ArrayList<>(((Value.Items) value).items());
                int start = in.nextCount();
                List<Value> from = nextAll(in);
                List<Value> to = nextAll(in);
                items.subList(start, start + (forward ? from : to).size()).clear();
                items.addAll(start, forward ? to : from);
                yield new Value.Items(items);
            }
        };
    }

    static void beginMembers(PackedBytes out) {
        out.putCount(Difference.MEMBERS.ordinal());
    }

    static void putMember(PackedBytes out, int index, Value from, Value to) {
        out.putCount(index + 1);
        putDifference(out, from, to);
    }

    static void endMembers(PackedBytes out) {
        out.putCount(0);
    }

    private static void putMembers(PackedBytes out, int size, IntFunction<Value> from, IntFunction<Value> to) {
        beginMembers(out);
        for (int i = 0; i < size; i++) {
            if (from.apply(i) != to.apply(i) && !from.apply(i).equals(to.apply(i))) {
                putMember(out, i, from.apply(i), to.apply(i));
            }
        }
        endMembers(out);
    }

    private static Value applyMembers(PackedBytes in, Value value, boolean forward) {
        if (value instanceof Fields fields) {
            Fields result = fields;
            for (int i = in.nextCount() - 1; i >= 0; i = in.nextCount() - 1) {
                result = result.with(fields.name(i), applyDifference(in, fields.value(i), forward));
            }
            return result;
        }
        List<Value> items = new ArrayList<>(((Value.Items) value).items());
        for (int i = in.nextCount() - 1; i >= 0; i = in.nextCount() - 1) {
            items.set(i, applyDifference(in, items.get(i), forward));
        }
        return new Value.Items(items);
    }

    private static void putCells(PackedBytes out, Cells from, Cells to) {
        from.differences(to, (column, row, bits) -> {
            out.putLong(bits);
            out.putCount(column - Cells.RANGE.left());
            out.putCount(row - Cells.RANGE.top());
        });
        out.putLong(0);
    }

    private static Cells applyCells(PackedBytes in, Cells cells) {
        Cells.Builder result = cells.builder();
        for (int bits = (int) in.nextLong(); bits != 0; bits = (int) in.nextLong()) {
            int column = in.nextCount() + Cells.RANGE.left();
            int row = in.nextCount() + Cells.RANGE.top();
            result.set(column, row, result.get(column, row) ^ bits);
        }
        return result.build();
    }

    private static void putSplice(PackedBytes out, List<Value> from, List<Value> to) {
        int shorter = Math.min(from.size(), to.size());
        int head = 0;
        while (head < shorter && from.get(head).equals(to.get(head))) {
            head++;
        }
        int tail = 0;
        while (head + tail < shorter && from.get(from.size() - 1 - tail).equals(to.get(to.size() - 1 - tail))) {
            tail++;
        }
        out.putCount(Difference.SPLICE.ordinal());
        out.putCount(head);
        putAll(out, from.subList(head, from.size() - tail));
        putAll(out, to.subList(head, to.size() - tail));
    }

    private static void putAll(PackedBytes out, List<Value> values) {
        out.putCount(values.size());
        values.forEach(each -> put(out, each));
    }

    private static List<Value> nextAll(PackedBytes in) {
        List<Value> values = new ArrayList<>();
        for (int left = in.nextCount(); left > 0; left--) {
            values.add(next(in));
        }
        return values;
    }
}
