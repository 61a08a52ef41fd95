package dev.fermata.runtime.script.compile;

import java.util.HashMap;
import java.util.Map;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Reads from bytecode which constant texts a class's fields start with, so that no constructor has to run. */
final class TextDefaults {
    private TextDefaults() {}

    /** Returns the texts by field name. A field that is last given anything but a constant is left out. */
    static Map<String, String> of(Class<?> type, ScriptBuild build) {
        byte[] code = build.woven().plainScript(type.getName());
        if (code == null) {
            return new HashMap<>();
        }
        Map<String, String> texts = of(type.getSuperclass(), build);
        ClassNode parsed = new ClassNode();
        new ClassReader(code).accept(parsed, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        for (MethodNode method : parsed.methods) {
            if (method.name.equals("<init>") && method.desc.equals("()V")) {
                method.instructions.forEach(instruction -> note(instruction, texts));
            }
        }
        return texts;
    }

    private static void note(AbstractInsnNode instruction, Map<String, String> texts) {
        if (instruction instanceof FieldInsnNode field && field.getOpcode() == Opcodes.PUTFIELD) {
            if (field.getPrevious() instanceof LdcInsnNode constant && constant.cst instanceof String text) {
                texts.put(field.name, text);
            } else {
                texts.remove(field.name);
            }
        }
    }
}
