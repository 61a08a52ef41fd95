package dev.fermata.runtime.script.probe;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Game;
import dev.fermata.api.routine.Wait;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Puts {@code if (flag) probe(locals)} before each line of one method, before each return, and after each wait. */
final class MethodProbes {
    /** A call takes 255 slots at most, and a double takes two. */
    private static final int MOST_LOCALS = 100;

    private static final Handle LINK = new Handle(
            Opcodes.H_INVOKESTATIC,
            Type.getInternalName(Probes.class),
            "link",
            MethodType.methodType(
                            CallSite.class,
                            MethodHandles.Lookup.class,
                            String.class,
                            MethodType.class,
                            String.class,
                            int.class,
                            String.class)
                    .toMethodDescriptorString(),
            false);

    private final MethodNode method;
    private final Path file;
    private final String flags;

    /** It follows the types on the stack and in the locals, which the frame after each probe must state. */
    private final AnalyzerAdapter types;

    private final Map<Label, LabelNode> passed = new HashMap<>();

    MethodProbes(String owner, MethodNode method, Path file, String flags) {
        this.method = method;
        this.file = file;
        this.flags = flags;
        types = new AnalyzerAdapter(owner, method.access, method.name, method.desc, null);
    }

    /** Gives the lines that got a probe. */
    Set<Integer> weave() {
        // A frame names an object under construction by a label on its NEW.
        Arrays.stream(method.instructions.toArray())
                .filter(each -> each.getOpcode() == Opcodes.NEW)
                .forEach(each -> method.instructions.insertBefore(each, new LabelNode()));
        Set<Integer> lines = new HashSet<>();
        int due = 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LabelNode label) {
                passed.put(label.getLabel(), label);
            } else if (instruction instanceof LineNumberNode number) {
                due = number.line;
            } else if (due != 0 && instruction.getOpcode() >= 0 && types.stack != null) {
                // A long statement comes back to its first line with values on the stack. That is no new visit.
                boolean visit = lines.add(due) || types.stack.isEmpty();
                if (visit && instruction.getOpcode() == Opcodes.NEW) {
                    // Nothing may come between a NEW and its label.
                    instruction.accept(types);
                    method.instructions.insert(instruction, probe(due));
                    due = 0;
                    continue;
                } else if (visit) {
                    method.instructions.insertBefore(instruction, probe(due));
                }
                due = 0;
            }
            if (instruction.getOpcode() >= Opcodes.IRETURN
                    && instruction.getOpcode() <= Opcodes.RETURN
                    && types.stack != null) {
                method.instructions.insertBefore(instruction, probe(ProbedFile.METHOD_END));
            }
            instruction.accept(types);
            if (instruction instanceof MethodInsnNode call && types.stack != null && waits(call)) {
                // The next instruction may have a stack map frame already, and can't have two.
                method.instructions.insert(instruction, new InsnNode(Opcodes.NOP));
                method.instructions.insert(instruction, probe(ProbedFile.AFTER_WAIT));
            }
        }
        return lines;
    }

    private static boolean waits(MethodInsnNode call) {
        return call.owner.equals(Type.getInternalName(Wait.class))
                || (call.owner.equals(Type.getInternalName(Game.class)) && call.name.equals("start"));
    }

    private InsnList probe(int line) {
        List<LocalVariableNode> locals =
                Objects.requireNonNullElse(method.localVariables, List.<LocalVariableNode>of()).stream()
                        .filter(local -> line > ProbedFile.METHOD_END && hasValue(local))
                        .sorted(Comparator.comparingInt(local -> local.index))
                        .limit(MOST_LOCALS)
                        .toList();
        LabelNode skip = new LabelNode();
        InsnList probe = new InsnList();
        probe.add(new FieldInsnNode(Opcodes.GETSTATIC, flags, ProbedFile.flagOf(line), "Z"));
        probe.add(new JumpInsnNode(Opcodes.IFEQ, skip));
        locals.forEach(local -> probe.add(new VarInsnNode(erased(local).getOpcode(Opcodes.ILOAD), local.index)));
        probe.add(new InvokeDynamicInsnNode(
                "reached",
                Type.getMethodDescriptor(
                        Type.VOID_TYPE,
                        locals.stream().map(MethodProbes::erased).toArray(Type[]::new)),
                LINK,
                file.toString(),
                line,
                locals.stream().map(local -> local.name).collect(Collectors.joining(" "))));
        probe.add(skip);
        Object[] localTypes = forFrame(types.locals);
        Object[] stackTypes = forFrame(types.stack);
        probe.add(new FrameNode(Opcodes.F_NEW, localTypes.length, localTypes, stackTypes.length, stackTypes));
        return probe;
    }

    private boolean hasValue(LocalVariableNode local) {
        return passed.containsKey(local.start.getLabel())
                && !passed.containsKey(local.end.getLabel())
                && local.index < types.locals.size()
                && !List.of(Opcodes.TOP, Opcodes.UNINITIALIZED_THIS).contains(types.locals.get(local.index));
    }

    private static Type erased(LocalVariableNode local) {
        Type type = Type.getType(local.desc);
        return type.getSort() < Type.ARRAY ? type : Type.getType(Object.class);
    }

    /** The analyser gives a long or a double two places, and a frame one. */
    private Object[] forFrame(List<Object> slots) {
        List<Object> entries = new ArrayList<>();
        int next = 0;
        while (next < slots.size()) {
            Object slot = slots.get(next);
            entries.add(slot instanceof Label label ? requireNonNull(passed.get(label)) : slot);
            next += Opcodes.LONG.equals(slot) || Opcodes.DOUBLE.equals(slot) ? 2 : 1;
        }
        return entries.toArray();
    }
}
