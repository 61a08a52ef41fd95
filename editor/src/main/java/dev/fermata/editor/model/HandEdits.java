package dev.fermata.editor.model;

import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.report.BadInput;
import java.util.function.Consumer;

/** Makes the user's edits in the active world. */
public final class HandEdits {
    private final ActiveWorld world;
    private final Reporter reporter;

    public HandEdits(ActiveWorld world, Reporter reporter) {
        this.world = world;
        this.reporter = reporter;
    }

    /** The world that the edits go to. */
    public ActiveWorld world() {
        return world;
    }

    /** Makes one step of undo. If the work is refused, the user is told and nothing has changed. */
    public void perform(String label, Consumer<Gesture> work) {
        reporter.attempt(() -> {
            if (!world.holdsEntities()) {
                throw new BadInput("a tileset holds no entities; go to the tab of a scene or a prefab");
            }
            world.editable().edits().perform(label, work);
        });
    }

    /** Starts an edit that takes several events, such as a drag. The caller commits or cancels it. */
    public Gesture begin(String label) {
        return world.editable().edits().begin(label);
    }

    /** Adds to an edit that {@link #begin} has started. If the work is refused, the user is told. */
    public void proceed(Gesture open, Consumer<Gesture> work) {
        reporter.attempt(() -> work.accept(open));
    }
}
