package dev.fermata.runtime.script.weave;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.script.routine.Continuation;
import dev.fermata.runtime.script.routine.WaitSites;
import dev.fermata.runtime.world.heap.WaitSite;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Turns a method that can wait into a state machine. After each call that may wait, it saves its variables and returns
 * if the routine is suspending. When it is called again, it restores them and jumps back to that call.
 */
final class RoutineWeaver {
    private static final String CONTINUATION = Type.getInternalName(Continuation.class);

    /** A value that is saved, and the local that it is in. */
    private record Saved(int slot, Type type, String name) {}

    private final Type owner;
    private final MethodNode method;
    private final String methodName;
    private final String file;
    private final WaitSites sites;

    /** The local that holds the continuation. The operand stack is spilled into those after it. */
    private final int continuation;

    /** The name is one that outlasts a reload. */
    RoutineWeaver(ClassNode type, MethodNode method, String methodName, WaitSites sites) {
        owner = Type.getObjectType(type.name);
        this.method = method;
        this.methodName = methodName;
        file = requireNonNullElse(type.sourceFile, "");
        this.sites = sites;
        continuation = method.maxLocals;
    }

    /**
     * An object under construction can't be saved, so where a constructor's arguments may wait, the object is made after
     * them. Gives whether anything was moved, which outdates the stack map frames.
     */
    static boolean deferConstructions(MethodNode method, Predicate<AbstractInsnNode> mayWait) {
        Deque<TypeInsnNode> open = new ArrayDeque<>();
        Set<TypeInsnNode> deferred = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.NEW) {
                open.push((TypeInsnNode) instruction);
            } else if (mayWait.test(instruction)) {
                deferred.addAll(open);
            } else if (instruction instanceof MethodInsnNode call && call.name.equals("<init>") && !open.isEmpty()) {
                TypeInsnNode creation = open.pop();
                if (deferred.contains(creation)) {
                    defer(method, creation, call);
                }
            }
        }
        return !deferred.isEmpty();
    }

    private static void defer(MethodNode method, TypeInsnNode creation, MethodInsnNode constructor) {
        AbstractInsnNode copy = creation;
        while (copy.getOpcode() != Opcodes.DUP) {
            copy = copy.getNext();
        }
        method.instructions.remove(copy);
        method.instructions.remove(creation);
        method.instructions.insertBefore(constructor, Code.of(code -> {
            Code.spill(code, Code.operandsOf(constructor), method.maxLocals);
            code.newInstance(Type.getObjectType(creation.desc));
            code.dup();
            Code.reload(code, Code.operandsOf(constructor), method.maxLocals);
        }));
    }

    /**
     * The stack map frames must be computed anew afterwards. A method whose only waits are under a lock has no calls. It
     * is still woven, so that the method which it overrides doesn't take a call of it for its own.
     */
    void weave(List<WaitingCall> calls) {
        // Numbers in generated names change with edits elsewhere in the file.
        String names = calls.stream()
                .map(each -> each.call().name.replaceAll("\\d+$", ""))
                .collect(Collectors.joining(" "));
        LabelNode[] restores = new LabelNode[calls.size()];
        for (int index = 0; index < calls.size(); index++) {
            WaitingCall call = calls.get(index);
            List<Saved> saved = savedAt(call);
            sites.add(new WaitSite(
                    methodName,
                    index,
                    names,
                    file,
                    call.line(),
                    saved.stream()
                            .map(each -> new WaitSite.Variable(
                                    each.name(), each.type().getDescriptor()))
                            .toList()));
            restores[index] = weave(call, WaitSites.key(methodName, index), saved);
        }
        InsnList entry = Code.of(code -> {
            if (Code.has(method.access, Opcodes.ACC_STATIC)) {
                code.push(owner);
            } else {
                code.visitVarInsn(Opcodes.ALOAD, 0);
            }
            code.push(method.name + method.desc);
            Code.callStatic(code, Continuation.class, "enter", Continuation.class, Object.class, String.class);
            code.dup();
            code.visitVarInsn(Opcodes.ASTORE, continuation);
            code.push(methodName);
            Code.callStatic(code, Continuation.class, "resumeAt", int.class, Continuation.class, String.class);
        });
        LabelNode start = new LabelNode();
        entry.add(new LookupSwitchInsnNode(
                start, IntStream.range(0, restores.length).toArray(), restores));
        entry.add(start);
        method.instructions.insert(entry);
    }

    private List<Saved> savedAt(WaitingCall call) {
        List<Saved> saved = new ArrayList<>();
        int unnamed = 0;
        for (WaitingCall.Local local : call.locals()) {
            saved.add(new Saved(local.slot(), local.type(), local.name().isEmpty() ? "$" + unnamed++ : local.name()));
        }
        for (int i = 0; i < call.keptOperands(); i++) {
            saved.add(new Saved(spilled(i), call.stack().get(i), "$operand" + i));
        }
        return saved.stream()
                .filter(each -> !each.type().equals(WaitingCall.NULL))
                .toList();
    }

    /** Gives the label of the code that restores the method's state and jumps to the call. */
    private LabelNode weave(WaitingCall site, String key, List<Saved> saved) {
        MethodInsnNode call = site.call();
        LabelNode again = new LabelNode();
        method.instructions.insertBefore(call, Code.of(code -> Code.spill(code, site.stack(), spilled(0))));
        method.instructions.insertBefore(call, again);
        method.instructions.insertBefore(call, Code.of(code -> {
            code.visitVarInsn(Opcodes.ALOAD, continuation);
            if (call.getOpcode() == Opcodes.INVOKESTATIC) {
                code.push(Type.getObjectType(call.owner));
            } else {
                code.visitVarInsn(Opcodes.ALOAD, spilled(site.keptOperands() - 1));
            }
            code.push(call.name + call.desc);
            Code.callStatic(
                    code, Continuation.class, "expect", void.class, Continuation.class, Object.class, String.class);
            Code.reload(code, site.stack(), spilled(0));
        }));
        method.instructions.insert(call, Code.of(code -> suspendIfAsked(code, key, saved)));
        LabelNode restore = new LabelNode();
        method.instructions.add(restore);
        method.instructions.add(Code.of(code -> restore(code, site, saved)));
        method.instructions.add(new JumpInsnNode(Opcodes.GOTO, again));
        return restore;
    }

    private void suspendIfAsked(GeneratorAdapter code, String key, List<Saved> saved) {
        Label goOn = code.newLabel();
        code.visitVarInsn(Opcodes.ALOAD, continuation);
        Code.callStatic(code, Continuation.class, "isSuspending", boolean.class, Continuation.class);
        code.ifZCmp(GeneratorAdapter.EQ, goOn);
        code.visitVarInsn(Opcodes.ALOAD, continuation);
        code.push(key);
        Code.pack(
                code,
                saved.stream().map(Saved::type).toList(),
                i -> saved.get(i).slot());
        code.visitMethodInsn(
                Opcodes.INVOKEVIRTUAL,
                CONTINUATION,
                "saveFrame",
                Code.descriptor(void.class, String.class, Object[].class),
                false);
        Type result = Type.getReturnType(method.desc);
        Code.pushZero(code, result);
        code.visitInsn(result.getOpcode(Opcodes.IRETURN));
        code.mark(goOn);
    }

    /** The call's arguments come back as zeros, since the callee restores its own variables. */
    private void restore(GeneratorAdapter code, WaitingCall site, List<Saved> saved) {
        site.locals().stream()
                .filter(local -> local.type().equals(WaitingCall.NULL))
                .forEach(local -> storeZero(code, local.type(), local.slot()));
        for (int i = 0; i < site.stack().size(); i++) {
            storeZero(code, site.stack().get(i), spilled(i));
        }
        for (int i = 0; i < saved.size(); i++) {
            code.visitVarInsn(Opcodes.ALOAD, continuation);
            code.visitMethodInsn(
                    Opcodes.INVOKEVIRTUAL, CONTINUATION, "resumedValues", Code.descriptor(Object[].class), false);
            code.push(i);
            code.arrayLoad(Code.OBJECT);
            code.unbox(saved.get(i).type());
            code.visitVarInsn(
                    saved.get(i).type().getOpcode(Opcodes.ISTORE), saved.get(i).slot());
        }
    }

    private static void storeZero(GeneratorAdapter code, Type type, int slot) {
        Code.pushZero(code, type);
        code.visitVarInsn(type.getOpcode(Opcodes.ISTORE), slot);
    }

    private int spilled(int stackIndex) {
        return continuation + 1 + 2 * stackIndex;
    }
}
