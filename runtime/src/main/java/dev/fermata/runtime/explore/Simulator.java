package dev.fermata.runtime.explore;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.Quit;
import dev.fermata.runtime.game.GameCopy;
import dev.fermata.runtime.game.GameServices;
import dev.fermata.runtime.game.InputUse;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.physics.PhysicsSystem;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One thread's copy of the game, which is put into one state after another. */
final class Simulator {
    /** All that the coming frames depend on, besides their input. */
    record State(Snapshot world, Transients transients) {}

    /** An endless loop takes seconds to be stopped, so it costs as much of a budget as this many frames. */
    private static final int RUNAWAY_COST = 50_000;

    private final Origin origin;
    private final Optional<EntityName> playerName;
    private final GameServices services;
    private final Map<Long, List<PlannedEdit>> edits;
    private final Map<String, Level> levels = new HashMap<>();
    private final State start;
    private final boolean beganWithPlayer;
    private GameCopy copy;
    private Scope scope;
    private FrameInput input = FrameInput.NOTHING;
    private PlayerPose pose = PlayerPose.ABSENT;
    private PlayerPose poseBefore = PlayerPose.ABSENT;
    private long frames;

    /** Without a name, the player is the entity with the tag "player", or else the one that the camera follows. */
    Simulator(Origin origin, Optional<EntityName> playerName) {
        this.origin = origin;
        this.playerName = playerName;
        services = GameServices.forOwnThread(origin.files(), origin.settings(), origin.clock());
        edits = origin.take().edits().stream().collect(Collectors.groupingBy(PlannedEdit::frame));
        load(origin.world());
        copy.adopt(origin.transients());
        copy.failure().ifPresent(obstacle -> {
            throw new BadInput(obstacle);
        });
        origin.pendingEdits().forEach(edit -> edit.applyTo(world()));
        world().journal().flush();
        start = new State(world().snapshot(), origin.transients());
        beganWithPlayer = player().isPresent();
    }

    boolean beganWithPlayer() {
        return beganWithPlayer;
    }

    Origin origin() {
        return origin;
    }

    State start() {
        return start;
    }

    State save() {
        return new State(world().snapshot(), copy.transients());
    }

    void restore(State state) {
        copy.discardWrites();
        if (copy.failure().isPresent() && hasBrokenClass()) {
            load(state.world());
        }
        copy.restore(state.world());
        if (!state.transients().fields().isEmpty()) {
            copy.adopt(state.transients());
        }
        pose = PlayerPose.of(this);
        poseBefore = pose;
    }

    /** Goes to the state that inputs lead to from the origin. Like any restore, it counts as no frames. */
    void restoreByPlaying(List<FrameInput> inputs) {
        restore(start);
        inputs.forEach(this::step);
        frames -= inputs.size();
        poseBefore = pose;
    }

    void step(FrameInput next) {
        Cancellation.check();
        input = next;
        copy.frame(next, edits.getOrDefault(frame() + 1, List.of()));
        frames++;
        poseBefore = pose;
        pose = PlayerPose.of(this);
    }

    /** Whether the test holds after each of the next frames, if the input stays as it is. The game is left as it was. */
    boolean keepsHolding(int count, Predicate<Simulator> test) {
        State now = save();
        FrameInput last = input;
        PlayerPose before = poseBefore;
        boolean holds = true;
        for (int i = 0; holds && i < count; i++) {
            step(last.held());
            holds = failure().isEmpty() && !Quit.isDone(world()) && test.test(this);
        }
        restore(now);
        input = last;
        poseBefore = before;
        return holds;
    }

    /** How many frames it has simulated. */
    long frames() {
        return frames;
    }

    /** How much of a budget it has used, in frames. */
    long cost() {
        return frames + (long) RUNAWAY_COST * services.watchdog().alarms();
    }

    long frame() {
        return world().global(Clock.TYPE).frame();
    }

    World world() {
        return copy.editable().world();
    }

    TransformSystem transforms() {
        return copy.editable().transforms();
    }

    Vec2 positionOf(EntityNode entity) {
        return transforms().toWorld(entity).origin();
    }

    Scope scope() {
        return scope;
    }

    PhysicsSystem physics() {
        return copy.game().physics();
    }

    InputUse inputUse() {
        return copy.game().inputUse();
    }

    Optional<Message> failure() {
        return copy.failure();
    }

    /** The scene that is running. */
    Level level() {
        return levels.computeIfAbsent(
                world().global(Components.LOADED).file(),
                key -> Level.of(key, origin.files().scene(key)));
    }

    Optional<EntityNode> player() {
        if (playerName.isPresent()) {
            return playerName.get().find(world());
        }
        return PlayerEntity.findOrCamera(copy.editable())
                .filter(entity -> !entity.has(ViewFeature.CAMERA)
                        || entity.has(PhysicsFeature.BODY)
                        || entity.has(PhysicsFeature.MOVER));
    }

    /** Whether the player has lost the collider that it was authored with. */
    boolean isPlayerKnockedOut() {
        return !pose.solid()
                && player().filter(player -> level().withColliders().contains(player.id()))
                        .isPresent();
    }

    PlayerPose pose() {
        return pose;
    }

    /** The player's pose before the last frame. */
    PlayerPose poseBefore() {
        return poseBefore;
    }

    /** Deletes the files that its scripts have written. */
    void discardWrites() {
        copy.discardWrites();
    }

    private void load(Snapshot state) {
        copy = GameCopy.overlaid(EditableWorld.of(state), origin.build(), services);
        scope = copy.scope();
    }

    /** A class whose construction has failed can't be used again. */
    private boolean hasBrokenClass() {
        ScriptClasses classes = copy.classes();
        return Stream.concat(classes.names().stream(), classes.systems().stream())
                .flatMap(name -> classes.find(name).stream())
                .anyMatch(type -> type.problem(classes).isPresent());
    }
}
