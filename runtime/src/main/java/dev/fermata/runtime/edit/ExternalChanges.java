package dev.fermata.runtime.edit;

import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has reached a world since its latest edit without being one, as a prefab's changed file does. An edit's old values
 * are right only for the world that it was made in, so these are lifted off before an undo or a redo.
 */
final class ExternalChanges {
    private final EditWriter hand;
    private final List<Change> changes = new ArrayList<>();

    ExternalChanges(EditWriter hand) {
        this.hand = hand;
    }

    void write(Address address, @Nullable Value value) {
        hand.write(address, value, changes::add);
    }

    /** Hands them to a new edit, under which they stay. */
    void bury(Edit edit) {
        edit.beneath.addAll(changes);
        changes.clear();
    }

    /** Takes them out of the world. */
    void lift() {
        for (int i = changes.size() - 1; i >= 0; i--) {
            hand.tryWrite(changes.get(i).address(), changes.get(i).before(), change -> {});
        }
        changes.clear();
    }

    /** Those under an edit that has been undone are on top again. */
    void uncover(Edit undone) {
        changes.addAll(undone.beneath);
    }

    /** Makes the world as it was under an edit that is about to be redone. */
    void restoreBeneath(Edit redone) {
        lift();
        redone.beneath.forEach(change -> hand.tryWrite(change.address(), change.after(), unlogged -> {}));
    }
}
