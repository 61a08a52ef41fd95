package dev.fermata.runtime.edit;

import dev.fermata.runtime.world.Change;
import java.util.List;

/** Makes an edit of one world again in another. */
public final class EditTransfer {
    private EditTransfer() {}

    /**
     * Makes a log's latest edit a step of undo in the other log. The files that it has written aren't written again.
     *
     * @throws BadInput if it doesn't fit the other world
     */
    public static void repeatLatest(EditLog from, EditLog to, List<Change> changes) {
        Edit edit = from.latest().orElseThrow();
        to.perform(edit.label(), gesture -> {
            gesture.edit().effects.addAll(edit.effects);
            gesture.edit().reverseEffects.addAll(edit.reverseEffects);
            changes.forEach(change -> gesture.write(change.address(), change.after()));
        });
    }
}
