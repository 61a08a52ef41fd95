package dev.fermata.runtime.script.weave;

import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Reads a class file as a tree, lets weavers change that, and writes it again. */
public final class ClassFiles {
    private ClassFiles() {}

    /** The weaver keeps the stack map frames right. Stack and local sizes are worked out here. */
    public static byte[] rewrite(byte[] classFile, Consumer<ClassNode> weaver) {
        ClassNode type = new ClassNode(Opcodes.ASM9);
        new ClassReader(classFile).accept(type, ClassReader.EXPAND_FRAMES);
        weaver.accept(type);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }
}
