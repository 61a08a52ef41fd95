package dev.fermata.runtime.history;

import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.ValueTypes;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Converts a record of primitives to and from one long per field, without boxing. */
final class PrimitiveRecordCodec {
    /** Java compiles each method handle anew, so all histories share their codecs. */
    private static final ClassValue<PrimitiveRecordCodec> SHARED = new ClassValue<>() {
        @Override
        protected PrimitiveRecordCodec computeValue(Class<?> type) {
            try {
                return new PrimitiveRecordCodec((RecordType) ValueTypes.ofBuiltIn(type));
            } catch (ReflectiveOperationException impossible) {
                throw new LinkageError("can't take " + type + " apart", impossible);
            }
        }
    };

    private final MethodHandle reader;
    private final MethodHandle maker;

    private PrimitiveRecordCodec(RecordType type) throws ReflectiveOperationException {
        MethodHandles.Lookup lookup = MethodHandles.lookup();
        // These aren't the raw bits, since the sign of a NaN differs between processors, and once the code is compiled.
        MethodHandle toBits =
                lookup.findStatic(Double.class, "doubleToLongBits", MethodType.methodType(long.class, double.class));
        MethodHandle fromBits =
                lookup.findStatic(Double.class, "longBitsToDouble", MethodType.methodType(double.class, long.class));
        List<Field> fields = type.members();
        MethodHandle readAll = MethodHandles.empty(MethodType.methodType(void.class, long[].class, Record.class));
        MethodHandle[] arguments = new MethodHandle[fields.size()];
        for (int i = 0; i < fields.size(); i++) {
            MethodHandle get = lookup.unreflectGetter(fields.get(i));
            MethodHandle load = MethodHandles.insertArguments(MethodHandles.arrayElementGetter(long[].class), 1, i);
            if (fields.get(i).getType() == double.class) {
                get = MethodHandles.filterReturnValue(get, toBits);
                load = MethodHandles.filterReturnValue(load, fromBits);
            } else if (fields.get(i).getType().isEnum()) {
                Class<?> constants = fields.get(i).getType();
                get = MethodHandles.filterReturnValue(
                        get,
                        lookup.findVirtual(Enum.class, "ordinal", MethodType.methodType(int.class))
                                .asType(MethodType.methodType(int.class, constants)));
                MethodHandle constant =
                        MethodHandles.arrayElementGetter(Object[].class).bindTo(constants.getEnumConstants());
                load = MethodHandles.filterReturnValue(
                        MethodHandles.explicitCastArguments(load, MethodType.methodType(int.class, long[].class)),
                        constant);
            }
            get = MethodHandles.explicitCastArguments(get, MethodType.methodType(long.class, Record.class));
            MethodHandle store = MethodHandles.insertArguments(MethodHandles.arrayElementSetter(long[].class), 1, i);
            readAll = MethodHandles.foldArguments(readAll, MethodHandles.filterArguments(store, 1, get));
            arguments[i] = MethodHandles.explicitCastArguments(
                    load, MethodType.methodType(fields.get(i).getType(), long[].class));
        }
        reader = readAll;
        MethodHandle construct =
                MethodHandles.filterArguments(lookup.unreflectConstructor(type.constructor()), 0, arguments);
        maker = MethodHandles.permuteArguments(
                        construct, MethodType.methodType(type.type(), long[].class), new int[fields.size()])
                .asType(MethodType.methodType(Record.class, long[].class));
    }

    /** Returns null unless every field is a double, a whole number, a boolean or an enum. */
    static @Nullable PrimitiveRecordCodec of(RecordType type) {
        boolean primitive = type.members().stream()
                .map(Field::getType)
                .allMatch(each -> each.isEnum() || (each.isPrimitive() && each != float.class));
        return primitive ? SHARED.get(type.type()) : null;
    }

    void read(Record component, long[] into) {
        try {
            reader.invokeExact(into, component);
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    Record make(long[] bits) {
        try {
            return (Record) maker.invokeExact(bits);
        } catch (Throwable impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
