package dev.fermata.runtime.world.heap;

import dev.fermata.runtime.value.JsonWriter;
import java.lang.reflect.Array;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A value of a heap as the tools see it: a node of a tree that unfolds on demand. Wrappers that add nothing, such as an
 * {@code Optional} or an unmodifiable view, are seen through.
 *
 * @param value in the heap's form, with a primitive boxed
 * @param place where it is held; null for a root, and for what is only computed, such as a routine's frame
 */
public record HeapNode(
        HeapView view, @Nullable Object value, @Nullable Place place) {
    /** Lists a script's waiting routines, unless it has a field of this name. */
    public static final String ROUTINES = "routines";

    /** The compiler starts the name of a captured variable's field with this. */
    private static final String CAPTURED = "val$";

    private static final Pattern INDEX = Pattern.compile("\\d{1,9}");

    private static final Pattern TRANSPARENT_CALLS =
            Pattern.compile(".*\\.((unmodifiable|synchronized|checked)\\w+|asList)\\(.*");

    /**
     * A slot of an object.
     *
     * @param descriptor its JVM type
     */
    public record Place(HeapNode holder, HeapObject object, String descriptor, int index) {
        public boolean isPrimitive() {
            return descriptor.length() == 1;
        }

        /** Empty for an item. */
        public Optional<ObjectType.Slot> slot() {
            return object.type().slotAt(isPrimitive(), index);
        }
    }

    /** A step is a field's name, an item's index, or a map's key in square brackets. */
    public record Member(String step, HeapNode node) {}

    /** Members that belong together without being an object. */
    record Group(String label, List<Member> members, boolean isList) {}

    public static Optional<HeapNode> root(HeapView view, String name) {
        return Optional.ofNullable(view.root(name)).map(object -> new HeapNode(view, object.id(), null));
    }

    public static String keyStep(String key) {
        return "[" + key + "]";
    }

    public static boolean isKeyStep(String step) {
        return step.startsWith("[") && step.endsWith("]");
    }

    /** A class's name without its package, the classes around it or the ending of an interface's statics. */
    public static String simpleName(String className) {
        String name = className.replace("$$Statics", "");
        return name.substring(Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1);
    }

    /** The object that has this value's state. An enum's constant has one if its enum has fields. */
    public Optional<HeapObject> object() {
        Object id = value;
        if (value instanceof HeapValue.Constant constant) {
            HeapObject statics = view.root(Roots.statics(constant.type()));
            id = statics == null ? null : statics.get(SlotNames.ofConstant(constant.field()));
        }
        return Optional.ofNullable(id instanceof ObjectId known ? view.find(known) : null);
    }

    /** The simple name of its class; empty for null. */
    public String className() {
        if (value instanceof HeapValue.Constant constant) {
            return constant.field().equals(HeapValue.Constant.LAMBDA) ? ObjectType.LAMBDA : simpleName(constant.type());
        }
        if (value instanceof HeapValue.Handle handle) {
            return Character.toUpperCase(handle.kind().charAt(0))
                    + handle.kind().substring(1);
        }
        Object held = value instanceof HeapValue.Unrewindable opaque ? opaque.object() : value;
        return value instanceof Group group
                ? group.label()
                : object().map(object -> object.type().label())
                        .orElse(
                                held == null
                                        ? ""
                                        : held instanceof HeapValue.ClassName
                                                ? "Class"
                                                : held.getClass().getSimpleName());
    }

    /** The number of items or entries, if it is a container. */
    public OptionalInt size() {
        if (value instanceof Group group && group.isList()) {
            return OptionalInt.of(group.members().size());
        }
        return object().filter(object -> object.get(SlotNames.CALL) == null)
                .map(HeapNode::itemCount)
                .orElse(OptionalInt.empty());
    }

    /** Its fields, then its items. They are made as the stream is read. */
    public Stream<Member> members() {
        if (value instanceof Group group) {
            return group.members().stream();
        }
        return object().stream()
                .flatMap(object -> Stream.of(fields(object), items(object), HeapRoutines.members(this, object))
                        .flatMap(Function.identity()));
    }

    /** The members that aren't items. */
    public Stream<Member> namedMembers() {
        if (value instanceof Group group) {
            return group.isList() ? Stream.empty() : group.members().stream();
        }
        HeapObject object = object().orElse(null);
        if (object == null) {
            return Stream.empty();
        }
        Stream<Member> computed = HeapRoutines.members(this, object);
        // A routine's variables come first, so that they hide its own fields of the same name.
        return object.type().contents() == ObjectType.Contents.STACK
                ? Stream.concat(computed, fields(object))
                : Stream.concat(fields(object), computed);
    }

    /** The items or entries from one index up to another, as far as there are any. */
    public Stream<Member> items(int start, int end) {
        Optional<HeapObject> object = object();
        return IntStream.range(start, Math.min(end, size().orElse(0)))
                .mapToObj(index ->
                        value instanceof Group group ? group.members().get(index) : item(object.orElseThrow(), index));
    }

    public boolean isMap() {
        return object().filter(object -> object.type().contents() == ObjectType.Contents.PAIRS)
                .isPresent();
    }

    /** Whether this is the member that says where a routine waits. */
    public boolean isWaitLine() {
        return value instanceof WaitSite;
    }

    /** Where this routine, or this caller in a routine, waits. */
    public Optional<WaitSite> waitSite() {
        boolean isFrame = value instanceof Group
                || object().filter(object -> object.type().contents() == ObjectType.Contents.STACK)
                        .isPresent();
        return (isFrame ? namedMembers() : Stream.<Member>empty())
                .flatMap(member -> member.node().value() instanceof WaitSite site ? Stream.of(site) : Stream.empty())
                .findFirst();
    }

    /** Whether the other is the same value or object with the same slots. The objects that those refer to aren't compared. */
    public boolean hasStateOf(HeapNode other) {
        if (value instanceof Group) {
            return other.value instanceof Group && size().equals(other.size());
        }
        Optional<HeapObject> theirs = other.object();
        return Objects.equals(value, other.value)
                && object().map(own -> theirs.filter(each -> each == own || each.hasStateOf(own))
                                .isPresent())
                        .orElse(true);
    }

    public Optional<HeapNode> member(String step) {
        Optional<HeapObject> object = object();
        if (object.isPresent() && object.get().type().contents() == ObjectType.Contents.NONE) {
            ObjectType.Slot slot = object.get().type().slot(step).orElse(null);
            if (slot != null && isListed(slot)) {
                return Optional.of(field(object.get(), slot));
            }
        }
        String index = isKeyStep(step) ? step.substring(1, step.length() - 1) : step;
        if (object.isPresent()
                && object.get().type().contents() != ObjectType.Contents.PAIRS
                && INDEX.matcher(index).matches()) {
            return Optional.of(Integer.parseInt(index))
                    .filter(at -> at < size().orElse(0))
                    .map(at -> item(object.get(), at).node());
        }
        if (object.isPresent() && isKeyStep(step)) {
            return items(object.get())
                    .filter(member -> member.step().equals(step))
                    .findFirst()
                    .map(Member::node);
        }
        return (object.isPresent() ? namedMembers() : members())
                .filter(member -> member.step().equals(index))
                .findFirst()
                .map(Member::node)
                .or(() -> object.flatMap(held -> unlisted(held, index)));
    }

    /** The node for one reference slot of this node's object. */
    public HeapNode reference(HeapObject object, int index) {
        return child(object, Object.class.descriptorString(), index, object.reference(index));
    }

    Stream<Member> fields(HeapObject object) {
        return object.type().slots().stream()
                .filter(HeapNode::isListed)
                .map(slot -> new Member(
                        slot.name().startsWith(CAPTURED) ? slot.name().substring(CAPTURED.length()) : slot.name(),
                        field(object, slot)));
    }

    private static boolean isListed(ObjectType.Slot slot) {
        return !slot.name().startsWith("$") && !slot.name().contains("this$");
    }

    private HeapNode field(HeapObject object, ObjectType.Slot slot) {
        return child(object, slot.descriptor(), object.type().indexOf(slot), object.get(slot));
    }

    Stream<Member> items(HeapObject object) {
        return IntStream.range(
                        0,
                        object.get(SlotNames.CALL) == null ? itemCount(object).orElse(0) : 0)
                .mapToObj(index -> item(object, index));
    }

    private Member item(HeapObject object, int index) {
        ObjectType type = object.type();
        if (type.contents() == ObjectType.Contents.PRIMITIVES) {
            String element = type.name().substring(1);
            return new Member(
                    String.valueOf(index),
                    child(object, element, index, Primitives.box(element.charAt(0), object.bits(index))));
        }
        if (type.contents() != ObjectType.Contents.PAIRS) {
            return new Member(String.valueOf(index), reference(object, type.firstItem() + index));
        }
        HeapNode key = reference(object, type.firstItem() + 2 * index);
        return new Member(
                keyStep(JsonWriter.plain(HeapValues.preview(key))),
                reference(object, type.firstItem() + 2 * index + 1));
    }

    private HeapNode child(HeapObject object, String descriptor, int index, @Nullable Object held) {
        HeapNode child = new HeapNode(view, held, new Place(this, object, descriptor, index));
        HeapObject inner = held instanceof ObjectId id ? view.find(id) : null;
        if (inner != null
                && inner.get(SlotNames.CALL) instanceof String call
                && TRANSPARENT_CALLS.matcher(call).matches()) {
            return child.reference(inner, inner.type().firstItem());
        }
        return inner != null && inner.type().slot(SlotNames.VALUE).isPresent()
                ? child.reference(
                        inner,
                        inner.type().indexOf(inner.type().slot(SlotNames.VALUE).orElseThrow()))
                : child;
    }

    /** A path may name these, although no list of members has them: an empty list of routines, and an enum's constant. */
    private Optional<HeapNode> unlisted(HeapObject object, String step) {
        if (step.equals(ROUTINES)) {
            return HeapRoutines.listOf(this, object).map(Member::node);
        }
        return Roots.classOf(object.type().name())
                .flatMap(unused -> object.type().slot(SlotNames.ofConstant(step)))
                .map(slot -> reference(object, object.type().indexOf(slot)));
    }

    private static OptionalInt itemCount(HeapObject object) {
        int items = object.referenceCount() - object.type().firstItem();
        return switch (object.type().contents()) {
            case SEQUENCE, SET -> OptionalInt.of(items);
            case PAIRS -> OptionalInt.of(items / 2);
            case PRIMITIVES -> OptionalInt.of(Array.getLength(object.primitives()));
            case NONE, TEXT, STACK -> OptionalInt.empty();
        };
    }
}
