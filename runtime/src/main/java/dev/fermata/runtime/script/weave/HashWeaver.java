package dev.fermata.runtime.script.weave;

import dev.fermata.runtime.script.jdk.StableHashes;
import dev.fermata.runtime.script.track.Barrier;
import dev.fermata.runtime.script.track.IdentityHashed;
import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.world.heap.SlotNames;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes hash codes repeat from run to run: in calls, in records, and for objects that have only an identity. */
final class HashWeaver {
    private static final String HASH_CODE = "hashCode";
    private static final String IDENTITY = "stableIdentityHash";

    private final ClassHierarchy hierarchy;

    HashWeaver(ClassHierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    void weaveCalls(ClassNode type) {
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                InsnList replacement = instruction instanceof MethodInsnNode call
                        ? replacementOf(call)
                        : instruction instanceof InvokeDynamicInsnNode generated
                                        && generated.name.equals(HASH_CODE)
                                        && generated.bsm.getOwner().endsWith("/ObjectMethods")
                                ? recordHash(generated)
                                : null;
                if (replacement != null) {
                    method.instructions.insertBefore(instruction, replacement);
                    method.instructions.remove(instruction);
                }
            }
        }
    }

    /** Only the topmost woven class gets the field. */
    void addIdentityHash(ClassNode type) {
        if (hierarchy
                .provided(type.superName)
                .filter(HashWeaver::hashesByIdentity)
                .isEmpty()) {
            return;
        }
        Type self = Type.getObjectType(type.name);
        type.interfaces.add(Type.getInternalName(IdentityHashed.class));
        type.fields.add(new FieldNode(FieldWeaver.HIDDEN, SlotNames.IDENTITY_HASH, "I", null, null));
        Code.addMethod(type, FieldWeaver.GENERATED, IDENTITY, "()I", code -> {
            code.loadThis();
            code.loadThis();
            code.loadThis();
            code.getField(self, SlotNames.IDENTITY_HASH, Type.INT_TYPE);
            Code.callStatic(code, Barrier.class, "identityHash", int.class, Watched.class, int.class);
            code.dupX1();
            code.putField(self, SlotNames.IDENTITY_HASH, Type.INT_TYPE);
        });
        if (type.methods.stream().noneMatch(method -> method.name.equals(HASH_CODE) && method.desc.equals("()I"))) {
            Code.addMethod(type, Opcodes.ACC_PUBLIC, HASH_CODE, "()I", code -> {
                code.loadThis();
                code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, type.name, IDENTITY, "()I", false);
            });
        }
    }

    private @Nullable InsnList replacementOf(MethodInsnNode call) {
        if (!call.name.equals(HASH_CODE)
                || !call.desc.equals("()I")
                || call.getOpcode() == Opcodes.INVOKESTATIC
                || call.owner.equals("java/lang/String")) {
            return null;
        }
        if (call.getOpcode() != Opcodes.INVOKESPECIAL) {
            return Code.of(code -> Code.callStatic(code, StableHashes.class, "of", int.class, Object.class));
        }
        return hierarchy
                        .provided(call.owner)
                        .filter(HashWeaver::hashesByIdentity)
                        .isPresent()
                ? Code.of(
                        code -> Code.callStatic(code, StableHashes.class, "identityHashCode", int.class, Object.class))
                : null;
    }

    /** The same sum as the JDK's, over stable hashes of the components. */
    private static InsnList recordHash(InvokeDynamicInsnNode generated) {
        return Code.of(code -> {
            code.pop();
            code.push(0);
            // The class and the components' names come before their getters.
            Arrays.stream(generated.bsmArgs).skip(2).map(Handle.class::cast).forEach(getter -> {
                code.push(31);
                code.visitInsn(Opcodes.IMUL);
                code.visitVarInsn(Opcodes.ALOAD, 0);
                code.visitFieldInsn(Opcodes.GETFIELD, getter.getOwner(), getter.getName(), getter.getDesc());
                if (Code.isPrimitive(Type.getType(getter.getDesc()))) {
                    code.valueOf(Type.getType(getter.getDesc()));
                    code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, ClassHierarchy.OBJECT, HASH_CODE, "()I", false);
                } else {
                    Code.callStatic(code, StableHashes.class, HASH_CODE, int.class, Object.class);
                }
                code.visitInsn(Opcodes.IADD);
            });
        });
    }

    private static boolean hashesByIdentity(Class<?> type) {
        return Arrays.stream(type.getMethods())
                .anyMatch(method -> method.getName().equals(HASH_CODE) && method.getDeclaringClass() == Object.class);
    }
}
