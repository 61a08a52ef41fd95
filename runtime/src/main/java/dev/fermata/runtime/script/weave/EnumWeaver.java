package dev.fermata.runtime.script.weave;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Lets an enum's initialiser run again. The JDK remembers an enum's constants, so they are made only once, and blank.
 * The constructors become methods, which the initialiser calls on those same objects.
 */
final class EnumWeaver {
    private static final String BLANK_CONSTRUCTOR = "(Ljava/lang/String;I)V";
    private static final String ENUM = "java/lang/Enum";

    /** A constructor that only calls its superclass's has three loads, the call and the return. */
    private static final int TRIVIAL_CONSTRUCTOR = 5;

    private EnumWeaver() {}

    /** Whether an enum may have state: it has fields, constructor code, or constants with bodies. */
    static boolean hasState(ClassNode type) {
        return !Code.has(type.access, Opcodes.ACC_FINAL)
                || type.fields.stream().anyMatch(field -> !isFixed(type, field) && field.value == null)
                || type.methods.stream()
                        .anyMatch(method ->
                                method.name.equals("<init>") && method.instructions.size() > TRIVIAL_CONSTRUCTOR);
    }

    static boolean isEnum(ClassNode type) {
        return type.superName.equals(ENUM);
    }

    /** Whether the field holds a constant or the array of all constants. */
    static boolean isFixed(ClassNode type, FieldNode field) {
        return isEnum(type)
                && (Code.has(field.access, Opcodes.ACC_ENUM)
                        || (Code.has(field.access, Opcodes.ACC_SYNTHETIC)
                                && field.desc.equals("[L" + type.name + ";")));
    }

    /** The class of each constant, by its name, in order. */
    static Map<String, String> constantsOf(ClassNode type) {
        Map<String, String> constants = new LinkedHashMap<>();
        for (AbstractInsnNode instruction : initializerOf(type).instructions) {
            if (instruction instanceof MethodInsnNode call
                    && call.name.equals("<init>")
                    && Code.next(call) instanceof FieldInsnNode store
                    && store.owner.equals(type.name)
                    && ClassHierarchy.field(type, store.name)
                            .filter(field -> Code.has(field.access, Opcodes.ACC_ENUM))
                            .isPresent()) {
                constants.put(store.name, call.owner);
            }
        }
        return constants;
    }

    /** For an enum with state, and for the bodies of its constants. */
    static void turnConstructorsIntoMethods(ClassNode type) {
        for (MethodNode method : type.methods) {
            if (method.name.equals("<init>")) {
                method.name = constructorName(type.name);
                method.access = Opcodes.ACC_SYNTHETIC;
                for (AbstractInsnNode instruction : method.instructions.toArray()) {
                    if (instruction instanceof MethodInsnNode call
                            && call.name.equals("<init>")
                            && (call.owner.equals(type.name) || call.owner.equals(type.superName))) {
                        redirect(method, call);
                    }
                }
            }
        }
        Code.addMethod(type, Opcodes.ACC_SYNTHETIC, "<init>", BLANK_CONSTRUCTOR, code -> {
            code.loadThis();
            code.loadArgs();
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, type.superName, "<init>", BLANK_CONSTRUCTOR, false);
        });
    }

    static boolean isConstructor(MethodNode method) {
        return method.name.startsWith("$construct");
    }

    /** Has the initialiser work on existing constants, and gives the code that makes those. */
    static InsnList splitInitializer(ClassNode type) {
        Map<String, String> constants = constantsOf(type);
        Iterator<String> names = constants.keySet().iterator();
        Type self = Type.getObjectType(type.name);
        MethodNode initializer = initializerOf(type);
        for (AbstractInsnNode instruction : initializer.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.NEW && constants.containsValue(((TypeInsnNode) instruction).desc)) {
                initializer.instructions.insertBefore(
                        instruction, Code.of(code -> code.getStatic(self, names.next(), self)));
                ((TypeInsnNode) instruction).setOpcode(Opcodes.CHECKCAST);
            } else if (instruction instanceof MethodInsnNode call
                    && call.name.equals("<init>")
                    && constants.containsValue(call.owner)) {
                redirect(initializer, call);
            } else if (instruction.getOpcode() == Opcodes.PUTSTATIC
                    && instruction instanceof FieldInsnNode store
                    && store.owner.equals(type.name)
                    && ClassHierarchy.field(type, store.name)
                            .filter(field -> isFixed(type, field))
                            .isPresent()) {
                initializer.instructions.set(store, new InsnNode(Opcodes.POP));
            }
        }
        return Code.of(code -> makeBlankConstants(code, type, constants));
    }

    private static void makeBlankConstants(GeneratorAdapter code, ClassNode type, Map<String, String> constants) {
        Type self = Type.getObjectType(type.name);
        code.push(constants.size());
        code.newArray(self);
        int ordinal = 0;
        for (Map.Entry<String, String> constant : constants.entrySet()) {
            code.dup();
            code.push(ordinal);
            code.newInstance(Type.getObjectType(constant.getValue()));
            code.dup();
            code.push(constant.getKey());
            code.push(ordinal++);
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, constant.getValue(), "<init>", BLANK_CONSTRUCTOR, false);
            code.dup();
            code.putStatic(self, constant.getKey(), self);
            code.arrayStore(self);
        }
        for (FieldNode field : type.fields) {
            if (isFixed(type, field) && !Code.has(field.access, Opcodes.ACC_ENUM)) {
                code.dup();
                code.putStatic(self, field.name, Type.getType(field.desc));
            }
        }
        code.pop();
    }

    private static void redirect(MethodNode method, MethodInsnNode call) {
        if (call.owner.equals(ENUM)) {
            method.instructions.insertBefore(call, new InsnNode(Opcodes.POP2));
            method.instructions.set(call, new InsnNode(Opcodes.POP));
        } else {
            call.setOpcode(Opcodes.INVOKEVIRTUAL);
            call.name = constructorName(call.owner);
        }
    }

    /** A body's must not override its enum's. */
    private static String constructorName(String owner) {
        return "$construct" + owner.replace('/', '$');
    }

    private static MethodNode initializerOf(ClassNode type) {
        return type.methods.stream()
                .filter(method -> method.name.equals("<clinit>"))
                .findFirst()
                .orElseThrow();
    }
}
