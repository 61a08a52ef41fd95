package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import dev.fermata.runtime.world.heap.HeapChanges;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scratch world that steps through a history, starting at its playhead. It updates only the hierarchy, names, the
 * clock and what the caller asks for, which makes it many times faster than a seek.
 */
public final class HistoryCursor {
    /** Receives each change that the cursor applies. */
    public interface Listener {
        void changed(EntityNode entity, ComponentType<?> type, Writer writer);

        /** One run of changes to scripts' objects has been applied. */
        default void objectsChanged(HeapChanges changes) {}
    }

    private final HistorySnapshot history;
    private final EditableWorld editable;
    private final PackedFrameReader reader;
    private final boolean[] followed;
    private final boolean followsObjects;

    private final BitSet wantedTypes = new BitSet();
    private long frame;

    /**
     * Follows every component of the entities with these ids, scripts' objects if there are any ids and, if asked, everything that world transforms depend on.
     */
    public HistoryCursor(HistorySnapshot history, Set<String> ids, boolean worldTransforms) {
        this.history = history;
        editable = EditableWorld.of(history.world);
        reader = new PackedFrameReader();
        frame = history.playhead;
        followsObjects = !ids.isEmpty();
        followed = new boolean[history.ids.size()];
        IntStream.range(0, followed.length).forEach(number -> followed[number] = ids.contains(history.ids.get(number)));
        Stream.of(Components.TREE_POSITION, Components.INFO, Clock.TYPE).forEach(type -> wantedTypes.set(type.index()));
        Stream.of(Components.TRANSFORM, ViewFeature.CAMERA, ViewFeature.PARALLAX, ViewFeature.SCREEN_SPACE)
                .forEach(type -> wantedTypes.set(type.index(), worldTransforms));
    }

    /** A cursor whose world is whole, but for the scripts' objects. */
    public static HistoryCursor ofAllComponents(HistorySnapshot history) {
        HistoryCursor cursor = new HistoryCursor(history, Set.of(), true);
        Arrays.fill(cursor.followed, true);
        return cursor;
    }

    public EditableWorld editable() {
        return editable;
    }

    public long frame() {
        return frame;
    }

    /**
     * Steps one frame forward or back. One step back from the first frame is allowed, and reverts that frame's changes.
     */
    public void step(boolean forward, Listener listener) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        World world = editable.world();
        long crossed = forward ? ++frame : frame--;
        // Going back, objects come first, since an edit of one is the last thing in its frame.
        if (!forward) {
            crossObjects(crossed, false, listener);
        }
        reader.visit(history.changes(crossed), forward, this::follows, (entity, type, writer, change) -> {
            EntityNode node = world.find(history.ids.get(entity));
            if (node == null) {
                node = world.create(history.ids.get(entity), (TreePosition) requireNonNull(change.apply(null)));
            } else {
                world.put(node, type, change.apply(node.get(type)));
            }
            listener.changed(node, type, history.writers.get(writer));
        });
        if (forward) {
            crossObjects(crossed, true, listener);
        }
        world.journal().flush();
    }

    /** Steps to one of the history's frames. */
    public void moveTo(long target) {
        while (frame != target) {
            step(frame < target, (entity, type, writer) -> {});
        }
    }

    private boolean follows(int entity, int type) {
        return followed[entity] || wantedTypes.get(type);
    }

    private void crossObjects(long crossed, boolean forward, Listener listener) {
        List<HeapChanges> runs = followsObjects ? history.objectChanges(crossed) : List.of();
        for (int i = 0; i < runs.size(); i++) {
            HeapChanges run = runs.get(forward ? i : runs.size() - 1 - i);
            editable.world().heap().apply(run, forward);
            listener.objectsChanged(run);
        }
    }
}
