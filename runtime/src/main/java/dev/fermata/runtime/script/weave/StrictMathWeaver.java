package dev.fermata.runtime.script.weave;

import java.util.Set;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Sends calls of {@code Math} to {@code StrictMath} wherever Java lets the result differ between machines. */
public final class StrictMathWeaver {
    /** The other functions of {@code Math} are exact, and quicker there. */
    public static final Set<String> INEXACT = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot");

    private static final String MATH = Type.getInternalName(Math.class);
    private static final String STRICT_MATH = Type.getInternalName(StrictMath.class);

    private StrictMathWeaver() {}

    public static void weave(ClassNode type) {
        MethodReferences.expand(type, StrictMathWeaver::isInexact);
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call && isInexact(call)) {
                    call.owner = STRICT_MATH;
                }
            }
        }
    }

    private static boolean isInexact(MethodInsnNode call) {
        return call.owner.equals(MATH) && INEXACT.contains(call.name);
    }
}
