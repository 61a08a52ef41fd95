package dev.fermata.editor.panel.inspector;

import dev.fermata.runtime.debug.ObjectWriter;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.script.ObjectLocation;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.World;
import java.util.function.UnaryOperator;

/** Edits one value among scripts' objects. It follows its path anew for each edit, since the objects come and go. */
final class ObjectBinding extends EditBinding {
    private final ObjectRow.Key key;

    ObjectBinding(InspectedEntities inspected, ObjectRow.Key key) {
        super(inspected);
        this.key = key;
    }

    @Override
    String editLabel() {
        return "Set " + key.steps().get(key.steps().size() - 1);
    }

    @Override
    void write(Gesture gesture, UnaryOperator<Value> change) {
        World world = inspected.editable().world();
        try {
            ObjectLocation at = ObjectLocation.of(
                            world.objects(), inspected.schema().classes(), key.owner(), key.steps())
                    .filter(found -> found.rest().isEmpty() && found.isEditable())
                    .orElseThrow(() -> new BadValue("it is no longer there"));
            new ObjectWriter(world, inspected.schema()).write(gesture, at, change);
        } catch (BadValue invalid) {
            throw new BadInput(invalid.explain(key.owner().member(key.steps()).describe(world)));
        }
    }
}
