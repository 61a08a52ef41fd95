package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.editor.ui.Texts;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.ColorType;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Adds, renames, retypes and edits the free-form properties of the inspected entities. */
record PropertiesModel(ValueBinding binding) {
    /** The types that the user can choose. */
    static final List<Property.Kind> KINDS = Arrays.stream(Property.Kind.values())
            .filter(kind -> kind != Property.Kind.OTHER)
            .toList();

    /**
     * A property that at least one entity has.
     *
     * @param kind {@link Property.Kind#OTHER} also where the entities differ in it
     */
    record Line(String name, Property.Kind kind) {}

    /** The lines for these entities' properties, sorted by name. */
    static List<Line> lines(List<Value> values) {
        Map<String, Property.Kind> kinds = new TreeMap<>();
        for (Value all : values) {
            AnyType.fieldsOf(all)
                    .forEach((name, stored) -> kinds.merge(
                            name,
                            Property.read(stored).kind(),
                            (one, other) -> one == other ? one : Property.Kind.OTHER));
        }
        return kinds.entrySet().stream()
                .map(each -> new Line(each.getKey(), each.getValue()))
                .toList();
    }

    /** What a line's editor shows for each entity. It shows as mixed if only some have the property. */
    static List<Value> shown(Line line, List<Value> values) {
        List<Value> shown = stored(line.name(), values)
                .map(property -> switch (line.kind()) {
                    case CHOICE -> Value.of(property.text());
                    case OTHER -> property.stored();
                    default -> property.value();
                })
                .toList();
        return shown.size() == values.size() ? shown : ValueEditor.DIFFERENT;
    }

    static String nameOf(Property.Kind kind) {
        return switch (kind) {
            case COLOR -> "Colour";
            case OTHER -> "Mixed or nested";
            default -> Texts.sentenceCase(EnumType.nameOf(kind));
        };
    }

    /** An entity that has the property keeps it. */
    void add(String name, Property.Kind kind) {
        binding.change(old -> AnyType.fieldsOf(old).get(name) == null
                ? AnyType.fieldsOf(old)
                        .with(name, Property.read(Value.NONE).as(kind).stored())
                : old);
    }

    void remove(String name) {
        binding.change(old -> AnyType.fieldsOf(old).with(name, null));
    }

    void rename(String name, String to) {
        binding.change(old -> {
            Fields all = AnyType.fieldsOf(old);
            if (all.get(name) == null || to.isEmpty() || to.equals(name)) {
                return old;
            }
            if (all.get(to) != null) {
                throw new BadValue("there is a property \"" + to + "\" already");
            }
            return all.with(name, null).with(to, all.get(name));
        });
    }

    void setKind(String name, Property.Kind kind) {
        binding.change(old -> {
            Value stored = AnyType.fieldsOf(old).get(name);
            return stored == null
                    ? old
                    : AnyType.fieldsOf(old)
                            .with(name, Property.read(stored).as(kind).stored());
        });
    }

    /** Binds a line's plain value. An entity that lacks the property gets it. */
    ValueBinding valueOf(Line line) {
        ValueBinding member = binding.member(line.name(), Fields.EMPTY);
        if (line.kind() == Property.Kind.OTHER) {
            return member;
        }
        return member.inside(change -> stored -> {
            Property property = Property.read(stored).as(line.kind());
            Value next = change.apply(property.value());
            return switch (line.kind()) {
                case NUMBER -> next instanceof Value.Big ? next : NumberType.DOUBLE.check(next);
                case COLOR -> new ColorType().check(next);
                case CHOICE ->
                    (TextType.of(next).isEmpty() ? property.withValue(Value.NONE) : property.choose(TextType.of(next)))
                            .stored();
                default -> property.withValue(next).stored();
            };
        });
    }

    /** A choice's options in any of the entities, and an entry that takes the chosen one off the list. */
    List<MenuEntry> options(Line line, List<Value> values) {
        List<MenuEntry> entries = stored(line.name(), values)
                .flatMap(property -> property.options().stream())
                .distinct()
                .map(option -> new MenuEntry(option, () -> valueOf(line).set(Value.of(option))))
                .collect(Collectors.toCollection(ArrayList::new));
        ValueEditor.shared(shown(line, values))
                .map(TextType::of)
                .filter(chosen -> !chosen.isEmpty())
                .ifPresent(chosen -> entries.add(new MenuEntry(
                        "Remove the option \"" + chosen + "\"",
                        () -> binding.member(line.name(), Fields.EMPTY).change(PropertiesModel::withoutChosenOption))));
        return entries;
    }

    private static Value withoutChosenOption(Value stored) {
        Property choice = Property.read(stored);
        List<String> others = choice.options().stream()
                .filter(option -> !option.equals(choice.text()))
                .toList();
        return new Property(choice.kind(), Value.NONE, others, choice.typeName()).stored();
    }

    private static Stream<Property> stored(String name, List<Value> values) {
        return values.stream()
                .map(all -> AnyType.fieldsOf(all).get(name))
                .filter(Objects::nonNull)
                .map(Property::read);
    }
}
