package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.ColorType;
import dev.fermata.runtime.value.EnumType;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Two operands and one of {@code == != < <= > >= ~}. */
record Comparison(Operand left, String operator, Operand right, String text) implements Condition {
    /** The largest difference that {@code ~} accepts. */
    private static final double TOLERANCE = 1e-6;

    private static final ValueType ANY = new AnyType(false);

    @Override
    public boolean holds(Scope scope, Consumer<String> trace) {
        Operand first = resolved(left, scope);
        Operand second = resolved(right, scope);
        Scope.TypedValue readFirst = read(first, scope, trace);
        Scope.TypedValue readSecond = read(second, scope, trace);
        try {
            // Without a path, the answer would be the same in every frame.
            if (first instanceof Operand.Word word && !(second instanceof Operand.Lookup)) {
                throw new BadValue(Scope.notAPath(word.name()));
            }
            if (second instanceof Operand.Word word && !(first instanceof Operand.Lookup)) {
                throw new BadValue(Scope.notAPath(word.name()));
            }
            return compare(value(first, readFirst, readSecond, scope), value(second, readSecond, readFirst, scope));
        } catch (BadValue mismatch) {
            throw new BadInput("in " + text + ": " + mismatch.reason());
        }
    }

    @Override
    public Stream<ValuePath> paths() {
        return Stream.of(left, right)
                .filter(Operand.Lookup.class::isInstance)
                .map(operand -> ((Operand.Lookup) operand).path());
    }

    private static Operand resolved(Operand operand, Scope scope) {
        return operand instanceof Operand.Word word && scope.isLocal(new ValuePath(word.name(), List.of()))
                ? new Operand.Lookup(new ValuePath(word.name(), List.of()))
                : operand;
    }

    private static Scope.TypedValue read(Operand operand, Scope scope, Consumer<String> trace) {
        if (operand instanceof Operand.Lookup lookup) {
            Scope.TypedValue reading = scope.read(lookup.path());
            if (trace != NO_TRACE) {
                trace.accept(lookup.path() + " is "
                        + (reading.type().core() instanceof EnumType
                                ? JsonWriter.plain(reading.value())
                                : JsonWriter.line(reading.value())));
            }
            return reading;
        }
        return new Scope.TypedValue(operand instanceof Operand.Literal literal ? literal.value() : Value.NONE, ANY);
    }

    /**
     * Converts a name or a string to the other operand's type, so that a misspelt constant is an error instead of
     * false.
     */
    private static Value value(Operand operand, Scope.TypedValue own, Scope.TypedValue other, Scope scope) {
        ValueType type = other.type().core();
        Value value = own.value();
        if (operand instanceof Operand.Word word) {
            if (type instanceof ReferenceType) {
                return new Value.Ref(
                        word.name().require(scope.editable().world()).id());
            }
            if (!(other.value() instanceof Value.Str || type instanceof EnumType || type instanceof TextType)) {
                throw new BadValue(Scope.notAPath(word.name()));
            }
            value = Value.of(word.name().steps().get(0));
        }
        boolean named = type instanceof EnumType || type instanceof ColorType;
        return named && value instanceof Value.Str && !(operand instanceof Operand.Lookup) ? type.check(value) : value;
    }

    private boolean compare(Value a, Value b) {
        boolean equality = operator.equals("==") || operator.equals("!=") || operator.equals("~");
        if (equality && !(isNumber(a) && isNumber(b))) {
            if (a.getClass() != b.getClass() && a != Value.NONE && b != Value.NONE) {
                throw new BadValue(
                        JsonWriter.line(a) + " and " + JsonWriter.line(b) + " are not the same kind of value");
            }
            return a.equals(b) != operator.equals("!=");
        }
        // Two longs may differ where their nearest doubles don't.
        double difference = a instanceof Value.Big x && b instanceof Value.Big y
                ? Long.compare(x.value(), y.value())
                : a.equals(b) ? 0 : NumberType.of(a) - NumberType.of(b);
        if (!equality && !isNumber(a)) {
            throw BadValue.expected("a number", a);
        }
        return switch (operator) {
            case "==" -> difference == 0;
            case "!=" -> difference != 0;
            case "<" -> difference < 0;
            case "<=" -> difference <= 0;
            case ">" -> difference > 0;
            case ">=" -> difference >= 0;
            default -> Math.abs(difference) <= TOLERANCE;
        };
    }

    private static boolean isNumber(Value value) {
        return value instanceof Value.Num || value instanceof Value.Big;
    }
}
