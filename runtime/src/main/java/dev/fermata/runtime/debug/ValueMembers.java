package dev.fermata.runtime.debug;

import dev.fermata.api.Entity;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.MapType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.heap.HeapNode;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Reads and writes inside a field's value: a record's fields by name, and a list's items by index or its size. */
final class ValueMembers {
    private static final ValueType ANY = new AnyType(false);

    private ValueMembers() {}

    static Scope.TypedValue read(Scope.TypedValue whole, List<String> steps) {
        Scope.TypedValue typed = whole;
        for (String step : steps) {
            typed = member(typed, step);
        }
        if (!(typed.type() instanceof AnyType any) || any.fieldsOnly()) {
            return typed;
        }
        // A property reads as its plain value, whatever its type.
        Property property = Property.read(typed.value());
        return new Scope.TypedValue(
                property.value(), property.kind() == Property.Kind.ENTITY ? new ReferenceType(Entity.class) : ANY);
    }

    /**
     * Returns the value with one member replaced by the maker's result for the old one. A free-form object accepts a new
     * member.
     */
    static Value write(Scope.TypedValue whole, List<String> steps, Function<Scope.TypedValue, Value> maker) {
        if (steps.isEmpty()) {
            return maker.apply(whole);
        }
        String step = steps.get(0);
        List<String> rest = steps.subList(1, steps.size());
        if (whole.type().core() instanceof MapType && HeapNode.isKeyStep(step)) {
            List<Value> pairs = new ArrayList<>(ListType.itemsOf(whole.value()));
            int at = pairWithKey(step, pairs);
            pairs.set(
                    at,
                    new Value.Items(
                            List.of(ListType.itemsOf(pairs.get(at)).get(0), write(member(whole, step), rest, maker))));
            return ListType.withItems(whole.value(), pairs);
        }
        if (whole.value() instanceof Fields fields) {
            boolean adds = whole.type() instanceof AnyType && rest.isEmpty();
            return fields.with(
                    bare(step),
                    adds
                            ? maker.apply(new Scope.TypedValue(fields.getOr(bare(step), Value.NONE), ANY))
                            : write(member(whole, step), rest, maker));
        }
        Value changed = write(member(whole, step), rest, maker);
        List<Value> items = new ArrayList<>(ListType.itemsOf(whole.value()));
        items.set(index(step, items), changed);
        return new Value.Items(items);
    }

    private static Scope.TypedValue member(Scope.TypedValue whole, String step) {
        ValueType type = whole.type().core();
        if (type instanceof MapType map && HeapNode.isKeyStep(step)) {
            List<Value> pairs = ListType.itemsOf(map.check(whole.value()));
            return new Scope.TypedValue(
                    ListType.itemsOf(pairs.get(pairWithKey(step, pairs))).get(1), map.value());
        }
        if (type instanceof ListType || type instanceof MapType || whole.value() instanceof Value.Items) {
            List<Value> items = ListType.itemsOf(whole.value());
            return step.equals(ObjectPaths.SIZE)
                    ? new Scope.TypedValue(Value.of(items.size()), NumberType.INT)
                    : new Scope.TypedValue(
                            items.get(index(step, items)), type instanceof ListType list ? list.item() : ANY);
        }
        Fields fields = whole.value() instanceof Fields some ? some : Fields.EMPTY;
        Value value = fields.get(bare(step));
        if (value == null) {
            throw new BadValue("there is no " + step + " in " + JsonWriter.brief(whole.value()));
        }
        return new Scope.TypedValue(
                value,
                type instanceof RecordType described
                        ? described.field(step).map(FieldType::type).orElse(ANY)
                        : ANY);
    }

    private static int pairWithKey(String step, List<Value> pairs) {
        return IntStream.range(0, pairs.size())
                .filter(i ->
                        JsonWriter.plain(ListType.itemsOf(pairs.get(i)).get(0)).equals(bare(step)))
                .findFirst()
                .orElseThrow(() -> new BadValue("the map has no key " + bare(step)));
    }

    /** Takes the square brackets off a key or an index. */
    static String bare(String step) {
        return HeapNode.isKeyStep(step) ? step.substring(1, step.length() - 1) : step;
    }

    private static int index(String given, List<Value> items) {
        String step = bare(given);
        if (!step.matches("\\d{1,9}") || Integer.parseInt(step) >= items.size()) {
            throw new BadValue("there is no item " + step + " in a list of " + items.size());
        }
        return Integer.parseInt(step);
    }
}
