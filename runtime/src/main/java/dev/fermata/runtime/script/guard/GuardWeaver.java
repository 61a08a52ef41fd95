package dev.fermata.runtime.script.guard;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Weaves the calls of {@link Guards} into a method. It adds no branch, so the stack map frames stay as they are. */
public final class GuardWeaver extends MethodVisitor {
    private static final String GUARDS = Type.getInternalName(Guards.class);

    private final Set<Label> visitedLabels = new HashSet<>();

    /** The engine calls the accessors that weaving has added outside any script, where nothing would catch an alarm. */
    private final boolean accessor;

    private GuardWeaver(MethodVisitor next, int access) {
        super(Opcodes.ASM9, next);
        accessor = access == (Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC);
    }

    public static byte[] weave(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        ClassVisitor weaver = new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(
                    int access,
                    String name,
                    String descriptor,
                    @Nullable String signature,
                    String @Nullable [] exceptions) {
                return new GuardWeaver(super.visitMethod(access, name, descriptor, signature, exceptions), access);
            }
        };
        new ClassReader(classFile).accept(weaver, 0);
        return writer.toByteArray();
    }

    @Override
    public void visitCode() {
        super.visitCode();
        if (!accessor) {
            check();
        }
    }

    @Override
    public void visitLabel(Label label) {
        visitedLabels.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label label) {
        if (visitedLabels.contains(label)) {
            check();
        }
        super.visitJumpInsn(opcode, label);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        replacement(owner, name)
                .ifPresentOrElse(
                        exit -> super.visitMethodInsn(
                                Opcodes.INVOKESTATIC, GUARDS, exit.getName(), exit.getDesc(), false),
                        () -> super.visitMethodInsn(opcode, owner, name, descriptor, isInterface));
    }

    private void check() {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, GUARDS, "check", "()V", false);
    }

    private static Optional<Handle> replacement(String owner, String name) {
        Optional<String> descriptor = switch (owner + "." + name) {
            case "java/lang/System.exit" -> Optional.of("(I)V");
            case "java/lang/Runtime.exit", "java/lang/Runtime.halt" -> Optional.of("(Ljava/lang/Runtime;I)V");
            default -> Optional.empty();
        };
        return descriptor.map(each -> new Handle(Opcodes.H_INVOKESTATIC, GUARDS, "exit", each, false));
    }
}
