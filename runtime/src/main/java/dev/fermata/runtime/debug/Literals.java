package dev.fermata.runtime.debug;

import dev.fermata.api.Entity;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Arithmetic;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Property;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.World;
import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a value as the user types it: JSON, but with the quotes optional where the type leaves no doubt. */
public final class Literals {
    static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][-+]?\\d+)?(?=$|[\\s()=!<>~])");

    private Literals() {}

    /** The value isn't checked against the type yet. */
    static Value parse(String literal, ValueType wanted, World world) {
        ValueType type = wanted.core();
        if (literal.equals("null") && !(wanted instanceof TextType)) {
            return Value.NONE;
        }

        if (type instanceof ReferenceType reference && reference.namesEntity() && !literal.startsWith("{")) {
            return new Value.Ref(EntityName.of(literal).require(world).id());
        }
        if (new TextScanner(literal).atQuote()) {
            return Value.of(TextScanner.readAll(literal, TextScanner::name));
        }
        if (type instanceof TextType) {
            return Value.of(literal);
        }
        return number(literal)
                .orElseGet(() -> literal.matches("(?s)[\\[{].*|true|false")
                        ? new JsonText(literal, null).parse()
                        : Value.of(literal));
    }

    /** Reads what is typed over an old value. A number takes {@link Arithmetic}, and a property keeps its type. */
    public static Value parseChange(String literal, ValueType wanted, Value old, World world) {
        if (wanted.core() instanceof NumberType type) {
            return number(literal)
                    .or(() -> Arithmetic.apply(literal, old, type))
                    .orElseGet(() -> parse(literal, wanted, world));
        }
        if (!(wanted.core() instanceof AnyType any) || any.fieldsOnly()) {
            return parse(literal, wanted, world);
        }
        Property property = Property.read(old);
        Value plain = switch (property.kind()) {
            case NUMBER -> parseChange(literal, NumberType.DOUBLE, property.value(), world);
            case ENTITY -> parse(literal, new ReferenceType(Entity.class), world);
            case TEXT, FLAG, COLOR, CHOICE, FILE, OTHER -> parse(literal, wanted, world);
        };
        return property.kind() == Property.Kind.CHOICE && plain instanceof Value.Str option
                ? property.choose(option.value()).stored()
                : property.withValue(plain).stored();
    }

    /** Empty if the text isn't a number. */
    public static Optional<Value> number(String text) {
        return Optional.of(text).filter(NUMBER.asMatchPredicate()).map(Literals::ofDigits);
    }

    private static Value ofDigits(String digits) {
        BigInteger whole = digits.matches("[-+]?\\d{1,19}") ? new BigInteger(digits) : null;
        if (whole != null && whole.bitLength() < Long.SIZE) {
            return Value.of(whole.longValue());
        }
        double number = Double.parseDouble(digits);
        if (!Double.isFinite(number)) {
            throw new BadInput("the number " + digits + " is too large");
        }
        return Value.of(number);
    }
}
