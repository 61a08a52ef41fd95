package dev.fermata.runtime.script.weave;

import java.util.function.Consumer;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;

/** Reads a class file as a tree, lets a weaver change that, and writes it again. */
public final class ClassFiles {
    private ClassFiles() {}

    /** The weaver keeps the stack map frames right. Stack and local sizes are worked out here. */
    public static byte[] rewrite(byte[] classFile, Consumer<ClassNode> weaver) {
        ClassNode type = read(classFile);
        weaver.accept(type);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    static ClassNode read(byte[] classFile) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, ClassReader.EXPAND_FRAMES);
        return type;
    }
}
