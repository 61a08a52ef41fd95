package dev.fermata.runtime.script.jdk;

import java.lang.reflect.Method;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Generates the subclass of {@link Derived} that implements one interface by forwarding each call to its result. */
final class DerivedGenerator extends ClassGenerator {
    /** Two threads may generate a class for one interface at the same time. */
    private static final AtomicInteger SERIAL = new AtomicInteger();

    private final Class<?> implemented;

    DerivedGenerator(Class<?> implemented) {
        super(
                Derived.class.getName() + "$" + implemented.getSimpleName() + SERIAL.incrementAndGet(),
                Derived.class,
                implemented);
        this.implemented = implemented;
    }

    Derived prototype() {
        try {
            return (Derived) define().getConstructor().newInstance();
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError("can't make a " + self, impossible);
        }
    }

    @Override
    void writeMembers() {
        method(Opcodes.ACC_PUBLIC, "<init>", "()V", code -> {
            code.loadThis();
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, base.getInternalName(), "<init>", "()V", false);
        });
        method(Opcodes.ACC_PROTECTED, "newWrapper", Type.getMethodDescriptor(base), code -> {
            code.newInstance(self);
            code.dup();
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, self.getInternalName(), "<init>", "()V", false);
        });
        for (Method method : overridable(implemented)) {
            if (!List.of("equals", "hashCode").contains(method.getName())) {
                method(Opcodes.ACC_PUBLIC, method.getName(), Type.getMethodDescriptor(method), code -> {
                    code.loadThis();
                    code.visitMethodInsn(
                            Opcodes.INVOKEVIRTUAL, base.getInternalName(), "result", "()Ljava/lang/Object;", false);
                    forward(code, Opcodes.INVOKEINTERFACE, Type.getType(implemented), method);
                });
            }
        }
    }
}
