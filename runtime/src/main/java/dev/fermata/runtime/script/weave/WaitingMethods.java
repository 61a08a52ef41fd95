package dev.fermata.runtime.script.weave;

import dev.fermata.api.routine.Routine;
import dev.fermata.api.routine.Wait;
import dev.fermata.runtime.script.routine.Waits;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Finds the methods of a project that can reach a wait. A call is taken to reach any method of its name and type. */
final class WaitingMethods {
    private static final Set<String> WAITS =
            Set.of(Type.getInternalName(Wait.class), Type.getInternalName(Waits.class));

    private final ClassHierarchy hierarchy;
    private final Set<String> signatures = new HashSet<>();

    /** Each is an owner, a dot and a signature. */
    private final Set<String> methods = new HashSet<>();

    WaitingMethods(List<ClassNode> classes, ClassHierarchy hierarchy) {
        this.hierarchy = hierarchy;
        for (int known = -1; known != methods.size(); ) {
            known = methods.size();
            for (ClassNode type : classes) {
                for (MethodNode method : type.methods) {
                    if (!method.name.startsWith("<")
                            && !contains(type, method)
                            && Arrays.stream(method.instructions.toArray()).anyMatch(this::mayWait)) {
                        methods.add(type.name + "." + method.name + method.desc);
                        signatures.add(method.name + method.desc);
                    }
                }
            }
        }
    }

    boolean contains(ClassNode type, MethodNode method) {
        return methods.contains(type.name + "." + method.name + method.desc);
    }

    /** A routine that cancels itself unwinds as if it waited. */
    boolean mayWait(AbstractInsnNode instruction) {
        if (!(instruction instanceof MethodInsnNode call)) {
            return false;
        }
        if (WAITS.contains(call.owner)
                || (call.owner.equals(Type.getInternalName(Routine.class)) && call.name.equals("cancel"))) {
            return true;
        }
        if (call.name.startsWith("$bridge") || call.name.startsWith("lambda$")) {
            return methods.contains(call.owner + "." + call.name + call.desc);
        }
        return signatures.contains(call.name + call.desc)
                && hierarchy
                        .provided(call.owner)
                        .filter(type ->
                                call.getOpcode() == Opcodes.INVOKESTATIC || Modifier.isFinal(type.getModifiers()))
                        .isEmpty();
    }
}
