package dev.fermata.runtime.script;

import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.value.ValueTypes;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.heap.HeapNode;
import dev.fermata.runtime.world.heap.HeapValue;
import dev.fermata.runtime.world.heap.HeapValues;
import dev.fermata.runtime.world.heap.HeapView;
import dev.fermata.runtime.world.heap.ObjectType;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Where a path leads among scripts' objects.
 *
 * @param steps those that have been followed
 * @param rest those that go on inside an immutable value, such as a vector's {@code x}, or that ask for a size or a class
 * @param type how the value is typed in; empty for an object that can only be unfolded
 */
public record ObjectLocation(
        Address.OfPart owner, List<String> steps, HeapNode node, List<String> rest, Optional<ValueType> type) {
    /** Empty if the script hasn't been made, or the class hasn't been initialised. */
    public static Optional<ObjectLocation> of(
            HeapView view, ScriptClasses classes, Address.OfPart owner, List<String> path) {
        return HeapNode.root(view, owner.heapRoot()).map(root -> {
            HeapNode node = root;
            int followed = 0;
            for (; followed < path.size(); followed++) {
                Optional<HeapNode> member = node.member(path.get(followed));
                if (member.isEmpty()) {
                    break;
                }
                node = member.get();
            }
            return new ObjectLocation(
                    owner,
                    List.copyOf(path.subList(0, followed)),
                    node,
                    List.copyOf(path.subList(followed, path.size())),
                    typeOf(node, classes));
        });
    }

    public ObjectLocation child(HeapNode.Member member, ScriptClasses classes) {
        return new ObjectLocation(
                owner,
                Stream.concat(steps.stream(), Stream.of(member.step())).toList(),
                member.node(),
                List.of(),
                typeOf(member.node(), classes));
    }

    public Address.OfField address() {
        return owner.member(steps);
    }

    public Value value() {
        return type.map(known -> HeapValues.whole(node, known)).orElseGet(() -> HeapValues.preview(node));
    }

    /** An element of a set can't be edited, since its place depends on its value. Neither can what an object is made with. */
    public boolean isEditable() {
        HeapNode.Place place = node.place();
        return type.isPresent()
                && place != null
                && (place.index() < place.object().type().firstItem()
                        || place.isPrimitive()
                        || place.object().type().contents() != ObjectType.Contents.SET)
                && !(node.value() instanceof HeapValue.Handle handle
                        && handle.kind().equals(HeapValue.Handle.TIMER));
    }

    /** The field's declared type where that can be stored, and else the type of the value that is there. */
    private static Optional<ValueType> typeOf(HeapNode node, ScriptClasses classes) {
        HeapNode.Place place = node.place();
        Optional<Field> field = Optional.ofNullable(place)
                .flatMap(at -> at.slot()
                        .flatMap(slot -> classes.layouts()
                                .named(at.object().type().name())
                                .flatMap(layout -> layout.fieldOf(slot))));
        if (field.filter(ObjectLocation::isConstant).isPresent()) {
            return Optional.empty();
        }
        Optional<ValueType> declared = field.flatMap(ValueTypes::of).map(FieldType::type);
        if (declared.isEmpty() && node.value() instanceof HeapValue.Constant constant) {
            return classes.layouts()
                    .classNamed(constant.type())
                    .filter(Class::isEnum)
                    .map(ValueTypes::ofBuiltIn);
        }
        return declared.or(() -> HeapValues.typeOf(node.value()));
    }

    /** The compiler has copied a constant to where it is used, so setting it would do nothing. Weaving has left only constants final. */
    private static boolean isConstant(Field field) {
        return Modifier.isFinal(field.getModifiers())
                && !field.getDeclaringClass().isRecord()
                && (field.getType().isPrimitive() || field.getType() == String.class);
    }
}
