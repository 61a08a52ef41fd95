package dev.fermata.runtime.world.heap;

import dev.fermata.api.Entity;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.ChoiceType;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.MapType;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Copies a part of a heap into a {@link Value}, in the form that scenes and the console have for such a field. */
public final class HeapValues {
    private static final ValueType ANY = new AnyType(false);

    /** Far deeper than any value that is edited by hand, and shallow enough for recursion. */
    private static final int DEEPEST = 60;

    private final int mostItems;

    /** Objects that share their parts would otherwise unfold without bound. */
    private int nodesLeft;

    private HeapValues(int mostItems, int mostNodes) {
        this.mostItems = mostItems;
        nodesLeft = mostNodes;
    }

    /** All of a value whose field has this type. */
    public static Value whole(HeapNode node, ValueType type) {
        return new HeapValues(Integer.MAX_VALUE, 2_000_000).of(node, type, DEEPEST);
    }

    /** As much of any value as is worth reading. */
    public static Value preview(HeapNode node) {
        return new HeapValues(100, 2000).of(node, ANY, 4);
    }

    /** The type of an immutable value of the JDK's or the API's, if it has one. */
    public static Optional<ValueType> typeOf(@Nullable Object value) {
        if (value instanceof HeapValue.Handle handle && handle.kind().equals(HeapValue.Handle.ENTITY)) {
            return Optional.of(new ReferenceType(Entity.class));
        }
        Class<?> type = value instanceof Enum<?> constant
                ? constant.getDeclaringClass()
                : value == null ? Void.class : value.getClass();
        boolean described = type.isEnum()
                || type == String.class
                || (value != null && MethodType.methodType(type).hasWrappers())
                || (type.isRecord() && type.getPackageName().startsWith(Entity.class.getPackageName()));
        return described ? Optional.of(ValueTypes.ofBuiltIn(type)) : Optional.empty();
    }

    private Value of(HeapNode node, ValueType declared, int depth) {
        Object value = node.value();
        if (value == null) {
            return Value.NONE;
        }
        if (declared.core() instanceof ChoiceType choice) {
            return choice.choices().entrySet().stream()
                    .filter(each -> each.getKey().getSimpleName().equals(node.className()))
                    .findFirst()
                    .<Value>map(each -> Fields.of(node.className(), of(node, each.getValue(), depth)))
                    .orElse(Value.NONE);
        }
        if (value instanceof HeapValue.Constant constant) {
            return Value.of(constant.field().equals(HeapValue.Constant.LAMBDA) ? "<lambda>" : constant.field());
        }
        if (value instanceof WaitSite site) {
            return Value.of(site.file() + ":" + site.line());
        }
        if (value instanceof HeapValue.Handle handle) {
            return ofHandle(handle, node);
        }
        if (value instanceof ObjectId || value instanceof HeapNode.Group) {
            return ofObject(node, declared.core(), depth);
        }
        if (value instanceof HeapValue) {
            return value instanceof HeapValue.ClassName name
                    ? Value.of(HeapNode.simpleName(name.type()))
                    : summary(node);
        }
        return declared.core() instanceof ReferenceType id && value instanceof String
                ? id.toValue(value, References.NONE)
                : typeOf(value)
                        .map(type -> type.toValue(value, References.NONE))
                        .orElseGet(() -> Value.of(value.toString()));
    }

    private static Value ofHandle(HeapValue.Handle handle, HeapNode node) {
        if (handle.kind().equals(HeapValue.Handle.TIMER)) {
            return new JsonText(handle.detail(), null).parse();
        }
        return handle.kind().equals(HeapValue.Handle.ENTITY) ? new Value.Ref(handle.entity()) : summary(node);
    }

    private Value ofObject(HeapNode node, ValueType type, int depth) {
        HeapObject object = node.object().orElse(null);
        if (object != null && object.get(SlotNames.HOST) instanceof HeapValue.Handle host && node.place() != null) {
            // An entity's second script of a class has a key with a number.
            Value entity = new Value.Ref(host.entity());
            return host.detail().contains("#") || host.entity().isEmpty()
                    ? Fields.of("entity", entity).with("script", Value.of(host.detail()))
                    : entity;
        }
        if (object != null && object.type().contents() == ObjectType.Contents.TEXT) {
            return Value.of(Arrays.stream(object.copyReferences(0, object.referenceCount()))
                    .map(String::valueOf)
                    .collect(Collectors.joining()));
        }
        if (depth == 0
                || nodesLeft-- <= 0
                || (object != null
                        && (object.get(SlotNames.CALL) != null
                                || node.className().equals(ObjectType.LAMBDA)))) {
            return summary(node);
        }
        if (object != null && object.type().contents() == ObjectType.Contents.PAIRS) {
            int first = object.type().firstItem();
            return Value.Items.of(IntStream.range(0, Math.min(node.size().orElse(0), mostItems))
                    .mapToObj(i -> new Value.Items(List.of(
                            of(
                                    node.reference(object, first + 2 * i),
                                    type instanceof MapType map ? map.key() : ANY,
                                    depth - 1),
                            of(
                                    node.reference(object, first + 2 * i + 1),
                                    type instanceof MapType map ? map.value() : ANY,
                                    depth - 1)))));
        }
        if (node.size().isPresent()) {
            return Value.Items.of((object == null ? node.members() : node.items(object))
                    .limit(mostItems)
                    .map(item -> of(item.node(), type instanceof ListType list ? list.item() : ANY, depth - 1)));
        }
        Map<String, Value> fields = new LinkedHashMap<>();
        if (object != null && !(type instanceof RecordType) && needsClass(node, object)) {
            fields.put("class", Value.of(node.className()));
        }
        node.members()
                .forEach(member -> fields.put(
                        member.step(),
                        of(
                                member.node(),
                                type instanceof RecordType record
                                        ? record.field(member.step())
                                                .map(FieldType::type)
                                                .orElse(ANY)
                                        : ANY,
                                depth - 1)));
        return Fields.of(fields);
    }

    /** Without its class, one state of a state machine may look just like another. */
    private static boolean needsClass(HeapNode node, HeapObject object) {
        HeapNode.Place place = node.place();
        if (place == null || object.type().contents() != ObjectType.Contents.NONE) {
            return false;
        }
        String exact = "L" + object.type().name().replace('.', '/') + ";";
        return node.fields(object).findAny().isEmpty()
                || place.slot()
                        .filter(slot -> !slot.name().startsWith("$")
                                && !slot.descriptor().equals(exact))
                        .isPresent();
    }

    private static Value summary(HeapNode node) {
        return Value.of("<" + node.className() + ">");
    }
}
