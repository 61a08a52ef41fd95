package dev.fermata.runtime.script.weave;

import dev.fermata.runtime.script.probe.Probes;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.IincInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Says whether a method can still read a local variable. A line probe's reads don't count. */
final class Liveness {
    private Liveness() {}

    static boolean isLive(MethodNode method, AbstractInsnNode from, int slot) {
        Set<AbstractInsnNode> seen = new HashSet<>();
        Deque<AbstractInsnNode> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            AbstractInsnNode instruction = open.pop();
            if (!seen.add(instruction)) {
                continue;
            }
            open.addAll(handlersOf(method, instruction));
            boolean uses = instruction instanceof VarInsnNode variable && variable.var == slot;
            if ((uses && instruction.getOpcode() < Opcodes.ISTORE && !feedsProbe(instruction))
                    || (instruction instanceof IincInsnNode increment && increment.var == slot)) {
                return true;
            }
            if (!uses || instruction.getOpcode() < Opcodes.ISTORE) {
                open.addAll(successorsOf(instruction));
            }
        }
        return false;
    }

    /** The starts of the handlers that guard an instruction. */
    static List<AbstractInsnNode> handlersOf(MethodNode method, AbstractInsnNode instruction) {
        int at = method.instructions.indexOf(instruction);
        return method.tryCatchBlocks.stream()
                .filter(block ->
                        method.instructions.indexOf(block.start) <= at && at < method.instructions.indexOf(block.end))
                .<AbstractInsnNode>map(block -> block.handler)
                .toList();
    }

    private static boolean feedsProbe(AbstractInsnNode load) {
        AbstractInsnNode next = load;
        while (next instanceof VarInsnNode) {
            next = next.getNext();
        }
        return next instanceof InvokeDynamicInsnNode call
                && call.bsm.getOwner().equals(Type.getInternalName(Probes.class));
    }

    private static List<AbstractInsnNode> successorsOf(AbstractInsnNode instruction) {
        List<AbstractInsnNode> successors = new ArrayList<>();
        int opcode = instruction.getOpcode();
        if (instruction instanceof JumpInsnNode jump) {
            successors.add(jump.label);
        } else if (instruction instanceof TableSwitchInsnNode table) {
            successors.addAll(table.labels);
            successors.add(table.dflt);
        } else if (instruction instanceof LookupSwitchInsnNode lookup) {
            successors.addAll(lookup.labels);
            successors.add(lookup.dflt);
        }
        boolean leaves = opcode == Opcodes.GOTO
                || opcode == Opcodes.ATHROW
                || (opcode >= Opcodes.TABLESWITCH && opcode <= Opcodes.RETURN);
        if (!leaves && instruction.getNext() != null) {
            successors.add(instruction.getNext());
        }
        return successors;
    }
}
