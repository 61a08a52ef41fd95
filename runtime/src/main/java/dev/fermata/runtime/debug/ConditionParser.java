package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Parses conditions by recursive descent: {@code or} over {@code and} over {@code not} over comparisons. */
final class ConditionParser {
    private static final Pattern OR = Pattern.compile("or(?=$|[\\s(])");
    private static final Pattern AND = Pattern.compile("and(?=$|[\\s(])");
    private static final Pattern NOT = Pattern.compile("not(?=$|[\\s(])");
    private static final Pattern EXISTS = Pattern.compile("exists\\s*\\(");
    private static final Pattern OPEN = Pattern.compile("\\(");
    private static final Pattern CLOSE = Pattern.compile("\\)");
    private static final Pattern OPERATOR = Pattern.compile("==|!=|<=|>=|<|>|~");

    /** Keeps a line of brackets from overflowing the stack. */
    private static final int MAX_DEPTH = 100;

    private final TextScanner in;
    private int depth;

    ConditionParser(TextScanner in) {
        this.in = in;
    }

    Condition parse() {
        Condition condition = any();
        if (!in.rest().isEmpty()) {
            throw in.expected("and, or, or one of == != < <= > >= ~");
        }
        return condition;
    }

    private Condition any() {
        return new Condition.Any(joined(OR, () -> new Condition.All(joined(AND, this::single))));
    }

    private List<Condition> joined(Pattern word, Supplier<Condition> part) {
        List<Condition> parts = new ArrayList<>();
        do {
            parts.add(part.get());
        } while (in.take(word).isPresent());
        return parts;
    }

    private Condition single() {
        if (++depth > MAX_DEPTH) {
            throw new BadInput("the condition is nested more than " + MAX_DEPTH + " levels deep");
        }
        Condition condition;
        if (in.take(NOT).isPresent()) {
            condition = new Condition.Not(single());
        } else if (in.take(EXISTS).isPresent()) {
            condition = closed(new Condition.Exists(EntityName.parse(in)));
        } else if (in.take(OPEN).isPresent()) {
            condition = closed(any());
        } else {
            condition = comparison();
        }
        depth--;
        return condition;
    }

    private Condition closed(Condition inner) {
        if (in.take(CLOSE).isEmpty()) {
            throw in.expected(")");
        }
        return inner;
    }

    /** An operand without an operator is compared with {@code true}. */
    private Condition comparison() {
        int start = in.position();
        Operand left = operand();
        Optional<String> operator = in.take(OPERATOR);
        Operand right = operator.isPresent() ? operand() : new Operand.Literal(Value.of(true));
        return new Comparison(left, operator.orElse("=="), right, in.since(start));
    }

    private Operand operand() {
        Optional<Value> number = in.take(Literals.NUMBER).flatMap(Literals::number);
        if (number.isPresent()) {
            return new Operand.Literal(number.get());
        }
        boolean quoted = in.atQuote();
        ValuePath path = ValuePath.parse(in);
        String word = path.word().orElse("");
        if (quoted && path.word().isPresent()) {
            return new Operand.Literal(Value.of(word));
        }
        return switch (word) {
            case "true", "false" -> new Operand.Literal(Value.of(word.equals("true")));
            case "null" -> new Operand.Literal(Value.NONE);
            default ->
                path.members().isEmpty() && !Scope.KEYWORDS.contains(word)
                        ? new Operand.Word(path.entity())
                        : new Operand.Lookup(path);
        };
    }
}
