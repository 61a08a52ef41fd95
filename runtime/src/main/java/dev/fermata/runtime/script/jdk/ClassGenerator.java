package dev.fermata.runtime.script.jdk;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** Writes a small class without branches, and defines it in this package. */
abstract class ClassGenerator {
    final ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
    final Type self;
    final Type base;

    ClassGenerator(String binaryName, Class<?> base, Class<?> implemented) {
        self = Type.getObjectType(binaryName.replace('.', '/'));
        this.base = Type.getType(base);
        writer.visit(
                Opcodes.V17,
                Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC,
                self.getInternalName(),
                null,
                this.base.getInternalName(),
                new String[] {Type.getInternalName(implemented)});
        int constant = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL;
        writer.visitField(constant, "serialVersionUID", "J", null, 1L);
    }

    abstract void writeMembers();

    final Class<?> define() {
        writeMembers();
        try {
            return MethodHandles.lookup().defineClass(writer.toByteArray());
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("can't define " + self, impossible);
        }
    }

    /** The body leaves the result on the stack. */
    final void method(int access, String name, String descriptor, Consumer<GeneratorAdapter> body) {
        GeneratorAdapter code = new GeneratorAdapter(
                writer.visitMethod(access, name, descriptor, null, null), access, name, descriptor);
        body.accept(code);
        code.returnValue();
        code.endMethod();
    }

    /** Calls a method with the arguments of the one being written, on the receiver that is on the stack. */
    static void forward(GeneratorAdapter code, int opcode, Type owner, Method method) {
        code.loadArgs();
        code.visitMethodInsn(
                opcode,
                owner.getInternalName(),
                method.getName(),
                Type.getMethodDescriptor(method),
                opcode == Opcodes.INVOKEINTERFACE);
    }

    /** The public instance methods that a subclass can override, each signature once. */
    static Collection<Method> overridable(Class<?> type) {
        Map<String, Method> bySignature = new TreeMap<>();
        for (Method method : type.getMethods()) {
            if ((method.getModifiers() & (Modifier.STATIC | Modifier.FINAL)) == 0
                    && method.getDeclaringClass() != Object.class) {
                bySignature.put(method.getName() + Type.getMethodDescriptor(method), method);
            }
        }
        return bySignature.values();
    }
}
