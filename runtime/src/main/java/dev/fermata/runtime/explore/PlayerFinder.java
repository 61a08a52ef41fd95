package dev.fermata.runtime.explore;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.ViewFeature;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the player of a game that has no entity with the tag "player", and no camera that follows one. */
final class PlayerFinder {
    /** How long each action is held to see what it moves. */
    private static final int FRAMES = 45;

    private PlayerFinder() {}

    /** Empty if the usual rule finds the player, or if no action moves anything. */
    static Optional<EntityName> find(Origin origin, ExploreOptions options) {
        if (options.player().isPresent()) {
            EntityName name = EntityName.of(options.player().get());
            // The first frame may spawn it.
            try (Workers workers = new Workers(origin, Optional.empty(), 1)) {
                workers.run(game -> {
                    game.restoreByPlaying(List.of(origin.heldInput()));
                    return name.require(game.world());
                });
            }
            return Optional.of(name);
        }
        if (origin.world().entities().stream()
                .anyMatch(entity -> entity.info().tags().contains(PlayerEntity.TAG))) {
            return Optional.empty();
        }
        try (Workers workers = new Workers(origin, Optional.empty(), 1)) {
            return workers.run(game -> byPlaying(game, options.actionsIn(origin.settings())));
        }
    }

    /** The entity that the most actions move, and the oldest of those. */
    private static Optional<EntityName> byPlaying(Simulator game, List<String> actions) {
        Map<String, Vec2> idle = positionsAfter(game, List.of());
        if (game.player().isPresent()) {
            return Optional.empty();
        }
        Map<String, Integer> moves = new LinkedHashMap<>();
        for (String action : actions) {
            Map<String, Vec2> pressed = positionsAfter(game, List.of(action));
            idle.forEach((id, position) ->
                    moves.merge(id, position.equals(pressed.getOrDefault(id, position)) ? 0 : 1, Integer::sum));
        }
        return moves.entrySet().stream()
                .filter(each -> each.getValue() > 0)
                .max(Map.Entry.comparingByValue())
                .map(each -> new EntityName(List.of(each.getKey()), true));
    }

    private static Map<String, Vec2> positionsAfter(Simulator game, List<String> down) {
        game.restoreByPlaying(Collections.nCopies(FRAMES, new FrameInput(down, List.of(), Vec2.ZERO, List.of())));
        Map<String, Vec2> positions = new LinkedHashMap<>();
        game.world().entities().stream()
                .filter(entity -> !entity.has(ViewFeature.CAMERA) && !entity.selfOrAncestor(GameView::movesWithView))
                .forEach(entity -> positions.put(entity.id(), game.positionOf(entity)));
        return positions;
    }
}
