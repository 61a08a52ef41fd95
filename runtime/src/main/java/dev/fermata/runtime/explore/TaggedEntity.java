package dev.fermata.runtime.explore;

import dev.fermata.api.Rect;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.physics.PhysicsSystem;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;

/** An entity with tags, of which the map tells whether the player has touched it. */
public record TaggedEntity(String id, String name, List<String> tags, Rect box) {
    /** How near, in pixels, a script may want the player before it takes a thing away. */
    private static final double REACH = 48;

    /** Those of the game's present frame, without the player and tile layers. */
    static List<TaggedEntity> allIn(Simulator game) {
        return game.world().entities().stream()
                .filter(entity -> !entity.info().tags().isEmpty() && !entity.has(Components.TILES))
                .filter(entity -> !entity.selfOrAncestor(each -> GameView.movesWithView(each)
                        || game.player().filter(each::equals).isPresent()))
                .map(entity -> new TaggedEntity(
                        entity.id(), entity.label(), entity.info().tags(), Level.boxOf(entity, game.transforms())))
                .toList();
    }

    /** The square around the ring that marks it on a map. */
    public Rect ring() {
        return Rect.between(box.center(), box.center())
                .grown(Math.max(box.width(), box.height()) / 2 + ReachMap.GRID / 2.0);
    }

    /** Physics decides where it knows both, and their boxes otherwise. A thing that vanishes near the player is touched too. */
    boolean isTouched(Simulator game, EntityNode player) {
        EntityNode entity = game.world().find(id);
        if (entity == null) {
            return PhysicsSystem.touching(player).contains(id)
                    || Boxes.distance(box, game.pose().position()) < REACH;
        }
        if (entity.has(PhysicsFeature.COLLIDER)
                && (player.has(PhysicsFeature.BODY) || player.has(PhysicsFeature.MOVER))
                && player.has(Components.SCRIPTS)
                && game.pose().solid()) {
            return PhysicsSystem.touching(player).contains(id);
        }
        Rect own = Level.boxOf(entity, game.transforms());
        return Level.boxOf(player, game.transforms()).intersects(own.width() == 0 ? own.grown(REACH / 4) : own);
    }
}
