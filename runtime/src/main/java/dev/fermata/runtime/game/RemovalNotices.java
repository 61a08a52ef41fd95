package dev.fermata.runtime.game;

import dev.fermata.api.Entity;
import dev.fermata.api.entity.RemovalListener;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Tells scripts of the entities that are about to be removed. */
record RemovalNotices(RunningGame game) {
    private static final String HOOK = "onRemoval";

    /**
     * Tells of each entity that goes, once. A listener may move entities in or out of those, so they are listed again
     * after any has run.
     *
     * @param leaving lists them, parents first
     * @param stillLeaves whether one that was listed hasn't been moved out since
     */
    void send(Supplier<List<EntityNode>> leaving, Predicate<EntityNode> stillLeaves, RemovalListener.Cause cause) {
        World world = game.world;
        Writer remover = world.writer();
        boolean systemsListen = listens(world.root());
        Set<EntityNode> told = new HashSet<>();
        int before;
        do {
            before = told.size();
            for (EntityNode node : leaving.get()) {
                if ((systemsListen || listens(node)) && stillLeaves.test(node) && told.add(node)) {
                    Entity entity = game.entity(node);
                    tell(node, entity, cause);
                    tell(world.root(), entity, cause);
                }
            }
        } while (told.size() > before);
        world.writeAs(remover);
    }

    void sendDestroyed(EntityNode top) {
        send(top::subtree, node -> node.selfOrAncestor(above -> above == top), RemovalListener.Cause.DESTROYED);
    }

    private boolean listens(EntityNode node) {
        return game.scripts.lookup().hasStarted(node, RemovalListener.class);
    }

    private void tell(EntityNode listener, Entity entity, RemovalListener.Cause cause) {
        game.scripts.tellStarted(
                listener,
                game.simulation::isEnabled,
                HOOK,
                RemovalListener.class,
                script -> script.onRemoval(entity, cause));
    }
}
