package dev.fermata.runtime.engine;

import dev.fermata.api.Phase;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;

/**
 * Destroys entities whose time has run out. Scripts only schedule this, so an entity never vanishes between two
 * scripts.
 */
public final class RemovalSystem implements EngineSystem {
    /** The earliest deadline for destroying an entity on each of the two clocks, in ticks. */
    public record Deadlines(long game, long unscaled) {}

    static final ComponentType<Deadlines> DEADLINES =
            ComponentType.state("lifetime", Deadlines.class, new Deadlines(Long.MAX_VALUE, Long.MAX_VALUE));

    private final World world;

    public RemovalSystem(World world) {
        this.world = world;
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
        Clock clock = world.global(Clock.TYPE);
        for (EntityNode node : world.with(DEADLINES)) {
            Deadlines due = node.get(DEADLINES);
            if (due != null && (due.game() <= clock.read(false) || due.unscaled() <= clock.read(true))) {
                world.destroy(node);
            }
        }
    }
}
