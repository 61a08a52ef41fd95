package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.report.Suggestions;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Describes a record, whose value is its components by name. */
public final class RecordType implements ValueType {
    private final Class<?> type;
    private final Constructor<?> constructor;
    private final Field[] members;
    private final String[] names;
    private final List<FieldType> fields = new ArrayList<>();
    private @Nullable Fields defaults;

    /** The fields are added later with {@link #add}, because a record may hold its own type. */
    RecordType(Class<?> type) {
        this.type = type;
        RecordComponent[] components = type.getRecordComponents();
        names = Arrays.stream(components).map(RecordComponent::getName).toArray(String[]::new);
        members = new Field[names.length];
        try {
            for (int i = 0; i < names.length; i++) {
                members[i] = type.getDeclaredField(names[i]);
            }
            constructor = type.getDeclaredConstructor(
                    Arrays.stream(members).map(Field::getType).toArray(Class<?>[]::new));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(type + " is not a whole record", impossible);
        }
        AccessibleObject.setAccessible(members, true);
        constructor.setAccessible(true);
    }

    void add(FieldType field) {
        fields.add(field);
    }

    public Class<?> type() {
        return type;
    }

    public List<FieldType> fields() {
        return Collections.unmodifiableList(fields);
    }

    public Optional<FieldType> field(String name) {
        int index = Arrays.asList(names).indexOf(name);
        return index < 0 ? Optional.empty() : Optional.of(fields.get(index));
    }

    /** The record's private fields, made accessible, in the order of {@link #fields()}. */
    public List<Field> members() {
        return List.of(members);
    }

    public Constructor<?> constructor() {
        return constructor;
    }

    @Override
    public Fields check(Value value) {
        Fields given = AnyType.fieldsOf(value);
        for (String name : given.names()) {
            if (field(name).isEmpty()) {
                throw new BadValue("there is no such field" + Suggestions.hint(name, List.of(names))).under(name);
            }
        }
        Value[] values = new Value[names.length];
        Arrays.setAll(values, i -> {
            Value each = given.get(names[i]);
            return each == null
                    ? blank(i)
                    : BadValue.under(names[i], () -> fields.get(i).type().check(each));
        });
        return new Fields(names, values);
    }

    @Override
    public Stream<ValueType> inner() {
        return fields.stream().map(FieldType::type);
    }

    /** Drops the fields that are at their default. The first field identifies the record, so it stays. */
    public Fields sparse(Fields value) {
        return sparse(value, blank().with(names[0], null));
    }

    /** Drops the fields that equal those of the base. Records in lists drop their own defaults too. */
    public Fields sparse(Fields value, Fields base) {
        return value.filter((name, each) -> !each.equals(base.get(name))).map(this::sparseItems);
    }

    /**
     * Converts a record without references as {@link #sparse(Fields, Fields)} would leave it. A field that equals the
     * base's isn't converted at all.
     *
     * @param baseValue the base, converted
     */
    public Fields toSparseValue(Record record, Record base, Fields baseValue) {
        String[] keptNames = new String[names.length];
        Value[] keptValues = new Value[names.length];
        int kept = 0;
        for (int i = 0; record != base && i < names.length; i++) {
            Object member = member(record, i);
            if (!Objects.equals(member, member(base, i))) {
                Value value = fields.get(i).type().toValue(member, References.NONE);
                if (!value.equals(baseValue.value(i))) {
                    keptNames[kept] = names[i];
                    keptValues[kept++] = sparseItems(names[i], value);
                }
            }
        }
        return new Fields(keptNames, keptValues).resized(kept);
    }

    private Value sparseItems(String name, Value value) {
        return value instanceof Value.Items
                        && field(name).orElseThrow().type() instanceof ListType list
                        && list.item() instanceof RecordType item
                        && item.defaults != null
                ? Value.Items.of(ListType.itemsOf(value).stream().map(inner -> item.sparse((Fields) inner)))
                : value;
    }

    /** Takes the defaults for new values and missing fields from this instance. */
    void setDefaults(Object instance) {
        defaults = toValue(instance, References.NONE);
    }

    @Override
    public Fields blank() {
        Value[] values = new Value[names.length];
        Arrays.setAll(values, this::blank);
        return new Fields(names, values);
    }

    /**
     * A field's default. A user's nested record starts as null, or a record that holds its own type would never end.
     */
    private Value blank(int index) {
        if (defaults != null) {
            return defaults.value(index);
        }
        ValueType field = fields.get(index).type();
        boolean nests = field.core() instanceof ChoiceType
                || (field.core() instanceof RecordType inner && !ValueTypes.isBuiltIn(inner.type));
        return nests ? Value.NONE : field.blank();
    }

    @Override
    public Fields toValue(@Nullable Object java, References references) {
        Value[] values = new Value[names.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = fields.get(i).type().toValue(member(java, i), references);
        }
        return new Fields(names, values);
    }

    @Override
    public Object toJava(Value value, @Nullable Object like, References references) {
        Fields given = (Fields) value;
        @Nullable Object[] arguments = new Object[names.length];
        for (int i = 0; i < arguments.length; i++) {
            Object inner = type.isInstance(like) ? member(like, i) : null;
            arguments[i] = fields.get(i).type().toJava(requireNonNull(given.get(names[i])), inner, references);
        }
        try {
            return constructor.newInstance(arguments);
        } catch (InvocationTargetException refused) {
            throw new BadValue(String.valueOf(refused.getTargetException().getMessage()));
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("can't make a " + type, impossible);
        }
    }

    private @Nullable Object member(@Nullable Object instance, int index) {
        try {
            return members[index].get(instance);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't read " + members[index], impossible);
        }
    }
}
