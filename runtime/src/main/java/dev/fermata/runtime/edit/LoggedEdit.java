package dev.fermata.runtime.edit;

import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What one edit changed in one frame. A drag through a running game has one of these for each frame. */
final class LoggedEdit {
    /** It changes when frames are inserted or deleted before it. */
    long frame;

    /** The scene's file, as in {@link LoadedScene}. Another scene may use the same ids for other entities. */
    final String scene;

    final Edit edit;

    /** Whether this undoes the edit, which was made in an earlier frame. */
    final boolean reversal;

    /** The order of creation. After a rewind this differs from the order of the frames. */
    final long serial;

    final List<Change> changes = new ArrayList<>();

    /** The index of each field's change in the list. A structural change clears it, so nothing merges across one. */
    private final Map<Address, Integer> mergeable = new HashMap<>();

    LoggedEdit(long frame, String scene, Edit edit, boolean reversal, long serial) {
        this.scene = scene;
        this.frame = frame;
        this.edit = edit;
        this.reversal = reversal;
        this.serial = serial;
    }

    /** Adds a change, or merges it into an earlier one of the same field. */
    void add(Change change) {
        boolean plainField = change.address() instanceof Address.OfCell
                || (change.address() instanceof Address.OfField field
                        && !field.owner().part().equals(Components.TREE_POSITION.key()));
        Integer earlier = plainField ? mergeable.putIfAbsent(change.address(), changes.size()) : null;
        if (earlier != null) {
            changes.set(
                    earlier, new Change(change.address(), changes.get(earlier).before(), change.after()));
            return;
        }
        if (!plainField && !mergeable.isEmpty()) {
            mergeable.clear();
        }
        changes.add(change);
    }

    /** Drops the changes whose new value equals the old one. */
    void close() {
        mergeable.clear();
        changes.removeIf(change -> !change.hasEffect());
    }
}
