package dev.fermata.runtime.history;

import static java.util.Objects.requireNonNull;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.BitSet;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A scratch world that moves along a tape, starting at its playhead. Only the hierarchy, names, the clock and what is
 * asked for are kept true, which makes it many times quicker than a seek.
 */
public final class HistoryCursor {
    /** Hears of each change that the reel has made. */
    public interface Listener {
        void changed(EntityNode entity, ComponentType<?> type, Writer writer);
    }

    private final HistorySnapshot tape;
    private final EditableWorld stage;
    private final PackedFrameReader blocks;
    private final boolean[] followed;

    private final BitSet wantedTypes = new BitSet();
    private long frame;

    /** It follows all of the entities with these ids, and with {@code poses} all that world transforms depend on. */
    public HistoryCursor(HistorySnapshot tape, Set<String> ids, boolean poses) {
        this.tape = tape;
        stage = EditableWorld.of(tape.world);
        blocks = new PackedFrameReader(tape.classes);
        frame = tape.playhead;
        followed = new boolean[tape.ids.size()];
        IntStream.range(0, followed.length).forEach(number -> followed[number] = ids.contains(tape.ids.get(number)));
        Stream.of(Components.PLACE, Components.INFO, Clock.TYPE).forEach(type -> wantedTypes.set(type.index()));
        Stream.of(Components.TRANSFORM, Components.CAMERA, Components.PARALLAX, Components.SCREEN_SPACE)
                .forEach(type -> wantedTypes.set(type.index(), poses));
    }

    public EditableWorld stage() {
        return stage;
    }

    public long frame() {
        return frame;
    }

    /** Goes to the next frame or the one before. From the tape's first it can go back once, to before that one's changes. */
    public void step(boolean forward, Listener listener) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        World world = stage.world();
        blocks.visit(tape.changes(forward ? ++frame : frame--), forward, (entity, type, writer, change) -> {
            if (followed[entity] || wantedTypes.get(type.index())) {
                EntityNode node = world.find(tape.ids.get(entity));
                if (node == null) {
                    node = world.create(tape.ids.get(entity), (TreePosition) requireNonNull(change.apply(null)));
                } else {
                    world.put(node, type, change.apply(node.get(type)));
                }
                listener.changed(node, type, tape.writers.get(writer));
            }
        });
        world.journal().flush();
    }
}
