package dev.fermata.runtime.script.weave;

import dev.fermata.runtime.script.guard.GuardWeaver;
import dev.fermata.runtime.script.jdk.StandIns;
import dev.fermata.runtime.script.routine.WaitSites;
import dev.fermata.runtime.script.track.Statics;
import dev.fermata.runtime.world.heap.HeapValue;
import java.io.Serializable;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SerialVersionUIDAdder;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/** Runs the passes that make a project's classes rewindable, in their order. Classes go by their binary names. */
public final class Weaver {
    /** What is in the name of each generated class, after the name of the class that it was made for. */
    private static final Pattern GENERATED = Pattern.compile(
            "(" + Pattern.quote(LambdaWeaver.INFIX) + "\\d+|" + Pattern.quote(Statics.COMPANION) + ")$");

    private final ClassHierarchy hierarchy;
    private final StaticsWeaver statics;
    private final StableNames names = new StableNames();
    private final WaitSites sites = new WaitSites();

    /** The function gives the unwoven class files of the project's scripts and jars. */
    public Weaver(Function<String, Optional<byte[]>> plainClasses) {
        hierarchy = new ClassHierarchy(plainClasses);
        statics = new StaticsWeaver(hierarchy);
    }

    /** The class whose weaving gives the class with this name. */
    public static String hostOf(String name) {
        return GENERATED.matcher(name).replaceFirst("");
    }

    public StableNames names() {
        return names;
    }

    public WaitSites sites() {
        return sites;
    }

    /** Call this once, with the classes of all scripts and of the jars that wait, since a wait may be any number of calls away. */
    public Map<String, byte[]> weaveScripts(Collection<byte[]> classFiles) {
        List<ClassNode> written = classFiles.stream().map(this::read).toList();
        List<LambdaWeaver.Lambda> lambdas = written.stream()
                .flatMap(type -> LambdaWeaver.weave(type).stream())
                .toList();
        names.add(written, lambdas);
        List<ClassNode> all = Stream.concat(written.stream(), lambdas.stream().map(LambdaWeaver.Lambda::type))
                .toList();
        return weave(all, new WaitingMethods(all, hierarchy));
    }

    /** The classes of a jar that has no waits are woven as they are needed, and so can't wait. Any thread may call this. */
    public Map<String, byte[]> weaveLibraryClass(byte[] classFile) {
        ClassNode type = read(classFile);
        List<ClassNode> all = Stream.concat(
                        Stream.of(type), LambdaWeaver.weave(type).stream().map(LambdaWeaver.Lambda::type))
                .toList();
        return weave(all, new WaitingMethods(List.of(), hierarchy));
    }

    private ClassNode read(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        ClassNode type = new ClassNode();
        ClassVisitor renaming = new ClassRemapper(type, new SimpleRemapper(Opcodes.ASM9, StandIns.RENAMED) {
            /** The stand-in of a key set has one type parameter fewer. */
            @Override
            public @Nullable String mapSignature(@Nullable String signature, boolean ofType) {
                return signature != null && signature.contains(Type.getInternalName(ConcurrentHashMap.KeySetView.class))
                        ? null
                        : super.mapSignature(signature, ofType);
            }
        });
        // A player's saved game may hold this class, and the number that Java would compute depends on its members.
        boolean needsVersion = !Code.has(reader.getAccess(), Opcodes.ACC_INTERFACE)
                && !reader.getSuperName().equals("java/lang/Record")
                && hierarchy.isSubtype(reader.getClassName(), Serializable.class);
        reader.accept(needsVersion ? new SerialVersionUIDAdder(renaming) : renaming, ClassReader.EXPAND_FRAMES);
        // An older class file can't hold a class as a constant.
        type.version = (type.version & 0xffff) < Opcodes.V1_5 ? Opcodes.V1_5 : type.version;
        return type;
    }

    private Map<String, byte[]> weave(List<ClassNode> classes, WaitingMethods waiting) {
        Map<String, byte[]> woven = new TreeMap<>();
        for (ClassNode type : classes) {
            boolean outdatesFrames = statics.isEnumWithState(type)
                    || (Code.has(type.access, Opcodes.ACC_INTERFACE) && statics.hasStatics(type.name));
            weaveCalls(type, waiting);
            statics.weave(type)
                    .ifPresent(companion -> woven.put(companion.name.replace('/', '.'), write(companion, false)));
            weaveFields(type);
            byte[] classFile = write(type, outdatesFrames);
            boolean waits = type.methods.stream().anyMatch(method -> waiting.contains(type, method));
            woven.put(
                    type.name.replace('/', '.'),
                    GuardWeaver.weave(waits ? weaveRoutines(classFile, waiting) : classFile));
        }
        return woven;
    }

    private void weaveCalls(ClassNode type, WaitingMethods waiting) {
        String superclass = type.superName;
        type.superName = StandIns.subclassOf(superclass).orElse(superclass);
        type.methods.forEach(method ->
                new CallWeaver(hierarchy, method, waiting.contains(type, method)).weave(superclass, type.superName));
        new HashWeaver(hierarchy).weaveCalls(type);
        OverrideWeaver.weave(type, hierarchy);
    }

    private void weaveFields(ClassNode type) {
        FieldWeaver fields = new FieldWeaver(hierarchy);
        fields.weaveStores(type);
        if (!Code.has(type.access, Opcodes.ACC_INTERFACE)) {
            if (ClassHierarchy.field(type, HeapValue.Constant.LAMBDA).isEmpty()) {
                new HashWeaver(hierarchy).addIdentityHash(type);
            }
            fields.addMembers(type);
        }
    }

    private byte[] weaveRoutines(byte[] classFile, WaitingMethods waiting) {
        ClassNode type = ClassFiles.read(classFile);
        boolean moved = false;
        for (MethodNode method : type.methods) {
            moved |= waiting.contains(type, method) && RoutineWeaver.deferConstructions(method, waiting::mayWait);
        }
        ClassNode ready = moved ? ClassFiles.read(write(type, true)) : type;
        for (MethodNode method : ready.methods) {
            if (waiting.contains(ready, method)) {
                new RoutineWeaver(ready, method, names.of(ready, method), sites)
                        .weave(WaitingCall.allIn(ready, method, waiting::mayWait));
            }
        }
        return write(ready, true);
    }

    private byte[] write(ClassNode type, boolean computeFrames) {
        ClassWriter writer = new ClassWriter(computeFrames ? ClassWriter.COMPUTE_FRAMES : ClassWriter.COMPUTE_MAXS) {
            @Override
            protected String getCommonSuperClass(String a, String b) {
                return hierarchy.commonSuperclass(a, b);
            }
        };
        type.accept(writer);
        return writer.toByteArray();
    }
}
