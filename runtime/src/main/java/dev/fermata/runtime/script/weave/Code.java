package dev.fermata.runtime.script.weave;

import static java.util.Objects.requireNonNullElse;

import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Builds short runs of instructions. */
final class Code {
    static final Type OBJECT = Type.getType(Object.class);

    private Code() {}

    /** The adapter only generates; it doesn't renumber locals, so use {@code visitVarInsn} for those. */
    static InsnList of(Consumer<GeneratorAdapter> body) {
        MethodNode scratch = new MethodNode(Opcodes.ACC_STATIC, "scratch", "()V", null, null);
        body.accept(adapterOf(scratch));
        return scratch.instructions;
    }

    /** Adds a method without branches. The body leaves the result on the stack. */
    static MethodNode addMethod(
            ClassNode type, int access, String name, String descriptor, Consumer<GeneratorAdapter> body) {
        MethodNode method = new MethodNode(access, name, descriptor, null, null);
        GeneratorAdapter code = adapterOf(method);
        body.accept(code);
        code.returnValue();
        method.maxLocals = Type.getArgumentsAndReturnSizes(descriptor) >> 2;
        type.methods.add(method);
        return method;
    }

    static void callStatic(MethodVisitor code, Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        code.visitMethodInsn(
                Opcodes.INVOKESTATIC, Type.getInternalName(owner), name, descriptor(result, parameters), false);
    }

    static String descriptor(Class<?> result, Class<?>... parameters) {
        return MethodType.methodType(result, parameters).toMethodDescriptorString();
    }

    /** What a call takes from the stack, its receiver first. */
    static List<Type> operandsOf(MethodInsnNode call) {
        List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
        if (call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals("<init>")) {
            operands.add(0, Type.getObjectType(call.owner));
        }
        return operands;
    }

    /** Moves values from the stack into spare locals, two slots apart. */
    static void spill(GeneratorAdapter code, List<Type> values, int firstLocal) {
        for (int i = values.size() - 1; i >= 0; i--) {
            code.visitVarInsn(values.get(i).getOpcode(Opcodes.ISTORE), firstLocal + 2 * i);
        }
    }

    /** Pushes what {@link #spill} has moved. */
    static void reload(GeneratorAdapter code, List<Type> values, int firstLocal) {
        for (int i = 0; i < values.size(); i++) {
            code.visitVarInsn(values.get(i).getOpcode(Opcodes.ILOAD), firstLocal + 2 * i);
        }
    }

    /** Pushes an array of these locals, boxed. */
    static void pack(GeneratorAdapter code, List<Type> values, IntUnaryOperator localOf) {
        code.push(values.size());
        code.newArray(OBJECT);
        for (int i = 0; i < values.size(); i++) {
            code.dup();
            code.push(i);
            code.visitVarInsn(values.get(i).getOpcode(Opcodes.ILOAD), localOf.applyAsInt(i));
            code.valueOf(values.get(i));
            code.arrayStore(OBJECT);
        }
    }

    static void pushZero(GeneratorAdapter code, Type type) {
        switch (type.getSort()) {
            case Type.VOID -> {}
            case Type.LONG -> code.push(0L);
            case Type.FLOAT -> code.push(0f);
            case Type.DOUBLE -> code.push(0d);
            case Type.ARRAY, Type.OBJECT -> code.visitInsn(Opcodes.ACONST_NULL);
            default -> code.push(0);
        }
    }

    /** The next instruction that runs, past labels, line numbers and frames. */
    static @Nullable AbstractInsnNode next(AbstractInsnNode instruction) {
        AbstractInsnNode next = instruction.getNext();
        while (next != null && next.getOpcode() < 0) {
            next = next.getNext();
        }
        return next;
    }

    /** The declared variable in a slot at an instruction. The compiler's own temporaries have none. */
    static Optional<LocalVariableNode> variableAt(MethodNode method, int slot, AbstractInsnNode instruction) {
        int at = method.instructions.indexOf(instruction);
        return requireNonNullElse(method.localVariables, List.<LocalVariableNode>of()).stream()
                .filter(local -> local.index == slot
                        && method.instructions.indexOf(local.start) <= at
                        && at < method.instructions.indexOf(local.end))
                .findFirst();
    }

    static boolean has(int access, int flag) {
        return (access & flag) != 0;
    }

    static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }

    private static GeneratorAdapter adapterOf(MethodNode method) {
        return new GeneratorAdapter(Opcodes.ASM9, method, method.access, method.name, method.desc) {
            @Override
            public void visitVarInsn(int opcode, int slot) {
                method.visitVarInsn(opcode, slot);
            }
        };
    }
}
