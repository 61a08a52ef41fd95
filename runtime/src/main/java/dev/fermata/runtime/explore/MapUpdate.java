package dev.fermata.runtime.explore;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What one rollout adds to the map. */
final class MapUpdate {
    /** The player entered a square, or began to stand in it, after this many frames. */
    record Step(int frames, Vec2 position, boolean standing) {}

    /** The player was put back from one position to another, or is gone. */
    record Loss(int frames, Vec2 from, Optional<Vec2> to) {}

    final List<Step> steps = new ArrayList<>();
    final List<Loss> losses = new ArrayList<>();

    /** The frames after which things were first touched, by their ids. */
    final Map<String, Integer> touched = new LinkedHashMap<>();

    private final List<TaggedEntity> untouched;
    private @Nullable Square square;
    private boolean standing;
    private boolean knockedOut;

    /** The last position inside the level, where a fall out of it is shown. */
    private @Nullable Vec2 inside;

    MapUpdate(List<TaggedEntity> untouched) {
        this.untouched = untouched;
    }

    void begin(Simulator game) {
        knockedOut = game.isPlayerKnockedOut();
    }

    void note(Simulator game, int frames) {
        PlayerPose pose = game.pose();
        PlayerPose before = game.poseBefore();
        String mapped = game.origin().scene();
        if (!pose.scene().equals(mapped)) {
            return;
        }
        boolean wasOut = knockedOut;
        knockedOut = game.isPlayerKnockedOut();
        if (before.exists() && before.scene().equals(mapped) && !wasOut && (knockedOut || !pose.continues(before))) {
            boolean moved = !knockedOut && pose.born() == before.born();
            losses.add(new Loss(
                    frames,
                    Objects.requireNonNullElse(inside, before.position()),
                    moved ? Optional.of(pose.position()) : Optional.empty()));
        }
        if (!pose.exists() || knockedOut || game.level().isOutside(pose.position(), game)) {
            return;
        }
        inside = pose.position();
        Square now = Square.of(pose.position(), ReachMap.GRID);
        boolean stands = pose.footing() != PlayerPose.Footing.AIRBORNE;
        if (!now.equals(square) || (stands && !standing)) {
            steps.add(new Step(frames, pose.position(), stands));
            square = now;
            standing = stands;
        }
        EntityNode player = game.player().orElseThrow();
        for (TaggedEntity thing : untouched) {
            if (thing.isTouched(game, player)) {
                touched.putIfAbsent(thing.id(), frames);
            }
        }
    }
}
