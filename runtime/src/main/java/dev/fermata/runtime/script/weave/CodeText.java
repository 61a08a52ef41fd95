package dev.fermata.runtime.script.weave;

import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Describes what methods do, apart from their lines and from the numbers that the compiler gives unnamed code. */
final class CodeText {
    private static final Pattern NUMBERS = Pattern.compile("(\\$(Lambda|bridge)?)\\d+");

    private CodeText() {}

    static String of(Stream<MethodNode> methods) {
        return methods.flatMap(method -> Arrays.stream(method.instructions.toArray()))
                .filter(instruction -> instruction.getOpcode() >= 0)
                .map(instruction -> instruction.getOpcode() + " " + operandsOf(instruction))
                .collect(Collectors.joining("\n"));
    }

    private static String operandsOf(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            return withoutNumbers(call.owner + "." + call.name + call.desc);
        }
        if (instruction instanceof FieldInsnNode field) {
            return withoutNumbers(field.owner + "." + field.name);
        }
        if (instruction instanceof TypeInsnNode type) {
            return withoutNumbers(type.desc);
        }
        if (instruction instanceof InvokeDynamicInsnNode site) {
            return Arrays.toString(site.bsmArgs);
        }
        if (instruction instanceof LdcInsnNode constant) {
            return String.valueOf(constant.cst);
        }
        if (instruction instanceof IntInsnNode number) {
            return String.valueOf(number.operand);
        }
        return instruction instanceof VarInsnNode variable ? String.valueOf(variable.var) : "";
    }

    private static String withoutNumbers(String name) {
        return NUMBERS.matcher(name).replaceAll("$1");
    }
}
