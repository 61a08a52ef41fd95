package dev.fermata.editor.model;

import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.World;

/** Counts a world's changes, by how much of the window they outdate. */
final class WorldRevisions {
    private final Journal.Follower changes;
    private long any;
    private long outline;

    WorldRevisions(World world) {
        changes = world.journal().follow((node, type, before, after, writer) -> {
            any++;
            if (before == null || after == null || type == Components.TREE_POSITION || type == Components.INFO) {
                outline++;
            }
        });
    }

    long any() {
        changes.catchUp();
        return any;
    }

    long outline() {
        changes.catchUp();
        return outline;
    }
}
