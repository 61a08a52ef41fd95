package dev.fermata.runtime.script.weave;

import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Turns method references into lambdas, so that a weaver which rewrites calls meets theirs too. */
public final class MethodReferences {
    private static final String LAMBDA_FACTORY = Type.getInternalName(LambdaMetafactory.class);

    /** The place of the implementing method among a lambda's bootstrap arguments. */
    private static final int TARGET = 1;

    private MethodReferences() {}

    /** Gives each reference to a wanted call a private method that makes the call. */
    public static void expand(ClassNode type, Predicate<MethodInsnNode> wanted) {
        boolean inInterface = (type.access & Opcodes.ACC_INTERFACE) != 0;
        for (MethodNode method : List.copyOf(type.methods)) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof InvokeDynamicInsnNode lambda
                        && lambda.bsm.getOwner().equals(LAMBDA_FACTORY)
                        && lambda.bsmArgs[TARGET] instanceof Handle target
                        && wanted.test(callOf(target))) {
                    MethodNode bridge = bridge("reference$" + type.methods.size(), target, lambda);
                    type.methods.add(bridge);
                    lambda.bsmArgs[TARGET] =
                            new Handle(Opcodes.H_INVOKESTATIC, type.name, bridge.name, bridge.desc, inInterface);
                }
            }
        }
    }

    private static MethodInsnNode callOf(Handle target) {
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
        return new MethodInsnNode(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    }

    private static MethodNode bridge(String name, Handle target, InvokeDynamicInsnNode lambda) {
        boolean constructs = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        Type owner = Type.getObjectType(target.getOwner());
        List<Type> parameters = new ArrayList<>(List.of(Type.getArgumentTypes(target.getDesc())));
        if (!constructs && target.getTag() != Opcodes.H_INVOKESTATIC) {
            // A captured receiver must have exactly the type of its parameter, and may be of a subclass.
            Type[] captured = Type.getArgumentTypes(lambda.desc);
            parameters.add(0, captured.length > 0 ? captured[0] : owner);
        }
        Type result = constructs ? owner : Type.getReturnType(target.getDesc());
        int access = Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC;
        MethodNode bridge = new MethodNode(
                access, name, Type.getMethodDescriptor(result, parameters.toArray(Type[]::new)), null, null);
        GeneratorAdapter code = new GeneratorAdapter(bridge, access, name, bridge.desc);
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        }
        code.loadArgs();
        callOf(target).accept(bridge);
        code.returnValue();
        bridge.maxLocals = parameters.stream().mapToInt(Type::getSize).sum();
        return bridge;
    }
}
