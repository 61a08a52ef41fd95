package dev.fermata.runtime.script.weave;

import dev.fermata.api.routine.Wait;
import dev.fermata.runtime.script.jdk.Derived;
import dev.fermata.runtime.script.jdk.OrderedFactories;
import dev.fermata.runtime.script.jdk.ResumableIterator;
import dev.fermata.runtime.script.jdk.StandIns;
import dev.fermata.runtime.script.routine.Waits;
import dev.fermata.runtime.script.track.Barrier;
import dev.fermata.runtime.script.track.Statics;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Sends a method's calls of the JDK to their stand-ins. It adds no branch, so the stack map frames stay as they are. */
public final class CallWeaver {
    /** The functions of {@code Math} whose last bits differ between machines. The others are exact, and quicker there. */
    public static final Set<String> INEXACT = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot");

    private static final Set<String> ITERATORS = Set.of("iterator", "descendingIterator", "listIterator");
    private static final Map<String, Class<?>> INSTANCE_STAND_INS = Map.of(
            "entrySet()Ljava/util/Set;",
            Map.class,
            "keySet(Ljava/lang/Object;)Ljava/util/Set;",
            ConcurrentHashMap.class);
    private static final String MATH = Type.getInternalName(Math.class);
    private static final String STRICT_MATH = Type.getInternalName(StrictMath.class);
    private static final String SET = Type.getInternalName(Set.class);

    private final ClassHierarchy hierarchy;
    private final MethodNode method;

    /** In a method that can wait, even a for-each loop's iterator may outlast the frame. */
    private final boolean canWait;

    private final int firstSpare;

    CallWeaver(ClassHierarchy hierarchy, MethodNode method, boolean canWait) {
        this.hierarchy = hierarchy;
        this.method = method;
        this.canWait = canWait;
        firstSpare = method.maxLocals;
    }

    /** The superclass has been replaced in the class already. */
    void weave(String oldSuperclass, String newSuperclass) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.NEW && instruction instanceof TypeInsnNode creation) {
                creation.desc = StandIns.subclassOf(creation.desc).orElse(creation.desc);
            } else if (instruction instanceof MethodInsnNode call && call.name.equals("<init>")) {
                call.owner = StandIns.subclassOf(call.owner).orElse(call.owner);
            } else if (instruction.getOpcode() == Opcodes.INVOKESPECIAL && instruction instanceof MethodInsnNode call) {
                call.owner = call.owner.equals(oldSuperclass) ? newSuperclass : call.owner;
            } else if (instruction instanceof MethodInsnNode call) {
                weave(call);
            }
        }
    }

    private void weave(MethodInsnNode call) {
        if (call.owner.equals(SET) && call.getOpcode() == Opcodes.INVOKEVIRTUAL) {
            // It was a call of ConcurrentHashMap's key set, which is a class.
            call.setOpcode(Opcodes.INVOKEINTERFACE);
            call.itf = true;
        }
        if (call.owner.equals(MATH) && INEXACT.contains(call.name)) {
            call.owner = STRICT_MATH;
        } else if (call.owner.equals(Type.getInternalName(Wait.class))) {
            call.owner = Type.getInternalName(Waits.class);
        } else if (call.owner.equals("java/lang/reflect/Field")
                && call.name.matches("[gs]et(Boolean|Byte|Char|Short|Int|Long|Float|Double)?")) {
            noteReflection(call);
        } else if (call.owner.equals("java/lang/Class")
                && call.name.equals("forName")
                && Type.getArgumentCount(call.desc) == 1) {
            method.instructions.insert(
                    call,
                    Code.of(code -> Code.callStatic(code, Statics.class, "initialize", Class.class, Class.class)));
        } else if (isIteratorCall(call)) {
            trackIterator(call);
        } else {
            passReceiver(call);
            trackDerived(call);
            replaceStatic(call);
        }
    }

    /** Turns the call of an instance method that has a stand-in into a static one. */
    private void passReceiver(MethodInsnNode call) {
        Class<?> owner = INSTANCE_STAND_INS.get(call.name + call.desc);
        if (owner != null && call.getOpcode() != Opcodes.INVOKESTATIC && hierarchy.isSubtype(call.owner, owner)) {
            call.setOpcode(Opcodes.INVOKESTATIC);
            call.owner = Type.getInternalName(owner);
            call.desc = "(" + Type.getDescriptor(owner) + call.desc.substring(1);
        }
    }

    private void replaceStatic(MethodInsnNode call) {
        boolean listsElements = call.name.equals("of") && call.desc.startsWith("(Ljava/lang/Object;");
        if (listsElements && (call.owner.equals(SET) || call.owner.equals("java/util/Map"))) {
            List<Type> operands = Code.operandsOf(call);
            method.instructions.insertBefore(call, Code.of(code -> {
                Code.spill(code, operands, firstSpare);
                Code.pack(code, operands, i -> firstSpare + 2 * i);
            }));
            call.name = call.owner.equals(SET) ? "of" : "ofPairs";
            call.desc = Type.getMethodDescriptor(Type.getReturnType(call.desc), Type.getType(Object[].class));
            call.owner = Type.getInternalName(OrderedFactories.class);
            call.itf = false;
            return;
        }
        String owner = call.owner.equals(STRICT_MATH) ? MATH : call.owner;
        StandIns.method(StandIns.key(owner, call.name, call.desc))
                .map(Method::getDeclaringClass)
                .ifPresent(standIn -> {
                    call.owner = Type.getInternalName(standIn);
                    call.itf = false;
                });
    }

    private void noteReflection(MethodInsnNode call) {
        keepOperands(call, code -> {
            Code.reload(code, Code.operandsOf(call).subList(0, 2), firstSpare);
            Code.callStatic(code, Barrier.class, "beforeReflection", void.class, Field.class, Object.class);
        });
    }

    private boolean isIteratorCall(MethodInsnNode call) {
        return ITERATORS.contains(call.name)
                && call.getOpcode() != Opcodes.INVOKESTATIC
                && call.desc.matches("\\(I?\\)Ljava/util/(List)?Iterator;");
    }

    private void trackIterator(MethodInsnNode call) {
        if (beginsPlainLoop(call)) {
            return;
        }
        keepOperands(call, code -> {});
        method.instructions.insert(call, Code.of(code -> {
            code.visitVarInsn(Opcodes.ALOAD, firstSpare);
            code.push(call.name);
            Code.callStatic(
                    code, ResumableIterator.class, "track", Iterator.class, Iterator.class, Object.class, String.class);
            code.checkCast(Type.getReturnType(call.desc));
        }));
    }

    /** A for-each loop keeps its iterator in a variable without a name, where nothing else can get at it. */
    private boolean beginsPlainLoop(@Nullable AbstractInsnNode instruction) {
        return !canWait
                && method.localVariables != null
                && !method.localVariables.isEmpty()
                && instruction instanceof MethodInsnNode call
                && isIteratorCall(call)
                && Code.next(call) instanceof VarInsnNode store
                && store.getOpcode() == Opcodes.ASTORE
                && Code.next(store) instanceof VarInsnNode load
                && load.var == store.var
                && Code.variableAt(method, store.var, load).isEmpty();
    }

    private void trackDerived(MethodInsnNode call) {
        Type result = Type.getReturnType(call.desc);
        if (!result.getDescriptor().startsWith("Ljava/util/")
                || hierarchy
                        .provided(result.getInternalName())
                        .filter(Class::isInterface)
                        .isEmpty()) {
            return;
        }
        Optional<Class<?>> owner =
                hierarchy.providedOwner(call).filter(type -> DerivingCalls.isListed(type, call.name));
        if (owner.isEmpty() || DerivingCalls.isUsedAtOnce(call) || beginsPlainLoop(Code.next(call))) {
            return;
        }
        keepOperands(call, code -> {});
        method.instructions.insert(call, Code.of(code -> {
            code.push(result);
            code.push(StandIns.key(Type.getInternalName(owner.get()), call.name, call.desc));
            Code.pack(code, Code.operandsOf(call), i -> firstSpare + 2 * i);
            Code.callStatic(
                    code,
                    Derived.class,
                    "track",
                    Object.class,
                    Object.class,
                    Class.class,
                    String.class,
                    Object[].class);
            code.checkCast(result);
        }));
    }

    /** Copies a call's operands into spare locals, and runs more code before the call. */
    private void keepOperands(MethodInsnNode call, Consumer<GeneratorAdapter> before) {
        method.instructions.insertBefore(call, Code.of(code -> {
            Code.spill(code, Code.operandsOf(call), firstSpare);
            before.accept(code);
            Code.reload(code, Code.operandsOf(call), firstSpare);
        }));
    }
}
