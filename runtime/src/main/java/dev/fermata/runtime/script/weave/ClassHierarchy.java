package dev.fermata.runtime.script.weave;

import dev.fermata.api.Script;
import dev.fermata.runtime.script.jdk.WatchedContainers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Answers questions about classes while they are woven, without loading any of the project's. A class is either woven,
 * as those of scripts and jars are, or provided by the JDK or Fermata. Names are in the JVM's internal form.
 */
final class ClassHierarchy {
    static final String OBJECT = "java/lang/Object";

    private final Function<String, Optional<byte[]>> plainClasses;
    private final Map<String, Optional<ClassNode>> woven = new ConcurrentHashMap<>();
    private final Map<String, Optional<Class<?>>> provided = new ConcurrentHashMap<>();

    /** The function gives the unwoven class file for a binary name. */
    ClassHierarchy(Function<String, Optional<byte[]>> plainClasses) {
        this.plainClasses = plainClasses;
    }

    /** As it was before weaving. Nobody may change it. */
    Optional<ClassNode> woven(String name) {
        return woven.computeIfAbsent(
                name,
                unused -> plainClasses.apply(name.replace('/', '.')).map(classFile -> {
                    ClassNode type = new ClassNode();
                    ClassReader reader = new ClassReader(classFile);
                    // Only an enum's code decides how other classes are woven.
                    reader.accept(
                            type,
                            (reader.getAccess() & Opcodes.ACC_ENUM) == 0
                                    ? ClassReader.SKIP_CODE
                                    : ClassReader.SKIP_DEBUG);
                    return type;
                }));
    }

    Optional<Class<?>> provided(String name) {
        return woven(name).isPresent() ? Optional.empty() : provided.computeIfAbsent(name, ClassHierarchy::load);
    }

    /** The nearest provided class among this one and its superclasses. */
    Class<?> providedBase(String name) {
        String level = name;
        for (Optional<ClassNode> type = woven(level); type.isPresent(); type = woven(level)) {
            level = type.get().superName;
        }
        return provided(level).orElse(Object.class);
    }

    boolean isSubtype(String name, Class<?> supertype) {
        return supertypes(name)
                .anyMatch(each ->
                        provided(each).filter(supertype::isAssignableFrom).isPresent());
    }

    /** The woven class that declares the field which this name resolves to. */
    Optional<ClassNode> fieldOwner(String owner, String field) {
        return supertypes(owner)
                .flatMap(each -> woven(each).stream())
                .filter(type -> field(type, field).isPresent())
                .findFirst();
    }

    /** The provided type through which a call reaches the JDK's code. Empty if a woven class declares the method. */
    Optional<Class<?>> providedOwner(MethodInsnNode call) {
        if (woven(call.owner).isEmpty()) {
            return provided(call.owner);
        }
        boolean declared = supertypes(call.owner)
                .flatMap(each -> woven(each).stream())
                .flatMap(type -> type.methods.stream())
                .anyMatch(method -> method.name.equals(call.name) && method.desc.equals(call.desc));
        return supertypes(call.owner)
                .flatMap(each -> provided(each).stream())
                .filter(type -> !declared
                        && Arrays.stream(type.getMethods())
                                .anyMatch(method -> method.getName().equals(call.name)
                                        && Type.getMethodDescriptor(method).equals(call.desc)))
                .findFirst();
    }

    /** For stack map frames, where {@code Object} serves for any interface. */
    String commonSuperclass(String a, String b) {
        List<String> ofB = superclasses(b);
        return superclasses(a).stream().filter(ofB::contains).findFirst().orElse(OBJECT);
    }

    static Optional<FieldNode> field(ClassNode type, String name) {
        return type.fields.stream().filter(field -> field.name.equals(name)).findFirst();
    }

    private List<String> superclasses(String name) {
        List<String> chain = new ArrayList<>();
        for (Optional<String> level = Optional.of(name); level.isPresent(); ) {
            String current = level.get();
            chain.add(current);
            level = woven(current)
                    .map(type -> type.superName)
                    .or(() -> provided(current).map(Class::getSuperclass).map(Type::getInternalName));
        }
        return chain;
    }

    /** The class and its woven supertypes, then the first provided one of each branch, in the JVM's order for fields. */
    private Stream<String> supertypes(String name) {
        return Stream.concat(
                Stream.of(name),
                woven(name).stream()
                        .flatMap(type -> Stream.concat(type.interfaces.stream(), Stream.of(type.superName)))
                        .flatMap(this::supertypes));
    }

    private static Optional<Class<?>> load(String name) {
        String binary = name.replace('/', '.');
        try {
            Optional<Class<?>> container = WatchedContainers.named(binary);
            return container.isPresent()
                    ? container
                    : Optional.of(Class.forName(binary, false, Script.class.getClassLoader()));
        } catch (ClassNotFoundException missing) {
            // A jar may name an optional library that the project lacks.
            return Optional.empty();
        }
    }
}
