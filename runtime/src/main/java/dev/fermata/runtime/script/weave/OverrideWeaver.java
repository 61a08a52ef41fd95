package dev.fermata.runtime.script.weave;

import dev.fermata.runtime.script.track.Barrier;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AnalyzerAdapter;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/** Lets a subclass of a JDK container be read and filled without its overrides, which might count, refuse or evict. */
final class OverrideWeaver {
    private OverrideWeaver() {}

    static void weave(ClassNode type, ClassHierarchy hierarchy) {
        Class<?> base = hierarchy.providedBase(type.superName);
        if (Modifier.isAbstract(base.getModifiers())
                || base == Object.class
                || Code.has(type.access, Opcodes.ACC_INTERFACE)) {
            return;
        }
        Set<String> inherited = Stream.concat(
                        Arrays.stream(base.getMethods()),
                        Stream.<Class<?>>iterate(base, level -> level != Object.class, Class::getSuperclass)
                                .flatMap(level -> Arrays.stream(level.getDeclaredMethods())))
                .filter(OverrideWeaver::isOverridable)
                .map(method -> method.getName() + Type.getMethodDescriptor(method))
                .collect(Collectors.toSet());
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0 && inherited.contains(method.name + method.desc)) {
                method.instructions.insert(prologue(type, method));
            }
        }
    }

    private static boolean isOverridable(Method method) {
        return Code.has(method.getModifiers(), Modifier.PUBLIC | Modifier.PROTECTED)
                && !Code.has(method.getModifiers(), Modifier.STATIC | Modifier.ABSTRACT);
    }

    /** Its frame is followed by a NOP, since the method may begin with a frame of its own. */
    private static InsnList prologue(ClassNode type, MethodNode method) {
        MethodNode prologue = new MethodNode(method.access, method.name, method.desc, null, null);
        GeneratorAdapter code = new GeneratorAdapter(prologue, method.access, method.name, method.desc);
        code.loadThis();
        Code.callStatic(code, Barrier.class, "isBypassed", boolean.class, Object.class);
        Label original = code.newLabel();
        code.ifZCmp(GeneratorAdapter.EQ, original);
        code.loadThis();
        code.loadArgs();
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, method.name, method.desc, false);
        code.returnValue();
        code.mark(original);
        Object[] locals = new AnalyzerAdapter(type.name, method.access, method.name, method.desc, null)
                .locals.stream().filter(local -> !local.equals(Opcodes.TOP)).toArray();
        prologue.visitFrame(Opcodes.F_NEW, locals.length, locals, 0, new Object[0]);
        code.visitInsn(Opcodes.NOP);
        return prologue.instructions;
    }
}
