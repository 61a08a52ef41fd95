package dev.fermata.editor.panel.inspector;

import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.value.Value;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** A binding whose changes are hand edits: a step of undo each, or one step for a whole scrub. */
abstract class EditBinding implements ValueBinding {
    final InspectedEntities inspected;
    private @Nullable Gesture scrub;

    EditBinding(InspectedEntities inspected) {
        this.inspected = inspected;
    }

    /** Names the step of undo. */
    abstract String editLabel();

    abstract void write(Gesture gesture, UnaryOperator<Value> change);

    @Override
    public void change(UnaryOperator<Value> change) {
        Gesture open = scrub;
        if (open == null) {
            inspected.edit(editLabel(), gesture -> write(gesture, change));
        } else {
            inspected.edits().proceed(open, gesture -> write(gesture, change));
        }
    }

    @Override
    public void beginScrub() {
        scrub = inspected.editable().edits().begin(editLabel());
    }

    @Override
    public void endScrub(boolean keep) {
        if (scrub != null && keep) {
            scrub.commit();
        } else if (scrub != null) {
            scrub.cancel();
        }
        scrub = null;
    }
}
