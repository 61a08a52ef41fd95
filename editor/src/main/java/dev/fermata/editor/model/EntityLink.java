package dev.fermata.editor.model;

import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.EntityNode;
import java.util.function.UnaryOperator;

/**
 * A reference from one entity to another, in a component, a script's field or a property.
 *
 * @param name that of the field or the property
 * @param field the field that holds the reference, perhaps deep inside
 * @param pointingAt gives the field's whole value with another reference in this one's place
 */
public record EntityLink(
        EntityNode source,
        EntityNode target,
        String name,
        ReferenceType type,
        Address.OfField field,
        UnaryOperator<Value> pointingAt) {
    /** For a field that holds a script, only the entities that have a script of its class fit. */
    public static boolean fits(Schema schema, ReferenceType type, EntityNode entity) {
        return type.takesAnyEntity()
                || entity.scripts().entries().stream()
                        .flatMap(entry -> schema.script(entity, entry.key()).stream())
                        .anyMatch(script -> script.isA(type.type()));
    }

    /** Makes the link lead to another entity, as one step of undo. */
    public void retarget(HandEdits edits, EntityNode entity) {
        edits.perform("Set " + name, gesture -> gesture.write(field, pointingAt.apply(new Value.Ref(entity.id()))));
    }
}
