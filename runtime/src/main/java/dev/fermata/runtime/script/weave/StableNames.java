package dev.fermata.runtime.script.weave;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.value.Hashes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Names lambdas, anonymous and local classes by their method, their type and what they capture. The compiler only
 * numbers them, so an edit anywhere in a file would otherwise keep a reload from finding them again.
 */
public final class StableNames {
    /**
     * A lambda, an anonymous or a local class.
     *
     * @param type the type arguments that its users rely on
     * @param code a hash of what it does
     */
    record Unnamed(String name, String type, long code) {}

    /** Up to the number of the innermost unnamed class. */
    private static final Pattern NUMBERED = Pattern.compile(".* #\\d+");

    /** Those that are alike, in the order of the source, by what their names have in common. */
    private final Map<String, List<Unnamed>> groups = new HashMap<>();

    /** Both are binary names. Other classes keep their own. */
    private final Map<String, String> stable = new HashMap<>();

    private final Map<String, String> binary = new HashMap<>();

    /** By {@code owner.nameAndDescriptor}, the bridges and bodies of lambdas. */
    private final Map<String, String> methods = new HashMap<>();

    public String of(String binaryName) {
        return stable.getOrDefault(binaryName, binaryName);
    }

    public String binaryName(String stableName) {
        return binary.getOrDefault(stableName, stableName);
    }

    Map<String, List<Unnamed>> groups() {
        return groups;
    }

    /** Where the name of the innermost unnamed class ends in a longer name, or -1 if it mentions none. */
    static int endOfUnnamedClass(String name) {
        Matcher numbered = NUMBERED.matcher(name);
        return numbered.lookingAt() ? numbered.end() : -1;
    }

    String of(ClassNode type, MethodNode method) {
        return methods.getOrDefault(
                type.name + "." + method.name + method.desc, nameOf(type.name) + "." + method.name + method.desc);
    }

    void add(List<ClassNode> classes, List<LambdaWeaver.Lambda> lambdas) {
        // A class's name is longer than that of any class around it, so those are named first.
        Map<Integer, List<ClassNode>> byDepth = classes.stream()
                .filter(type -> type.outerClass != null && !Code.has(type.access, Opcodes.ACC_SYNTHETIC))
                .sorted(Comparator.comparingInt((ClassNode type) -> type.name.length())
                        .thenComparing(type -> type.name))
                .collect(Collectors.groupingBy(
                        type -> type.name.split("\\$").length, TreeMap::new, Collectors.toList()));
        byDepth.values()
                .forEach(level -> number(
                        level,
                        type -> type,
                        type -> describeLocal(type, classes),
                        (type, name) -> new Unnamed(
                                name,
                                requireNonNullElse(type.signature, ""),
                                Hashes.of(CodeText.of(type.methods.stream())))));
        number(
                lambdas,
                LambdaWeaver.Lambda::type,
                lambda -> nameOf(lambda.host().name) + "." + lambda.place() + " lambda " + signature(lambda.type()),
                (lambda, name) -> new Unnamed(
                        name,
                        lambda.descriptor(),
                        Hashes.of(CodeText.of(lambda.host().methods.stream()
                                .filter(method -> lambda.methods().contains(method.name + method.desc))))));
        for (LambdaWeaver.Lambda lambda : lambdas) {
            for (int i = 0; i < lambda.methods().size(); i++) {
                methods.put(
                        lambda.host().name + "." + lambda.methods().get(i), nameOf(lambda.type().name) + " part " + i);
            }
        }
    }

    private <T> void number(
            List<T> items,
            Function<T, ClassNode> typeOf,
            Function<T, String> describe,
            BiFunction<T, String, Unnamed> unnamed) {
        items.stream().collect(Collectors.groupingBy(describe)).forEach((description, alike) -> {
            for (int i = 0; i < alike.size(); i++) {
                String name = description + " #" + (i + 1);
                String binaryName = typeOf.apply(alike.get(i)).name.replace('/', '.');
                stable.put(binaryName, name);
                binary.put(name, binaryName);
                groups.computeIfAbsent(description, unused -> new ArrayList<>()).add(unnamed.apply(alike.get(i), name));
            }
        });
    }

    private String describeLocal(ClassNode type, List<ClassNode> classes) {
        String place = nameOf(type.outerClass) + "." + requireNonNullElse(type.outerMethod, "new");
        if (Code.has(type.access, Opcodes.ACC_ENUM)) {
            return nameOf(type.outerClass) + "."
                    + classes.stream()
                            .filter(outer -> outer.name.equals(type.outerClass))
                            .flatMap(outer -> EnumWeaver.constantsOf(outer).entrySet().stream())
                            .filter(constant -> constant.getValue().equals(type.name))
                            .map(Map.Entry::getKey)
                            .findFirst()
                            .orElse("");
        }
        String own = type.name.replaceFirst(".*\\$\\d+", "");
        return place + " " + (own.isEmpty() ? "anonymous " + signature(type) : own);
    }

    private static String signature(ClassNode type) {
        String supertype = type.interfaces.isEmpty() ? type.superName : type.interfaces.get(0);
        boolean lambda = Code.has(type.access, Opcodes.ACC_SYNTHETIC);
        return type.fields.stream()
                .filter(field ->
                        !Code.has(field.access, Opcodes.ACC_STATIC) && (lambda || field.name.startsWith("val$")))
                .map(field -> simpleName(Type.getType(field.desc).getClassName()))
                .collect(Collectors.joining(", ", simpleName(supertype) + "(", ")"));
    }

    private static String simpleName(String name) {
        return name.replaceFirst(".*[/.$]\\d*", "");
    }

    private String nameOf(String internalName) {
        return of(internalName.replace('/', '.'));
    }
}
