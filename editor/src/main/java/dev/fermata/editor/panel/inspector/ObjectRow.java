package dev.fermata.editor.panel.inspector;

import dev.fermata.runtime.script.ObjectLocation;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.ValueType;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.heap.ObjectId;
import dev.fermata.runtime.world.heap.WaitSite;
import java.util.List;
import java.util.Optional;

/**
 * One line of a tree of scripts' objects, as it is in one frame.
 *
 * @param changed whether the frame under the playhead has changed it
 */
record ObjectRow(Key key, int depth, String label, ObjectLocation at, Fold fold, boolean changed) {

    enum Fold {
        NONE,
        FOLDED,
        UNFOLDED
    }

    /** Some of a container's items. The end isn't among them. */
    record Range(int start, int end) {}

    /**
     * Names a row in every frame.
     *
     * @param range is there for a row that groups items of the container at this path
     * @param repeat counts the earlier rows with this path, as two keys of a map may read alike
     */
    record Key(Address.OfPart owner, List<String> steps, Optional<Range> range, int repeat) {
        static Key of(ObjectLocation at, int repeat) {
            return new Key(at.owner(), at.steps(), Optional.empty(), repeat);
        }
    }

    /** Whether a path leads to this row's value, as the debugger's commands and edits need. */
    boolean hasPath() {
        return key.range().isEmpty() && key.repeat() == 0 && !key.steps().isEmpty();
    }

    /** The type to edit the value as. An object or a container has none, since its members are edited one by one. */
    Optional<ValueType> editedType() {
        return at.type()
                .filter(type -> hasPath() && at.isEditable())
                .filter(type -> !(at.node().value() instanceof ObjectId) || type.core() instanceof ReferenceType);
    }

    /** Where a routine waits, for the row of the routine, of one of its callers, or of that line itself. */
    Optional<WaitSite> waitSite() {
        return at.node().waitSite();
    }
}
