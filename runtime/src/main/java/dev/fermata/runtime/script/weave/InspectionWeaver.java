package dev.fermata.runtime.script.weave;

import dev.fermata.api.Hint;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldNode;

/**
 * Makes a class safe to look at by reflection before its project is trusted. Reading one annotation makes Java parse
 * all of its neighbours, which initialises their interfaces and enums, so only {@link Hint} stays.
 */
public final class InspectionWeaver {
    private static final String HINT = Type.getDescriptor(Hint.class);

    private InspectionWeaver() {}

    public static void weave(ClassNode type) {
        type.visibleAnnotations = null;
        type.methods.removeIf(method -> method.name.equals("<clinit>"));
        for (FieldNode field : type.fields) {
            if (field.visibleAnnotations != null) {
                field.visibleAnnotations.removeIf(annotation -> !annotation.desc.equals(HINT));
            }
        }
    }
}
