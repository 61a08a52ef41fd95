package dev.fermata.runtime.edit;

import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Changes made to a world since its latest edit that are not edits themselves, such as those from a changed prefab
 * file. An edit's old values are valid only for the world in which it was made, so these are reverted before an undo or
 * a redo.
 */
final class ExternalChanges {
    private final EditWriter writer;
    private final List<Change> changes = new ArrayList<>();

    ExternalChanges(EditWriter writer) {
        this.writer = writer;
    }

    void write(Address address, @Nullable Value value) {
        writer.write(address, value, changes::add);
    }

    /** Stores the pending changes in a new edit, as the changes that came before it. */
    void attachTo(Edit edit) {
        edit.externalChangesBefore.addAll(changes);
        changes.clear();
    }

    /** Reverts the pending changes in the world. */
    void revert() {
        for (int i = changes.size() - 1; i >= 0; i--) {
            writer.tryWrite(changes.get(i).address(), changes.get(i).before(), change -> {});
        }
        changes.clear();
    }

    /** Makes the changes that came before an undone edit pending again. */
    void detachFrom(Edit undone) {
        changes.addAll(undone.externalChangesBefore);
    }

    /** Restores the state in which an edit was first made, so that it can be redone. */
    void reapplyBefore(Edit redone) {
        revert();
        redone.externalChangesBefore.forEach(
                change -> writer.tryWrite(change.address(), change.after(), unlogged -> {}));
    }

    void rewrite(UnaryOperator<Change> rewrite) {
        changes.replaceAll(rewrite);
    }
}
