package dev.fermata.runtime.script.weave;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import org.objectweb.asm.tree.MethodInsnNode;

/** The list of the JDK's calls whose result is fully given by their arguments, and hides those: views and functions. */
final class DerivingCalls {
    private record Rule(Class<?> owner, Pattern names) {
        Rule(Class<?> owner, String names) {
            this(owner, Pattern.compile(names));
        }
    }

    private static final List<Rule> RULES = List.of(
            new Rule(
                    Map.class,
                    "keySet|values|entrySet|navigableKeySet|descending\\w+|(head|tail|sub)Map|reversed|sequenced\\w+"),
            new Rule(Collection.class, "subList|(head|tail|sub|descending)Set|reversed"),
            new Rule(
                    Collections.class,
                    "(unmodifiable|synchronized|checked|singleton)\\w*|nCopies|reverseOrder|asLifoQueue|newSetFromMap"),
            new Rule(Arrays.class, "asList"),
            new Rule(Comparator.class, "comparing\\w*|thenComparing\\w*|reversed|nulls\\w+"),
            new Rule(Map.Entry.class, "comparingBy\\w+"),
            new Rule(Pattern.class, "as\\w*Predicate"),
            new Rule(Collector.class, "of"),
            new Rule(Collectors.class, ".*"));

    private static final Pattern COMPOSITIONS =
            Pattern.compile("andThen|compose|and|or|negate|not|isEqual|maxBy|minBy");

    /** Methods that are done with the value on top of the stack when they return, or when their stream has run. */
    private static final Pattern CONSUMERS =
            Pattern.compile("stream|size|isEmpty|collect|sort|sorted|min|max|addAll|putAll");

    private DerivingCalls() {}

    static boolean isListed(Class<?> owner, String method) {
        return owner.getPackageName().equals("java.util.function")
                ? COMPOSITIONS.matcher(method).matches()
                : owner.getModule().isNamed()
                        && RULES.stream()
                                .anyMatch(rule -> rule.owner().isAssignableFrom(owner)
                                        && rule.names().matcher(method).matches());
    }

    /** Whether the result goes straight into a call of the JDK's that doesn't keep it. Then it needs no wrapper. */
    static boolean isUsedAtOnce(MethodInsnNode call) {
        return Code.next(call) instanceof MethodInsnNode next
                && next.owner.startsWith("java/util/")
                && CONSUMERS.matcher(next.name).matches();
    }
}
