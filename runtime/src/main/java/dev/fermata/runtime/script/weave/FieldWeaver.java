package dev.fermata.runtime.script.weave;

import dev.fermata.runtime.script.track.Barrier;
import dev.fermata.runtime.script.track.ChangeFlag;
import dev.fermata.runtime.script.track.FieldSink;
import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.world.heap.SlotNames;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes a class {@link Watched}: each store marks its object, and a generated method reads all fields. */
final class FieldWeaver {
    private static final Type FLAG = Type.getType(ChangeFlag.class);
    private static final String FLAG_FIELD = "$flag";
    private static final String SINK = Type.getInternalName(FieldSink.class);
    private static final String READ_FIELDS = Code.descriptor(void.class, FieldSink.class);

    /** Transient, so that a serialised object looks as it does in plain Java. */
    static final int HIDDEN = Opcodes.ACC_PRIVATE | Opcodes.ACC_TRANSIENT | Opcodes.ACC_SYNTHETIC;

    static final int GENERATED = Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC;

    private final ClassHierarchy hierarchy;

    FieldWeaver(ClassHierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    void weaveStores(ClassNode type) {
        type.methods.forEach(method -> weaveStores(type, method));
    }

    void addMembers(ClassNode type) {
        boolean extendsWoven = hierarchy.woven(type.superName).isPresent();
        if (!extendsWoven && !Watched.class.isAssignableFrom(hierarchy.providedBase(type.superName))) {
            addFlag(type);
        }
        List<FieldNode> own = type.fields.stream()
                .filter(field -> !Code.has(field.access, Opcodes.ACC_STATIC))
                .toList();
        // A rewind writes into the same objects.
        own.stream().filter(field -> field.value == null).forEach(field -> field.access &= ~Opcodes.ACC_FINAL);
        Code.addMethod(type, GENERATED, "readFields", READ_FIELDS, code -> {
            if (extendsWoven) {
                code.loadThis();
                code.loadArgs();
                code.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, "readFields", READ_FIELDS, false);
            }
            own.stream()
                    .filter(field -> !Code.has(field.access, Opcodes.ACC_TRANSIENT)
                            || field.name.equals(SlotNames.IDENTITY_HASH))
                    .forEach(field -> read(code, type, field));
        });
    }

    private void weaveStores(ClassNode type, MethodNode method) {
        // Until a constructor has called its superclass's, its object can't be passed anywhere.
        int constructorsDue = method.name.equals("<init>") ? 1 : 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (constructorsDue > 0 && instruction.getOpcode() == Opcodes.NEW) {
                constructorsDue++;
            } else if (constructorsDue > 0
                    && instruction instanceof MethodInsnNode call
                    && call.name.equals("<init>")) {
                constructorsDue--;
            } else if (instruction.getOpcode() == Opcodes.PUTFIELD
                    && instruction instanceof FieldInsnNode store
                    && !(constructorsDue > 0 && store.owner.equals(type.name))
                    && isState(store)) {
                method.instructions.insertBefore(store, barrier(Type.getType(store.desc)));
            }
        }
    }

    private boolean isState(FieldInsnNode store) {
        return hierarchy
                .fieldOwner(store.owner, store.name)
                .flatMap(owner -> ClassHierarchy.field(owner, store.name))
                .filter(field -> !Code.has(field.access, Opcodes.ACC_TRANSIENT))
                .isPresent();
    }

    /** Copies the object from under the value that is about to be stored. */
    private static InsnList barrier(Type value) {
        return Code.of(code -> {
            if (value.getSize() == 1) {
                code.dup2();
                code.pop();
            } else {
                code.dup2X1();
                code.pop2();
                code.dupX2();
            }
            Code.callStatic(code, Barrier.class, "beforeStore", void.class, Watched.class);
        });
    }

    private static void addFlag(ClassNode type) {
        Type self = Type.getObjectType(type.name);
        type.interfaces.add(Type.getInternalName(Watched.class));
        type.fields.add(new FieldNode(HIDDEN, FLAG_FIELD, FLAG.getDescriptor(), null, null));
        Code.addMethod(type, GENERATED, "changeFlag", Code.descriptor(ChangeFlag.class), code -> {
            code.loadThis();
            code.getField(self, FLAG_FIELD, FLAG);
        });
        Code.addMethod(type, GENERATED, "attachChangeFlag", Code.descriptor(void.class, ChangeFlag.class), code -> {
            code.loadThis();
            code.loadArgs();
            code.putField(self, FLAG_FIELD, FLAG);
        });
    }

    private static void read(GeneratorAdapter code, ClassNode type, FieldNode field) {
        Type held = Type.getType(field.desc);
        Type passed = !Code.isPrimitive(held)
                ? Code.OBJECT
                : held.equals(Type.FLOAT_TYPE) || held.equals(Type.DOUBLE_TYPE) ? held : Type.LONG_TYPE;
        code.loadArg(0);
        code.loadThis();
        code.getField(Type.getObjectType(type.name), field.name, held);
        if (passed.equals(Type.LONG_TYPE)) {
            code.cast(held, passed);
        }
        code.visitMethodInsn(
                Opcodes.INVOKEINTERFACE, SINK, "field", Type.getMethodDescriptor(Type.VOID_TYPE, passed), true);
    }
}
