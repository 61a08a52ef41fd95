package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Color;
import dev.fermata.api.Entity;
import dev.fermata.api.GameTimer;
import dev.fermata.api.Script;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.WildcardType;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Finds the description of a Java type. It only looks at classes, and runs none of their code. */
public final class ValueTypes {
    /** A goal reads its fields in every frame. */
    private static final ClassValue<Map<String, Optional<FieldType>>> FIELDS = new ClassValue<>() {
        @Override
        protected Map<String, Optional<FieldType>> computeValue(Class<?> type) {
            return new ConcurrentHashMap<>();
        }
    };

    private static final Map<Class<?>, ValueType> SIMPLE = Map.ofEntries(
            Map.entry(Byte.class, NumberType.BYTE),
            Map.entry(Short.class, NumberType.SHORT),
            Map.entry(Integer.class, NumberType.INT),
            Map.entry(Long.class, NumberType.LONG),
            Map.entry(Float.class, NumberType.FLOAT),
            Map.entry(Double.class, NumberType.DOUBLE),
            Map.entry(Boolean.class, new BoolType()),
            Map.entry(Character.class, new TextType(true)),
            Map.entry(String.class, new TextType(false)),
            Map.entry(Color.class, new ColorType()),
            Map.entry(Value.class, new AnyType(false)),
            Map.entry(Fields.class, new AnyType(true)));

    /** A built-in record whose defaults aren't all zero has them in a constant of this name. */
    private static final String START = "START";

    /** The records and choices that are being described, so that a recursive type doesn't loop. */
    private final Map<Class<?>, ValueType> inProgress = new HashMap<>();

    private ValueTypes() {}

    /** Describes a script's field, or returns nothing if its type can't be stored. */
    public static Optional<FieldType> of(Field field) {
        return FIELDS.get(field.getDeclaringClass()).computeIfAbsent(field.getName(), name -> describeAnew(field));
    }

    /** Describes one of Fermata's own types. Nothing in those is ever null. */
    public static ValueType ofBuiltIn(Class<?> type) {
        return requireNonNull(new ValueTypes().describe(type, false), () -> type + " can't be stored");
    }

    /** Whether the class is Fermata's own, and not a script's. */
    public static boolean isBuiltIn(Class<?> type) {
        return type.getClassLoader() == ValueTypes.class.getClassLoader()
                && type.getName().startsWith("dev.fermata.");
    }

    private static Optional<FieldType> describeAnew(Field field) {
        return Optional.ofNullable(new ValueTypes().describeField(field.getGenericType(), true))
                .map(type -> FieldType.of(field, type));
    }

    private @Nullable ValueType describeField(Type type, boolean nullable) {
        ValueType core = describe(type, nullable);
        boolean primitive = type instanceof Class<?> plain && plain.isPrimitive();
        return core != null && nullable && !primitive ? new OrNullType(core) : core;
    }

    private @Nullable ValueType describe(Type type, boolean nullable) {
        if (type instanceof WildcardType wildcard) {
            return describe(wildcard.getUpperBounds()[0], nullable);
        }
        if (type instanceof ParameterizedType generic && generic.getRawType() instanceof Class<?> raw) {
            return Containers.supports(raw) ? container(raw, generic.getActualTypeArguments(), nullable) : null;
        }
        if (type instanceof GenericArrayType array
                && array.getGenericComponentType() instanceof ParameterizedType item
                && item.getRawType() instanceof Class<?> raw) {
            return container(raw.arrayType(), new Type[] {item}, nullable);
        }
        return type instanceof Class<?> plain ? describeClass(plain, nullable) : null;
    }

    private @Nullable ValueType describeClass(Class<?> type, boolean nullable) {
        ValueType known = SIMPLE.getOrDefault(MethodType.methodType(type).wrap().returnType(), inProgress.get(type));
        if (known != null) {
            return known;
        }
        if (type == Entity.class || type == GameTimer.class || Script.class.isAssignableFrom(type)) {
            return new ReferenceType(type);
        }
        if (CompactValue.class.isAssignableFrom(type) && type.isAnnotationPresent(DescribedBy.class)) {
            return describeCompact(type);
        }
        if (type.isArray()) {
            return container(type, new Type[] {type.getComponentType()}, nullable);
        }
        if (type.isEnum()) {
            return EnumType.of(type);
        }
        if (type.getModule().isNamed()) {
            return null;
        }
        if (type.isRecord()) {
            return describeRecord(type);
        }
        return type.isInterface() && type.isSealed() ? describeChoice(type) : null;
    }

    private static ValueType describeCompact(Class<?> type) {
        try {
            return type.getAnnotation(DescribedBy.class)
                    .value()
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("can't describe " + type, e);
        }
    }

    private @Nullable ValueType container(Class<?> type, Type[] arguments, boolean nullable) {
        ValueType first = describeField(arguments[0], nullable);
        ValueType last = describeField(arguments[arguments.length - 1], nullable);
        if (first == null || last == null) {
            return null;
        }
        if (Map.class.isAssignableFrom(type)) {
            return new MapType(type, first, last);
        }
        return type.isArray() || Collection.class.isAssignableFrom(type) ? new ListType(type, first) : null;
    }

    private @Nullable ValueType describeRecord(Class<?> type) {
        RecordType described = new RecordType(type);
        inProgress.put(type, described);
        for (Field member : described.members()) {
            ValueType field = describeField(member.getGenericType(), !isBuiltIn(type));
            if (field == null) {
                inProgress.remove(type);
                return null;
            }
            described.add(FieldType.of(member, field));
        }
        if (isBuiltIn(type)) {
            start(type).ifPresent(described::setDefaults);
        }
        return described;
    }

    private static Optional<Object> start(Class<?> type) {
        try {
            Field start = type.getDeclaredField(START);
            start.setAccessible(true);
            return Optional.of(start.get(null));
        } catch (ReflectiveOperationException none) {
            return Optional.empty();
        }
    }

    private @Nullable ValueType describeChoice(Class<?> type) {
        ChoiceType described = new ChoiceType(new LinkedHashMap<>());
        inProgress.put(type, described);
        for (Class<?> permitted : type.getPermittedSubclasses()) {
            ValueType choice = permitted.isInterface() ? null : describeClass(permitted, true);
            if (choice == null) {
                inProgress.remove(type);
                return null;
            }
            described.choices().put(permitted, choice);
        }
        return described;
    }
}
