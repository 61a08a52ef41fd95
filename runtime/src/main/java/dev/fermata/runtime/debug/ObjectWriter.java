package dev.fermata.runtime.debug;

import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.script.ObjectLocation;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.heap.SlotNames;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Makes hand edits of values among scripts' objects. */
public record ObjectWriter(World world, Schema schema) {
    /**
     * Changes the value at a location, which must be editable. Inside a field that a scene can hold, the whole field is
     * written, so that Stop can offer to keep it.
     *
     * @throws BadValue if the new value doesn't fit
     */
    public void write(Gesture gesture, ObjectLocation at, UnaryOperator<Value> change) {
        Value changed = change.apply(at.value());
        Optional<Schema.Slot> slot = storableField(at);
        if (slot.isEmpty()) {
            gesture.write(at.address(), at.type().orElseThrow().check(changed));
            return;
        }
        FieldType field = slot.get().type();
        ObjectLocation whole = ObjectLocation.of(world.objects(), schema.classes(), at.owner(), List.of(field.name()))
                .orElseThrow();
        List<String> inner = at.steps().subList(1, at.steps().size());
        gesture.write(
                whole.address(),
                field.accept(
                        ValueMembers.write(new Scope.TypedValue(whole.value(), field.type()), inner, old -> changed)));
    }

    /** The script's field that is written as a whole for this location. A path that goes on into another script has none. */
    Optional<Schema.Slot> storableField(ObjectLocation at) {
        boolean leavesScript = Stream.iterate(
                        at.node().place(),
                        Objects::nonNull,
                        place -> place.holder().place())
                .anyMatch(place ->
                        place.holder().place() != null && place.object().get(SlotNames.HOST) != null);
        EntityNode entity = world.find(at.owner().entity());
        if (entity == null || at.owner().isStatics() || at.steps().isEmpty() || leavesScript) {
            return Optional.empty();
        }
        return schema.slot(entity, at.owner().field(at.steps().get(0)))
                .filter(slot -> slot.saved() || at.steps().size() == 1);
    }
}
