package dev.fermata.runtime.script.weave;

import dev.fermata.runtime.world.heap.HeapValue;
import java.io.Serializable;
import java.lang.invoke.LambdaMetafactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Turns each lambda and method reference into an ordinary class, whose fields are what it captures. The class calls a
 * bridge in its host, which may use the host's private members, and which later passes weave like any other code.
 */
final class LambdaWeaver {
    /** Comes between the host's name and a number. */
    static final String INFIX = "$$Lambda";

    /**
     * A class that has been generated.
     *
     * @param place the method that the lambda is written in
     * @param descriptor that of its interface's method, with the type arguments filled in
     * @param methods the name and descriptor of the bridge and, unless it is a method reference, of its body
     */
    record Lambda(ClassNode type, ClassNode host, String place, String descriptor, List<String> methods) {}

    private static final String FACTORY = Type.getInternalName(LambdaMetafactory.class);

    private final ClassNode host;
    private final InvokeDynamicInsnNode site;
    private final Type[] captured;
    private final Type erased;
    private final Handle target;
    private final Type declared;
    private final ClassNode type = new ClassNode();

    private LambdaWeaver(ClassNode host, InvokeDynamicInsnNode site, int number) {
        this.host = host;
        this.site = site;
        captured = Type.getArgumentTypes(site.desc);
        erased = (Type) site.bsmArgs[0];
        target = (Handle) site.bsmArgs[1];
        declared = (Type) site.bsmArgs[2];
        type.visit(
                host.version,
                Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC,
                host.name + INFIX + number,
                null,
                ClassHierarchy.OBJECT,
                new String[] {Type.getReturnType(site.desc).getInternalName()});
    }

    static List<Lambda> weave(ClassNode host) {
        List<Lambda> lambdas = new ArrayList<>();
        for (MethodNode method : List.copyOf(host.methods)) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site
                        && site.bsm.getOwner().equals(FACTORY)
                        && !method.name.equals("$deserializeLambda$")) {
                    LambdaWeaver weaver = new LambdaWeaver(host, site, lambdas.size());
                    lambdas.add(weaver.generate("$bridge" + lambdas.size(), placeOf(method)));
                    method.instructions.set(
                            site, new MethodInsnNode(Opcodes.INVOKESTATIC, weaver.type.name, "$create", site.desc));
                }
            }
        }
        return lambdas;
    }

    /** The compiler names a lambda's body after the method that it is written in. */
    private static String placeOf(MethodNode method) {
        return method.name.replaceFirst("^lambda\\$([^$]+).*", "$1");
    }

    private Lambda generate(String bridgeName, String place) {
        Optional<MethodNode> body = host.methods.stream()
                .filter(method -> target.getOwner().equals(host.name)
                        && method.name.equals(target.getName())
                        && Code.has(method.access, Opcodes.ACC_SYNTHETIC))
                .findFirst();
        int slot = 0;
        for (Type each : captured) {
            type.fields.add(
                    new FieldNode(Opcodes.ACC_PRIVATE, capturedName(body, slot), each.getDescriptor(), null, null));
            slot += each.getSize();
        }
        MethodNode bridge = addBridge(bridgeName);
        addConstruction();
        for (Type signature : signatures()) {
            addMethod(signature, bridge);
        }
        return new Lambda(
                type,
                host,
                place,
                declared.getDescriptor(),
                Stream.concat(Stream.of(bridge), body.stream())
                        .map(method -> method.name + method.desc)
                        .toList());
    }

    private static String capturedName(Optional<MethodNode> body, int slot) {
        return body.map(method -> method.localVariables).stream()
                .flatMap(List::stream)
                .filter(local -> local.index == slot && !local.name.equals("this"))
                .findFirst()
                .map(local -> local.name)
                .orElse("$" + slot);
    }

    /** Reads the marker interfaces and the further signatures that an intersection type or a generic interface adds. */
    private List<Type> signatures() {
        List<Type> signatures = new ArrayList<>(List.of(erased));
        Iterator<Object> extras = Arrays.stream(site.bsmArgs).skip(3).iterator();
        int flags = extras.hasNext() ? (Integer) extras.next() : 0;
        Set<String> interfaces = new LinkedHashSet<>(type.interfaces);
        if (Code.has(flags, LambdaMetafactory.FLAG_SERIALIZABLE)) {
            interfaces.add(Type.getInternalName(Serializable.class));
        }
        for (int left = Code.has(flags, LambdaMetafactory.FLAG_MARKERS) ? (Integer) extras.next() : 0;
                left > 0;
                left--) {
            interfaces.add(((Type) extras.next()).getInternalName());
        }
        for (int left = Code.has(flags, LambdaMetafactory.FLAG_BRIDGES) ? (Integer) extras.next() : 0;
                left > 0;
                left--) {
            signatures.add((Type) extras.next());
        }
        type.interfaces = new ArrayList<>(interfaces);
        return signatures.stream().distinct().toList();
    }

    private void addConstruction() {
        Type self = Type.getObjectType(type.name);
        String constructor = Type.getMethodDescriptor(Type.VOID_TYPE, captured);
        Code.addMethod(type, Opcodes.ACC_PRIVATE, "<init>", constructor, code -> {
            code.loadThis();
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, ClassHierarchy.OBJECT, "<init>", "()V", false);
            for (int i = 0; i < captured.length; i++) {
                code.loadThis();
                code.loadArg(i);
                code.putField(self, type.fields.get(i).name, captured[i]);
            }
        });
        Consumer<GeneratorAdapter> construct = code -> {
            code.newInstance(self);
            code.dup();
            code.loadArgs();
            code.visitMethodInsn(Opcodes.INVOKESPECIAL, type.name, "<init>", constructor, false);
        };
        if (captured.length > 0) {
            Code.addMethod(type, Opcodes.ACC_STATIC, "$create", site.desc, construct);
            return;
        }
        // As in plain Java, a lambda that captures nothing is one object.
        type.fields.add(new FieldNode(
                Opcodes.ACC_STATIC | Opcodes.ACC_FINAL, HeapValue.Constant.LAMBDA, self.getDescriptor(), null, null));
        Code.addMethod(
                type,
                Opcodes.ACC_STATIC,
                "<clinit>",
                "()V",
                construct.andThen(code -> code.putStatic(self, HeapValue.Constant.LAMBDA, self)));
        Code.addMethod(
                type,
                Opcodes.ACC_STATIC,
                "$create",
                site.desc,
                code -> code.getStatic(self, HeapValue.Constant.LAMBDA, self));
        Code.addMethod(type, Opcodes.ACC_PUBLIC, "hashCode", "()I", code -> code.push(host.name.hashCode()));
    }

    private void addMethod(Type signature, MethodNode bridge) {
        Code.addMethod(type, Opcodes.ACC_PUBLIC, site.name, signature.getDescriptor(), code -> {
            for (int i = 0; i < captured.length; i++) {
                code.loadThis();
                code.getField(Type.getObjectType(type.name), type.fields.get(i).name, captured[i]);
            }
            for (int i = 0; i < signature.getArgumentCount(); i++) {
                code.loadArg(i);
                convert(code, signature.getArgumentTypes()[i], erased.getArgumentTypes()[i]);
            }
            code.visitMethodInsn(Opcodes.INVOKESTATIC, host.name, bridge.name, bridge.desc, isInInterface());
            convert(code, erased.getReturnType(), signature.getReturnType());
        });
    }

    private MethodNode addBridge(String name) {
        Type[] parameters = Stream.concat(Arrays.stream(captured), Arrays.stream(erased.getArgumentTypes()))
                .toArray(Type[]::new);
        int access = Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC | (isInInterface() ? Opcodes.ACC_PUBLIC : 0);
        MethodInsnNode call = callOfTarget();
        boolean constructs = call.name.equals("<init>");
        return Code.addMethod(
                host, access, name, Type.getMethodDescriptor(erased.getReturnType(), parameters), code -> {
                    if (constructs) {
                        code.newInstance(Type.getObjectType(call.owner));
                        code.dup();
                    }
                    List<Type> wanted = Code.operandsOf(call);
                    for (int i = 0; i < parameters.length; i++) {
                        Type exact =
                                i < captured.length ? captured[i] : declared.getArgumentTypes()[i - captured.length];
                        code.loadArg(i);
                        convert(code, parameters[i], exact);
                        if (Code.isPrimitive(exact) || Code.isPrimitive(wanted.get(i))) {
                            convert(code, exact, wanted.get(i));
                        }
                    }
                    call.accept(code);
                    convert(
                            code,
                            constructs ? Type.getObjectType(call.owner) : Type.getReturnType(call.desc),
                            erased.getReturnType());
                });
    }

    private MethodInsnNode callOfTarget() {
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
        return new MethodInsnNode(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
    }

    private boolean isInInterface() {
        return Code.has(host.access, Opcodes.ACC_INTERFACE);
    }

    /** Casts, widens, boxes, unboxes or drops the value on the stack. */
    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (from.equals(to)) {
            return;
        }
        if (to.getSort() == Type.VOID) {
            code.visitInsn(from.getSize() == 2 ? Opcodes.POP2 : Opcodes.POP);
        } else if (Code.isPrimitive(from) && Code.isPrimitive(to)) {
            code.cast(from, to);
        } else if (Code.isPrimitive(from)) {
            code.valueOf(from);
        } else if (!Code.isPrimitive(to)) {
            code.checkCast(to);
        } else if (from.equals(Type.getType(Character.class))) {
            code.unbox(Type.CHAR_TYPE);
            code.cast(Type.CHAR_TYPE, to);
        } else {
            code.unbox(to);
        }
    }
}
