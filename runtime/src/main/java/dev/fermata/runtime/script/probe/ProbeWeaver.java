package dev.fermata.runtime.script.probe;

import java.nio.file.Path;
import java.util.Collections;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Weaves a probe into each line of one source file's classes. */
public final class ProbeWeaver {
    private final Path file;
    private final String flags;
    private final NavigableSet<Integer> lines = new TreeSet<>();

    /** The number tells this file from the others of its build. */
    public ProbeWeaver(Path file, int number) {
        this.file = file;
        flags = "fermata$lines$" + number;
    }

    public void weave(ClassNode type) {
        for (MethodNode method : type.methods) {
            // What the compiler adds by itself has the number of some line that doesn't run then.
            if ((type.access & Opcodes.ACC_SYNTHETIC) == 0 && (method.access & Opcodes.ACC_BRIDGE) == 0) {
                lines.addAll(new MethodProbes(type.name, method, file, flags).weave());
            }
        }
    }

    /** Call this once all the file's classes are woven. */
    public ProbedFile result(String text) {
        return new ProbedFile(text, Collections.unmodifiableNavigableSet(lines), flags);
    }

    /** The class that {@link ProbedFile#flags} names. */
    public byte[] flagsClass() {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, flags, null, "java/lang/Object", null);
        Stream.concat(Stream.of(ProbedFile.METHOD_END, ProbedFile.AFTER_WAIT), lines.stream())
                .forEach(line -> writer.visitField(
                        Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, ProbedFile.flagOf(line), "Z", null, null));
        return writer.toByteArray();
    }
}
