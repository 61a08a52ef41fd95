package dev.fermata.runtime.engine;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Phase;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Journal;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Destroys entities whose time has run out. Scripts only schedule this, so an entity never vanishes between two
 * scripts.
 */
public final class RemovalSystem implements EngineSystem {
    /** The earliest deadline for destroying an entity on each of the two clocks, in ticks. */
    public record Deadlines(long game, long unscaled) {}

    static final ComponentType<Deadlines> DEADLINES =
            ComponentType.state("lifetime", Deadlines.class, new Deadlines(Long.MAX_VALUE, Long.MAX_VALUE));

    private record Removal(long ticks, String entity) {}

    private static final Comparator<Removal> SOONEST_FIRST =
            Comparator.comparingLong(Removal::ticks).thenComparing(Removal::entity);

    private final World world;
    private final Consumer<EntityNode> beforeRemoval;
    private final Journal.Follower changes;
    private final Set<Removal> byGameClock = new TreeSet<>(SOONEST_FIRST);
    private final Set<Removal> byUnscaledClock = new TreeSet<>(SOONEST_FIRST);

    /** The consumer is given each entity that is about to go with its descendants. */
    public RemovalSystem(World world, Consumer<EntityNode> beforeRemoval) {
        this.world = world;
        this.beforeRemoval = beforeRemoval;
        world.with(DEADLINES).forEach(node -> noteChange(node, null, node.get(DEADLINES)));
        changes = world.journal()
                .follow((node, type, before, after, writer) -> noteChange(node, before, after))
                .only(List.of(DEADLINES));
    }

    public void schedule(EntityNode node, double seconds, boolean unscaled) {
        long deadline = world.global(Clock.TYPE).deadline(unscaled, seconds);
        Deadlines old = node.getOrInitial(DEADLINES);
        world.set(
                node,
                DEADLINES,
                unscaled
                        ? new Deadlines(old.game(), Math.min(old.unscaled(), deadline))
                        : new Deadlines(Math.min(old.game(), deadline), old.unscaled()));
    }

    @Override
    public String name() {
        return "removals";
    }

    @Override
    public Phase phase() {
        return Phase.REMOVALS;
    }

    @Override
    public boolean canBeDisabled() {
        return false;
    }

    @Override
    public boolean runsInGamePause() {
        return true;
    }

    @Override
    public void update(Frame frame) {
        // What is destroyed by those who hear of a removal goes in this frame too.
        for (List<EntityNode> due = due(); !due.isEmpty(); due = due()) {
            for (EntityNode node : due) {
                if (node.alive()) {
                    beforeRemoval.accept(node);
                    world.destroy(node);
                }
            }
        }
    }

    private List<EntityNode> due() {
        changes.catchUp();
        Clock clock = world.global(Clock.TYPE);
        List<EntityNode> due = new ArrayList<>();
        addDue(byGameClock, clock.read(false), due);
        addDue(byUnscaledClock, clock.read(true), due);
        due.sort(EntityNode.BY_AGE);
        return due;
    }

    private void addDue(Set<Removal> scheduled, long now, List<EntityNode> due) {
        for (Removal removal : scheduled) {
            if (removal.ticks() > now) {
                return;
            }
            due.add(requireNonNull(world.find(removal.entity())));
        }
    }

    private void noteChange(EntityNode node, @Nullable Record before, @Nullable Record after) {
        if (before instanceof Deadlines old) {
            byGameClock.remove(new Removal(old.game(), node.id()));
            byUnscaledClock.remove(new Removal(old.unscaled(), node.id()));
        }
        if (after instanceof Deadlines now) {
            byGameClock.add(new Removal(now.game(), node.id()));
            byUnscaledClock.add(new Removal(now.unscaled(), node.id()));
        }
    }
}
