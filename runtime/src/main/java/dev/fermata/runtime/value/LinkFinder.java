package dev.fermata.runtime.value;

import dev.fermata.api.Hint;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Walks a value beside its type, and collects its {@link Link}s. */
final class LinkFinder {
    /** A file property has no field of its own, so the annotation on this constant supplies its hint. */
    @Hint(asset = Hint.Asset.FILE)
    private static final Hint ANY_FILE = FieldType.hintOn(LinkFinder.class, "ANY_FILE");

    private final List<Link> found = new ArrayList<>();
    private final List<String> steps = new ArrayList<>();

    List<Link> found() {
        return found;
    }

    void visit(ValueType declared, Hint hint, Value value) {
        ValueType type = declared.core();
        if (type instanceof AnyType) {
            visitUntyped(hint, value);
        } else if (type instanceof ReferenceType reference) {
            visitReference(reference, hint, value);
        } else if (type instanceof TextType && value instanceof Value.Str text) {
            add(Link.Kind.TEXT, hint, text.value());
        } else if ((type instanceof ListType || type instanceof MapType) && Containers.content(value) != value) {
            visitMembers(value, (mark, content) -> visit(type, hint, content));
        } else if (type instanceof ListType list && value instanceof Value.Items) {
            visitMembers(value, (index, item) -> visit(list.item(), hint, item));
        } else if (type instanceof MapType map) {
            visitMembers(value, (step, member) -> visitEntry(map, hint, value instanceof Fields, member));
        } else if (type instanceof RecordType record && value instanceof Fields) {
            visitMembers(
                    value,
                    (name, member) -> record.field(name).ifPresent(field -> visit(field.type(), field.hint(), member)));
        } else if (type instanceof ChoiceType choice && value instanceof Fields) {
            visitMembers(
                    value,
                    (name, member) -> choice.choices().forEach((chosen, inner) -> {
                        if (chosen.getSimpleName().equals(name)) {
                            visit(inner, hint, member);
                        }
                    }));
        }
    }

    private void visitUntyped(Hint hint, Value value) {
        if (value instanceof Value.Str text) {
            add(Link.Kind.UNTYPED_TEXT, hint, text.value());
        } else if (value instanceof Value.Ref ref) {
            add(Link.Kind.ENTITY, hint, ref.id());
        } else {
            Hint inner = Property.read(value).kind() == Property.Kind.FILE ? ANY_FILE : hint;
            visitMembers(value, (step, member) -> visitUntyped(inner, member));
        }
    }

    private void visitReference(ReferenceType type, Hint hint, Value value) {
        if (!type.namesEntity()) {
            return;
        }
        Value id = value instanceof Fields fields ? fields.getOr(ReferenceType.ENTITY, Value.NONE) : value;
        if (id instanceof Value.Ref ref) {
            add(Link.Kind.ENTITY, hint, ref.id());
        } else if (id instanceof Value.Str bare) {
            add(Link.Kind.ENTITY, hint, bare.value());
        }
    }

    /** A map's hint is about its values, so its keys go without. */
    private void visitEntry(MapType map, Hint hint, boolean inObject, Value member) {
        if (inObject) {
            visit(map.value(), hint, member);
        } else if (member instanceof Value.Items) {
            FieldType key = FieldType.of("", map.key());
            visitMembers(member, (index, half) -> {
                if (index.equals("0")) {
                    visit(key.type(), key.hint(), half);
                } else {
                    visit(map.value(), hint, half);
                }
            });
        }
    }

    private void visitMembers(Value value, BiConsumer<String, Value> visitor) {
        if (value instanceof Fields fields) {
            fields.forEach((name, member) -> visitMember(name, member, visitor));
        } else if (value instanceof Value.Items list) {
            for (int i = 0; i < list.items().size(); i++) {
                visitMember(String.valueOf(i), list.items().get(i), visitor);
            }
        }
    }

    private void visitMember(String step, Value member, BiConsumer<String, Value> visitor) {
        if (!(member instanceof Value.Num)) {
            steps.add(step);
            visitor.accept(step, member);
            steps.remove(steps.size() - 1);
        }
    }

    private void add(Link.Kind kind, Hint hint, String target) {
        if (!target.isEmpty()) {
            found.add(new Link(List.copyOf(steps), kind, hint, target));
        }
    }
}
