package dev.fermata.runtime.script.weave;

import dev.fermata.runtime.script.track.Statics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Puts a class's static fields and its initialiser under a {@link Statics}, which each use of them then asks first. */
final class StaticsWeaver {
    private static final Type STATICS = Type.getType(Statics.class);

    /** The JDK calls these of an enum once and remembers the result, so their callers initialise it. */
    private static final Set<String> ENUM_LOOKUPS = Set.of("values", "valueOf");

    private final ClassHierarchy hierarchy;

    StaticsWeaver(ClassHierarchy hierarchy) {
        this.hierarchy = hierarchy;
    }

    /** Whether the class is an enum with state, or the body of a constant. */
    boolean isEnumWithState(ClassNode type) {
        return Code.has(type.access, Opcodes.ACC_ENUM) && (!EnumWeaver.isEnum(type) || hasStatics(type.name));
    }

    boolean hasStatics(String name) {
        return hierarchy.woven(name).filter(StaticsWeaver::hasStatics).isPresent();
    }

    /** Gives the companion that an interface needs for its fields. */
    Optional<ClassNode> weave(ClassNode type) {
        boolean hasStatics = hasStatics(type.name);
        InsnList prologue = hasStatics && EnumWeaver.isEnum(type) ? EnumWeaver.splitInitializer(type) : new InsnList();
        if (isEnumWithState(type)) {
            EnumWeaver.turnConstructorsIntoMethods(type);
        }
        for (MethodNode method : type.methods) {
            boolean initializer = method.name.equals("<clinit>");
            // The tables that the compiler makes for a switch are filled once, whatever the game does.
            if (!(initializer && Code.has(type.access, Opcodes.ACC_SYNTHETIC))
                    && !(EnumWeaver.isEnum(type) && method.name.equals("$values"))) {
                boolean guardsEntry = hasStatics && triggersInitialization(type, method);
                guardFieldUses(method, initializer || guardsEntry ? type.name : "");
                if (guardsEntry) {
                    method.instructions.insert(guard(holderOf(type), holderOf(type), "beforeUse"));
                }
            }
        }
        return hasStatics ? moveInitializer(type, prologue) : Optional.empty();
    }

    private static boolean hasStatics(ClassNode type) {
        if (Code.has(type.access, Opcodes.ACC_SYNTHETIC)) {
            return false;
        }
        return EnumWeaver.isEnum(type)
                ? EnumWeaver.hasState(type)
                : type.methods.stream().anyMatch(method -> method.name.equals("<clinit>"))
                        || type.fields.stream().anyMatch(field -> isVariable(type, field));
    }

    private static boolean isVariable(ClassNode type, FieldNode field) {
        return Code.has(field.access, Opcodes.ACC_STATIC) && field.value == null && !EnumWeaver.isFixed(type, field);
    }

    private static boolean triggersInitialization(ClassNode type, MethodNode method) {
        return !Code.has(method.access, Opcodes.ACC_SYNTHETIC | Opcodes.ACC_NATIVE)
                && !method.name.equals("<clinit>")
                && !(EnumWeaver.isEnum(type) && ENUM_LOOKUPS.contains(method.name))
                && (Code.has(method.access, Opcodes.ACC_STATIC) || method.name.equals("<init>"));
    }

    /** Reads of the class that is known to be initialised need no guard. */
    private void guardFieldUses(MethodNode method, String initialized) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof FieldInsnNode use) {
                hierarchy
                        .fieldOwner(use.owner, use.name)
                        .ifPresent(owner -> guardFieldUse(method, use, owner, initialized));
            } else if (instruction instanceof MethodInsnNode call && looksUpConstants(call)) {
                method.instructions.insertBefore(call, guard(call.owner, call.owner, "beforeUse"));
            }
        }
    }

    private boolean looksUpConstants(MethodInsnNode call) {
        return call.getOpcode() == Opcodes.INVOKESTATIC
                && ENUM_LOOKUPS.contains(call.name)
                && hierarchy
                        .woven(call.owner)
                        .filter(owner -> EnumWeaver.isEnum(owner) && hasStatics(owner))
                        .isPresent();
    }

    private void guardFieldUse(MethodNode method, FieldInsnNode use, ClassNode owner, String initialized) {
        FieldNode field = ClassHierarchy.field(owner, use.name).orElseThrow();
        if (!Code.has(field.access, Opcodes.ACC_STATIC)) {
            if (isEnumWithState(owner) && !EnumWeaver.isConstructor(method)) {
                String holder = EnumWeaver.isEnum(owner) ? owner.name : owner.superName;
                method.instructions.insertBefore(use, guard(use.owner, holder, "beforeUse"));
            }
            return;
        }
        boolean constantsArray = EnumWeaver.isFixed(owner, field) && !Code.has(field.access, Opcodes.ACC_ENUM);
        if (!hasStatics(owner) || field.value != null || constantsArray) {
            return;
        }
        if (Code.has(owner.access, Opcodes.ACC_INTERFACE)) {
            use.owner = holderOf(owner);
        }
        if (use.getOpcode() == Opcodes.PUTSTATIC
                && !(method.name.equals("<clinit>") && owner.name.equals(initialized))) {
            method.instructions.insertBefore(use, guard(use.owner, holderOf(owner), "beforeStore"));
        } else if (!owner.name.equals(initialized)) {
            method.instructions.insertBefore(use, guard(use.owner, holderOf(owner), "beforeUse"));
        }
    }

    /** It goes by the name that the code itself uses, since the declaring class may be out of its reach. */
    private static InsnList guard(String through, String holder, String call) {
        return Code.of(code -> {
            code.getStatic(Type.getObjectType(through), Statics.fieldName(holder), STATICS);
            code.visitMethodInsn(Opcodes.INVOKEVIRTUAL, STATICS.getInternalName(), call, "()V", false);
        });
    }

    private static Optional<ClassNode> moveInitializer(ClassNode type, InsnList prologue) {
        boolean isInterface = Code.has(type.access, Opcodes.ACC_INTERFACE);
        MethodNode initializer = type.methods.stream()
                .filter(method -> method.name.equals("<clinit>"))
                .findFirst()
                .orElseGet(() -> Code.addMethod(type, Opcodes.ACC_STATIC, "<clinit>", "()V", code -> {}));
        initializer.name = Statics.INITIALIZER;
        initializer.access =
                Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC | (isInterface ? Opcodes.ACC_PUBLIC : Opcodes.ACC_PRIVATE);
        List<FieldNode> variables =
                type.fields.stream().filter(field -> isVariable(type, field)).toList();
        variables.forEach(field -> field.access &= ~Opcodes.ACC_FINAL);
        if (!isInterface) {
            register(type, prologue);
            return Optional.empty();
        }
        // An older interface can't have a static method.
        type.version = Math.max(type.version & 0xffff, Opcodes.V1_8);
        ClassNode companion = new ClassNode();
        companion.visit(
                type.version,
                Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC,
                holderOf(type),
                null,
                ClassHierarchy.OBJECT,
                null);
        type.fields.removeAll(variables);
        companion.fields.addAll(variables);
        Code.addMethod(
                companion,
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC,
                Statics.INITIALIZER,
                "()V",
                code -> code.visitMethodInsn(Opcodes.INVOKESTATIC, type.name, Statics.INITIALIZER, "()V", true));
        register(companion, prologue);
        return Optional.of(companion);
    }

    private static void register(ClassNode holder, InsnList prologue) {
        Type self = Type.getObjectType(holder.name);
        int access = Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC | Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC;
        holder.fields.add(new FieldNode(access, Statics.fieldName(holder.name), STATICS.getDescriptor(), null, null));
        Code.addMethod(holder, Opcodes.ACC_STATIC, "<clinit>", "()V", code -> {
                    code.newInstance(STATICS);
                    code.dup();
                    code.push(self);
                    code.visitMethodInsn(
                            Opcodes.INVOKESPECIAL, STATICS.getInternalName(), "<init>", "(Ljava/lang/Class;)V", false);
                    code.putStatic(self, Statics.fieldName(holder.name), STATICS);
                })
                .instructions
                .insert(prologue);
    }

    private static String holderOf(ClassNode type) {
        return Code.has(type.access, Opcodes.ACC_INTERFACE) ? type.name + Statics.COMPANION : type.name;
    }
}
