package dev.fermata.runtime.value;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Works out what is typed for a number: {@code + - * /} and brackets, as in {@code 16*3}. After {@code +=}, {@code -=},
 * {@code *=} or {@code /=}, the result changes the old value. It computes in decimal, so {@code 0.1+0.2} is 0.3.
 */
public final class Arithmetic {
    /** In characters. It also bounds how deeply brackets nest. */
    private static final int MAX_LENGTH = 200;

    private static final String OPERATORS = "+-*/";
    private static final MathContext PRECISION = MathContext.DECIMAL128;
    private static final Pattern NUMBER = Pattern.compile("(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d{1,3})?");

    private final String text;
    private int position;

    private Arithmetic(String text) {
        this.text = text;
    }

    /** The result of an expression that needs no old value. It is empty for any other text, or if there is none. */
    public static Optional<Value> evaluate(String typed) {
        try {
            return parse(typed).map(Arithmetic::toValue);
        } catch (BadValue noResult) {
            return Optional.empty();
        }
    }

    /**
     * The result of an expression, which is rounded if the type is a whole number. It is empty for any other text.
     *
     * @throws BadValue for a division by zero, or a result that no double holds
     */
    public static Optional<Value> apply(String typed, Value old, NumberType type) {
        String bare = typed.strip();
        boolean relative = bare.startsWith("=", 1) && OPERATORS.indexOf(bare.charAt(0)) >= 0;
        return parse(relative ? bare.substring(2) : bare)
                .map(result -> relative ? combine(decimal(old), bare.charAt(0), result) : result)
                .map(result -> type.isWhole() ? rounded(result) : result)
                .map(Arithmetic::toValue);
    }

    private static Optional<BigDecimal> parse(String typed) {
        if (typed.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        Arithmetic parser = new Arithmetic(typed.strip());
        return Optional.ofNullable(parser.sum()).filter(result -> parser.position == parser.text.length());
    }

    private @Nullable BigDecimal sum() {
        return chain("+-", this::product);
    }

    private @Nullable BigDecimal product() {
        return chain("*/", this::factor);
    }

    private @Nullable BigDecimal chain(String operators, Supplier<@Nullable BigDecimal> operand) {
        BigDecimal left = operand.get();
        while (left != null && take(operators)) {
            char operator = text.charAt(position - 1);
            BigDecimal right = operand.get();
            left = right == null ? null : combine(left, operator, right);
        }
        return left;
    }

    /** Returns null if the text has no operand here. */
    private @Nullable BigDecimal factor() {
        if (take("-")) {
            BigDecimal operand = factor();
            return operand == null ? null : operand.negate();
        }
        if (take("+")) {
            return factor();
        }
        if (take("(")) {
            BigDecimal inner = sum();
            return take(")") ? inner : null;
        }
        Matcher number = NUMBER.matcher(text).region(position, text.length());
        if (!number.lookingAt()) {
            return null;
        }
        position = number.end();
        return new BigDecimal(number.group());
    }

    /** Skips spaces, and then one of these characters if it is next. */
    private boolean take(String characters) {
        while (text.startsWith(" ", position)) {
            position++;
        }
        boolean found = position < text.length() && characters.indexOf(text.charAt(position)) >= 0;
        position += found ? 1 : 0;
        return found;
    }

    private static BigDecimal combine(BigDecimal left, char operator, BigDecimal right) {
        if (operator == '/' && right.signum() == 0) {
            throw new BadValue("a number can't be divided by zero");
        }
        return switch (operator) {
            case '+' -> left.add(right, PRECISION);
            case '-' -> left.subtract(right, PRECISION);
            case '*' -> left.multiply(right, PRECISION);
            default -> left.divide(right, PRECISION);
        };
    }

    private static BigDecimal decimal(Value old) {
        if (old instanceof Value.Big big) {
            return BigDecimal.valueOf(big.value());
        }
        double number = old == Value.NONE ? 0 : NumberType.of(old);
        if (!Double.isFinite(number)) {
            throw BadValue.expected("a finite number", old);
        }
        return new BigDecimal(JsonWriter.number(number));
    }

    private static BigDecimal rounded(BigDecimal number) {
        return number.setScale(0, RoundingMode.HALF_UP);
    }

    private static Value toValue(BigDecimal number) {
        double near = number.doubleValue();
        if (!Double.isFinite(near)) {
            throw new BadValue("the result is too large");
        }
        BigInteger whole = number.toBigInteger();
        return whole.bitLength() < Long.SIZE && new BigDecimal(whole).compareTo(number) == 0
                ? Value.of(whole.longValue())
                : Value.of(near);
    }
}
