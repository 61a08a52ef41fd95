package dev.fermata.runtime.script.weave;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * A call that may wait, with what its method must save there.
 *
 * @param stack the types on the operand stack, the call's own operands last
 * @param locals those that must come back when the method goes on
 */
record WaitingCall(MethodInsnNode call, int line, List<Type> stack, List<Local> locals) {
    /** The type of a value that can only be null, and so isn't saved. */
    static final Type NULL = Type.getObjectType("null");

    /** The JDK's single-use objects can't be rewound, so they are dropped once the method has no more use for them. */
    private static final Pattern SINGLE_USE =
            Pattern.compile("Ljava/(io/|nio/|util/(stream/|regex/Matcher|Scanner|StringTokenizer|StringJoiner)).*");

    /** The name is empty for the compiler's own temporaries. */
    record Local(int slot, String name, Type type) {}

    /** The method's stack map frames must be right. Calls under a lock or amid a construction are left out. */
    static List<WaitingCall> allIn(ClassNode owner, MethodNode method, Predicate<AbstractInsnNode> mayWait) {
        AnalyzerAdapter types = new AnalyzerAdapter(owner.name, method.access, method.name, method.desc, null);
        List<WaitingCall> calls = new ArrayList<>();
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions) {
            line = instruction instanceof LineNumberNode number ? number.line : line;
            if (mayWait.test(instruction)
                    && types.stack != null
                    && Stream.concat(types.stack.stream(), types.locals.stream())
                            .noneMatch(Label.class::isInstance)
                    && !isLocked(method, instruction)) {
                List<Type> stack = types.stack.stream()
                        .filter(each -> !each.equals(Opcodes.TOP))
                        .map(WaitingCall::typeOf)
                        .toList();
                calls.add(new WaitingCall(
                        (MethodInsnNode) instruction, line, stack, localsAt(method, instruction, types.locals)));
            }
            instruction.accept(types);
        }
        return calls;
    }

    /** How many values lie on the stack below the call's arguments, its receiver among them. */
    int keptOperands() {
        return stack.size() - Type.getArgumentCount(call.desc);
    }

    private static List<Local> localsAt(MethodNode method, AbstractInsnNode call, List<Object> slots) {
        List<Local> locals = new ArrayList<>();
        for (int slot = 0; slot < slots.size(); slot++) {
            if (slots.get(slot).equals(Opcodes.TOP)) {
                continue;
            }
            Optional<LocalVariableNode> declared = Code.variableAt(method, slot, call);
            if (declared.isPresent()) {
                boolean dropped =
                        SINGLE_USE.matcher(declared.get().desc).matches() && !Liveness.isLive(method, call, slot);
                locals.add(new Local(slot, declared.get().name, dropped ? NULL : Type.getType(declared.get().desc)));
            } else if (Liveness.isLive(method, call, slot)) {
                locals.add(new Local(slot, "", typeOf(slots.get(slot))));
            }
        }
        // The receiver is passed again when the method is called again.
        return Code.has(method.access, Opcodes.ACC_STATIC)
                ? locals
                : locals.stream().filter(local -> local.slot() != 0).toList();
    }

    /** The compiler guards a synchronized block with a handler that stores the exception and then unlocks. */
    private static boolean isLocked(MethodNode method, AbstractInsnNode call) {
        return Liveness.handlersOf(method, call).stream()
                .anyMatch(handler -> Stream.iterate(handler, Objects::nonNull, Code::next)
                        .takeWhile(each -> each.getOpcode() != Opcodes.ATHROW
                                && !(each instanceof MethodInsnNode)
                                && each.getOpcode() != Opcodes.GOTO)
                        .anyMatch(each -> each.getOpcode() == Opcodes.MONITOREXIT));
    }

    private static Type typeOf(Object verified) {
        if (verified instanceof String name) {
            return Type.getObjectType(name);
        }
        return Map.of(
                        Opcodes.INTEGER,
                        Type.INT_TYPE,
                        Opcodes.FLOAT,
                        Type.FLOAT_TYPE,
                        Opcodes.LONG,
                        Type.LONG_TYPE,
                        Opcodes.DOUBLE,
                        Type.DOUBLE_TYPE)
                .getOrDefault(verified, NULL);
    }
}
