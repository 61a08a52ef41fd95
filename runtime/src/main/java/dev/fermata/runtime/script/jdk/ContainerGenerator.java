package dev.fermata.runtime.script.jdk;

import dev.fermata.runtime.script.track.Barrier;
import dev.fermata.runtime.script.track.ChangeFlag;
import dev.fermata.runtime.script.track.Watched;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Hashtable;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/**
 * Generates one of the {@link WatchedContainers}. It overrides every method that the running JDK has, so that a newer
 * JDK's methods are watched too. A map that has no ordered subclass keeps its entries in an {@link OrderedMap}.
 */
final class ContainerGenerator extends ClassGenerator {
    /** Any other method may change the container, at once or through what it returns. */
    private static final Pattern READS = Pattern.compile(
            "get(OrDefault|First|Last)?|size|length|isEmpty|empty|contains\\w*|(lastI|i)ndexOf"
                    + "|peek\\w*|element(At)?|(first|last|floor|ceiling|lower|higher)(Key|Entry|Element)?|comparator|toArray|forEach"
                    + "|stream|spliterator|cardinality|(next|previous)(Set|Clear)Bit|intersects|toLongArray|equals|hashCode|toString");

    private static final Set<Class<?>> UNORDERED =
            Set.of(ConcurrentHashMap.class, IdentityHashMap.class, WeakHashMap.class, Hashtable.class);
    private static final Type FLAG = Type.getType(ChangeFlag.class);
    private static final Type ENTRIES = Type.getType(OrderedMap.class);
    private static final int HIDDEN = Opcodes.ACC_PRIVATE | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC;

    private final Class<?> container;
    private final boolean forwards;

    ContainerGenerator(String binaryName, Class<?> container) {
        super(binaryName, container, Watched.class);
        this.container = container;
        forwards = UNORDERED.contains(container);
    }

    @Override
    void writeMembers() {
        writer.visitField(HIDDEN, "$flag", FLAG.getDescriptor(), null, null);
        method(Opcodes.ACC_PUBLIC, "changeFlag", Type.getMethodDescriptor(FLAG), code -> {
            code.loadThis();
            code.getField(self, "$flag", FLAG);
        });
        method(Opcodes.ACC_PUBLIC, "attachChangeFlag", Type.getMethodDescriptor(Type.VOID_TYPE, FLAG), code -> {
            code.loadThis();
            code.loadArgs();
            code.putField(self, "$flag", FLAG);
        });
        method(Opcodes.ACC_PRIVATE, "writeReplace", "()Ljava/lang/Object;", this::plainCopy);
        if (forwards) {
            writer.visitField(HIDDEN, "$entries", ENTRIES.getDescriptor(), null, null);
            writeSerialization();
        }
        Arrays.stream(container.getConstructors()).forEach(this::writeConstructor);
        overridable(container).forEach(this::writeOverride);
    }

    private void writeConstructor(Constructor<?> constructor) {
        String descriptor = Type.getConstructorDescriptor(constructor);
        method(Opcodes.ACC_PUBLIC, "<init>", descriptor, code -> {
            code.loadThis();
            if (!forwards) {
                code.loadArgs();
                code.visitMethodInsn(Opcodes.INVOKESPECIAL, base.getInternalName(), "<init>", descriptor, false);
                return;
            }
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, base.getInternalName(), "<init>", "()V", false);
            createEntries(code);
            if (descriptor.equals("(Ljava/util/Map;)V")) {
                loadEntries(code);
                code.loadArgs();
                code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, ENTRIES.getInternalName(), "putAll", descriptor, false);
            }
        });
    }

    private void writeOverride(Method method) {
        boolean reads = READS.matcher(method.getName()).matches();
        if (reads && !forwards) {
            return;
        }
        int access = Opcodes.ACC_PUBLIC | (forwards ? Opcodes.ACC_SYNCHRONIZED : 0);
        method(access, method.getName(), Type.getMethodDescriptor(method), code -> {
            if (!reads) {
                code.loadThis();
                code.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        Type.getInternalName(Barrier.class),
                        "beforeStore",
                        Type.getMethodDescriptor(Type.VOID_TYPE, Type.getType(Watched.class)),
                        false);
            }
            if (!forwards) {
                code.loadThis();
                forward(code, Opcodes.INVOKESPECIAL, base, method);
            } else if (method.getName().equals("clone")) {
                code.newInstance(self);
                code.dup();
                code.loadThis();
                code.visitMethodInsn(
                        Opcodes.INVOKESPECIAL, self.getInternalName(), "<init>", "(Ljava/util/Map;)V", false);
            } else if (isInOrderedMap(method)) {
                loadEntries(code);
                forward(code, Opcodes.INVOKEVIRTUAL, ENTRIES, method);
            } else {
                // The remaining methods, such as the parallel searches, only read.
                plainCopy(code);
                code.checkCast(base);
                forward(code, Opcodes.INVOKEVIRTUAL, base, method);
            }
        });
    }

    private static boolean isInOrderedMap(Method method) {
        return Arrays.stream(OrderedMap.class.getMethods())
                .anyMatch(each -> each.getName().equals(method.getName())
                        && Type.getType(each).equals(Type.getType(method)));
    }

    private void writeSerialization() {
        String write = "(Ljava/io/ObjectOutputStream;)V";
        String read = "(Ljava/io/ObjectInputStream;)V";
        method(Opcodes.ACC_PRIVATE, "writeObject", write, code -> {
            loadEntries(code);
            code.loadArgs();
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, ENTRIES.getInternalName(), "writeObject", write, false);
        });
        method(Opcodes.ACC_PRIVATE, "readObject", read, code -> {
            createEntries(code);
            loadEntries(code);
            code.loadArgs();
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, ENTRIES.getInternalName(), "readObject", read, false);
        });
        // What plain Java has written is in the JDK's own table.
        String filler = "Ljava/util/function/BiConsumer;";
        method(Opcodes.ACC_PRIVATE, "readObjectNoData", "()V", code -> {
            createEntries(code);
            code.loadThis();
            loadEntries(code);
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, ENTRIES.getInternalName(), "filler", "()" + filler, false);
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, base.getInternalName(), "forEach", "(" + filler + ")V", false);
        });
    }

    private void createEntries(GeneratorAdapter code) {
        code.loadThis();
        code.newInstance(ENTRIES);
        code.dup();
        code.loadThis();
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, ENTRIES.getInternalName(), "<init>", "(Ljava/util/Map;)V", false);
        code.putField(self, "$entries", ENTRIES);
    }

    private void loadEntries(GeneratorAdapter code) {
        code.loadThis();
        code.getField(self, "$entries", ENTRIES);
    }

    private void plainCopy(GeneratorAdapter code) {
        code.loadThis();
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                Type.getInternalName(WatchedContainers.class),
                "plainCopy",
                "(Ljava/lang/Object;)Ljava/lang/Object;",
                false);
    }
}
