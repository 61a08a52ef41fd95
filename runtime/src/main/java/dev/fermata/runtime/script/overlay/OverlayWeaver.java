package dev.fermata.runtime.script.overlay;

import java.io.File;
import java.io.PrintStream;
import java.net.URL;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Has each of the {@link OutsideCalls} consult the class loader's {@link Overlay} first. It adds no branch. */
public final class OverlayWeaver {
    private static final String HOOKS = Type.getInternalName(OverlayHooks.class);
    private static final Type STRING = Type.getType(String.class);
    private static final Type CLASS = Type.getType(Class.class);
    private static final Type PRINT_STREAM = Type.getType(PrintStream.class);
    private static final Set<Type> FILES = Set.of(Type.getType(File.class), Type.getType(Path.class));

    private final Type caller;
    private final MethodNode method;

    private OverlayWeaver(ClassNode type, MethodNode method) {
        caller = Type.getObjectType(type.name);
        this.method = method;
    }

    public static void weave(ClassNode type) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof MethodInsnNode call && call.owner.matches("(javax?|com/sun)/.*")) {
                    method.instructions.insertBefore(call, new OverlayWeaver(type, method).before(call));
                }
            }
        }
    }

    private InsnList before(MethodInsnNode call) {
        InsnList code = new InsnList();
        OutsideCalls.refusal(call).ifPresent(reason -> {
            code.add(new LdcInsnNode(reason));
            callHook(code, "refuse", STRING, Type.VOID_TYPE);
        });
        if (OutsideCalls.opensUrl(call)) {
            callHook(code, "open", Type.getType(URL.class), Type.getType(URL.class));
        }
        if (call.owner.equals(PRINT_STREAM.getInternalName()) && call.getOpcode() == Opcodes.INVOKEVIRTUAL) {
            silence(code, call);
        }
        List<OutsideCalls.Use> uses = OutsideCalls.uses(call);
        if (!uses.isEmpty()) {
            redirectFiles(code, call, uses.iterator());
        }
        return code;
    }

    private void redirectFiles(InsnList code, MethodInsnNode call, Iterator<OutsideCalls.Use> uses) {
        boolean constructs = call.name.equals("<init>");
        replaceOperands(code, call, (operand, index) -> {
            if (uses.hasNext() && (FILES.contains(operand) || (constructs && index == 0 && operand.equals(STRING)))) {
                callHook(code, uses.next().name().toLowerCase(Locale.ROOT), operand, operand);
            }
        });
    }

    private void silence(InsnList code, MethodInsnNode call) {
        replaceOperands(code, call, (operand, index) -> {
            if (index == 0) {
                code.add(new MethodInsnNode(
                        Opcodes.INVOKESTATIC, HOOKS, "print", Type.getMethodDescriptor(PRINT_STREAM, PRINT_STREAM)));
            }
        });
    }

    /** Stores a call's operands in spare locals, and pushes them again. After each, the hook may add code that replaces it. */
    private void replaceOperands(InsnList code, MethodInsnNode call, ObjIntConsumer<Type> hook) {
        List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
        if (call.getOpcode() != Opcodes.INVOKESTATIC && call.getOpcode() != Opcodes.INVOKESPECIAL) {
            operands.add(0, Type.getObjectType(call.owner));
        }
        for (int i = operands.size() - 1; i >= 0; i--) {
            code.add(new VarInsnNode(operands.get(i).getOpcode(Opcodes.ISTORE), method.maxLocals + 2 * i));
        }
        for (int i = 0; i < operands.size(); i++) {
            code.add(new VarInsnNode(operands.get(i).getOpcode(Opcodes.ILOAD), method.maxLocals + 2 * i));
            hook.accept(operands.get(i), i);
        }
    }

    private void callHook(InsnList code, String name, Type argument, Type result) {
        code.add(new LdcInsnNode(caller));
        code.add(new MethodInsnNode(
                Opcodes.INVOKESTATIC, HOOKS, name, Type.getMethodDescriptor(result, argument, CLASS)));
    }
}
