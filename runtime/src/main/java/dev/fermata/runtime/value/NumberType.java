package dev.fermata.runtime.value;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.io.NumberOutput;
import org.jspecify.annotations.Nullable;

/** Java's numbers. */
public enum NumberType implements ValueType {
    BYTE(Byte.MIN_VALUE, Byte.MAX_VALUE),
    SHORT(Short.MIN_VALUE, Short.MAX_VALUE),
    INT(Integer.MIN_VALUE, Integer.MAX_VALUE),
    LONG(Long.MIN_VALUE, Long.MAX_VALUE),
    FLOAT(0, 0),
    DOUBLE(0, 0);

    private final long min;
    private final long max;

    NumberType(long min, long max) {
        this.min = min;
        this.max = max;
    }

    public boolean isWhole() {
        return this != FLOAT && this != DOUBLE;
    }

    /** The value as the nearest double. Throws a {@link BadValue} if it is no number. */
    public static double of(Value value) {
        if (value instanceof Value.Num number) {
            return number.value();
        }
        if (value instanceof Value.Big big) {
            return (double) big.value();
        }
        throw BadValue.expected("a number", value);
    }

    @Override
    public Value check(Value value) {
        double number = of(value);
        if (this == FLOAT && Double.isFinite(number) && Float.isInfinite((float) number)) {
            throw BadValue.expected("a number that a float holds", value);
        }
        if (!isWhole()) {
            return this == FLOAT ? ofFloat((float) number) : Value.of(number);
        }
        if (number != Math.rint(number)) {
            throw BadValue.expected("a whole number", value);
        }
        if (number < (double) min || number > (double) max) {
            throw BadValue.expected("a whole number from " + min + " to " + max, value);
        }
        return Value.of(whole(value));
    }

    @Override
    public Value blank() {
        return Value.of(0);
    }

    @Override
    public Value toValue(@Nullable Object java, References references) {
        Number number = (Number) requireNonNull(java);
        return switch (this) {
            case DOUBLE -> Value.of(number.doubleValue());
            case FLOAT -> ofFloat(number.floatValue());
            case BYTE, SHORT, INT, LONG -> Value.of(number.longValue());
        };
    }

    @Override
    public Object toJava(Value value, @Nullable Object like, References references) {
        return switch (this) {
            case BYTE -> Byte.valueOf((byte) whole(value));
            case SHORT -> Short.valueOf((short) whole(value));
            case INT -> Integer.valueOf((int) whole(value));
            case LONG -> Long.valueOf(whole(value));
            case FLOAT -> Float.valueOf((float) of(value));
            case DOUBLE -> Double.valueOf(of(value));
        };
    }

    private static long whole(Value value) {
        return value instanceof Value.Big big ? big.value() : (long) of(value);
    }

    /** 0.1f becomes 0.1, as it was written, and not 0.10000000149. */
    private static Value ofFloat(float number) {
        double written = Double.parseDouble(NumberOutput.toString(number, true));
        return Value.of((float) written == number ? written : (double) number);
    }
}
