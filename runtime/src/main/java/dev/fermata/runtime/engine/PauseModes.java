package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.NodeCache;
import dev.fermata.runtime.world.PauseMode;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Resolves inherited pause modes, and remembers them until a mode or the hierarchy changes. */
public final class PauseModes {
    private record Resolved(PauseMode mode, long revision) {}

    private final World world;
    private final NodeCache<Resolved> resolved;
    private final Journal.Follower changes;
    private long revision;

    public PauseModes(World world) {
        this.world = world;
        resolved = world.newCache();
        changes = world.journal()
                .follow((node, type, before, after, writer) -> {
                    boolean moved = before != null && after instanceof TreePosition;
                    if ((moved && inheritsOtherMode(node)) || changesMode(before, after)) {
                        revision++;
                    }
                })
                .only(List.of(Components.TREE_POSITION, Components.INFO));
    }

    /** Whether this change of a component gives an entity another mode of its own. */
    public static boolean changesMode(@Nullable Record before, @Nullable Record after) {
        return before instanceof EntityInfo old
                && after instanceof EntityInfo info
                && old.pauseMode() != info.pauseMode();
    }

    /** Goes up whenever an existing entity's mode may have changed. */
    public long revision() {
        changes.catchUp();
        return revision;
    }

    /** Returns the entity's effective mode, which is never {@code INHERIT}. */
    public PauseMode of(EntityNode entity) {
        long current = revision();
        Resolved cached = resolved.get(entity);
        if (cached != null && cached.revision() == current) {
            return cached.mode();
        }
        List<EntityNode> walked = new ArrayList<>();
        PauseMode mode = PauseMode.INHERIT;
        for (EntityNode node = entity; node != null && mode == PauseMode.INHERIT; node = node.parent()) {
            Resolved known = resolved.get(node);
            mode = known != null && known.revision() == current
                    ? known.mode()
                    : node.info().pauseMode();
            walked.add(node);
        }
        Resolved found = new Resolved(mode == PauseMode.INHERIT ? PauseMode.PAUSABLE : mode, current);
        walked.forEach(node -> resolved.put(node, found));
        return found.mode();
    }

    /** Whether a move has changed a mode that was resolved. Most don't, and then no other entity is looked at. */
    private boolean inheritsOtherMode(EntityNode moved) {
        Resolved before = resolved.get(moved);
        if (before == null || before.revision() != revision) {
            return false;
        }
        PauseMode mode = PauseMode.INHERIT;
        for (EntityNode node = moved; node != null && mode == PauseMode.INHERIT; node = node.parent()) {
            Resolved known = resolved.get(node);
            // A later move of a new ancestor must be noticed too.
            if (known == null || known.revision() != revision) {
                resolved.put(node, before);
            }
            mode = node.info().pauseMode();
        }
        return (mode == PauseMode.INHERIT ? PauseMode.PAUSABLE : mode) != before.mode();
    }

    /** The seconds that pass for the entity in this frame; 0 if it is paused. */
    public double deltaFor(EntityNode entity, Frame frame) {
        PauseMode mode = of(entity);
        return !mode.runs(world.global(GamePause.NOW).isPaused())
                ? 0
                : mode == PauseMode.PAUSABLE ? frame.deltaTime() : frame.unscaledDeltaTime();
    }
}
