package dev.fermata.runtime.workbench;

import dev.fermata.api.Game;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.audio.Cue;
import dev.fermata.runtime.edit.Keeper;
import dev.fermata.runtime.edit.Offer;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.edit.Stage;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.Directive;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.Simulation;
import dev.fermata.runtime.engine.Switches;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.history.Take;
import dev.fermata.runtime.physics.PhysicsSystem;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ScriptBuild;
import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run of the game on a copy of the scene, from Play to Stop, with its history and its hand edits. */
public final class Play {
    private final Stage authored;
    private final Stage stage;
    private final ScriptBuild build;
    private final Schema schema;
    private final RunningGame game;
    private final History history;
    private final Take take = new Take();
    private final Workbench bench;

    /** By scene, as {@link LoadedScene} names them. */
    private final Map<String, Keeper> keepers = new LinkedHashMap<>();

    private final LiveInput live;
    private final Consumer<Message> out;

    /** Whether new frames get the take's input and edits, and not the player's. */
    private boolean retaking;

    /** Why the editor should pause when the current frame ends. */
    private Optional<String> pauseFor = Optional.empty();

    Play(Workbench bench, Optional<Vec2> from) {
        build = bench.scripts().latest();
        ScriptClasses classes = new ScriptClasses(build);
        authored = bench.document().stage();
        stage = Stage.of(authored.world().snapshot().reborn());
        from.ifPresent(position -> StartingPoint.moveTo(stage, position));
        schema = new Schema(classes, true);
        live = bench.input();
        out = bench.messages()::emit;
        game = new RunningGame(stage, classes, bench, this::report);
        history = new History(stage.world(), classes, bench.playMode().historyBudget());
        this.bench = bench;
        keepers.put("", new Keeper("", authored, stage, schema, bench.ids()));
        stage.edits().skipped().connect(out);
    }

    public Stage stage() {
        return stage;
    }

    public Schema schema() {
        return schema;
    }

    public History history() {
        return history;
    }

    public Take take() {
        return take;
    }

    /** For the scene that is running. */
    public Keeper keeper() {
        return keepers.computeIfAbsent(
                stage.world().global(Components.LOADED).file(),
                file -> new Keeper(file, bench.readScene(file).stage(), stage, schema, bench.ids()));
    }

    /** The hand edits of every scene that the play has been in. */
    List<Offer> offers() {
        return keepers.values().stream()
                .flatMap(keeper -> keeper.offers().stream())
                .toList();
    }

    /** The scripts that it runs. */
    public ScriptBuild build() {
        return build;
    }

    /** Whether the game made the entity, and not the user. */
    public boolean isSpawned(EntityNode entity) {
        return entity.id().startsWith(Spawner.PREFIX) && authored.world().find(entity.id()) == null;
    }

    public boolean isRetaking() {
        return retaking;
    }

    public Simulation simulation() {
        return game.simulation;
    }

    public List<PhysicsSystem.ContactPoint> contactPoints() {
        return game.physics.contactPoints();
    }

    /** As scripts see it. */
    public Game game() {
        return game.game;
    }

    List<Cue> cues() {
        return game.audio.cues();
    }

    /** Whether the system runs in the next frame, given the switches that are waiting for that. */
    public boolean isEnabled(EngineSystem system) {
        Switches switches = stage.world().global(Switches.TYPE);
        for (Directive directive : live.waiting()) {
            switches = directive instanceof Directive.Switch change
                    ? switches.with(change.system(), change.enabled())
                    : switches;
        }
        return !switches.disabled().contains(system.name());
    }

    Optional<String> nextFrame() {
        if (!live.waiting().isEmpty()) {
            // A new time scale or switch holds from the very next frame, so that one can't be an old one.
            history.dropFuture();
        }
        long frame = history.playhead() + 1;
        if (frame <= history.last()) {
            seek(frame);
            return Optional.empty();
        }
        pauseFor = Optional.empty();
        take.unmark(frame);
        if (retaking) {
            retakeFrame(frame);
        } else {
            stage.edits().abandon(frame, frame);
            take.record(frame, live.take());
            history.record(() -> game.frame(take.input(frame)));
        }
        // A new scene's keeper must be listening before the first edit of it.
        keeper();
        return pauseFor;
    }

    void pausedPass() {
        game.pausedPass();
        history.recordEdits();
    }

    void seek(long frame) {
        stage.edits().commitOpen();
        history.seek(frame);
    }

    void goLive() {
        retaking = false;
        history.dropFuture();
        take.cutAfter(history.playhead());
        stage.edits().abandon(history.playhead() + 1, Long.MAX_VALUE);
    }

    long beginRetake() {
        long frames = take.end() - history.playhead();
        retaking = frames > 0;
        if (retaking) {
            history.beginRetake();
        }
        return frames;
    }

    private void retakeFrame(long frame) {
        take.record(frame, take.input(frame).with(live.take().directives()));
        history.record(() -> {
            game.frame(take.input(frame));
            stage.edits().replay();
        });
        history.divergence().ifPresent(change -> {
            Message warning = Message.warning("the retake differs from the take before at frame " + frame + ": "
                    + describe(change) + "; some state isn't rewound, such as a static or Math.random()");
            take.mark(frame, warning);
            out.accept(warning);
        });
        if (frame == take.end()) {
            retaking = false;
            pauseFor = pauseFor.or(() -> Optional.of("the retake has ended"));
        }
    }

    private String describe(Change change) {
        boolean field = change.address() instanceof Address.OfField;
        Function<@Nullable Value, String> show =
                value -> value == null ? field ? "its default" : "missing" : field ? JsonWriter.line(value) : "there";
        return change.address().describe(stage.world()) + " was " + show.apply(change.before()) + " and is now "
                + show.apply(change.after());
    }

    private void report(Message message) {
        if (message.level() != Message.Level.PAUSE && message.level() != Message.Level.ERROR) {
            out.accept(message);
            return;
        }
        long frame = stage.world().global(Clock.TYPE).frame();
        boolean repeated = message.level() == Message.Level.PAUSE && pauseFor.equals(Optional.of(message.text()));
        pauseFor = pauseFor.or(() -> Optional.of(message.text()));
        take.mark(frame, message);
        if (!repeated) {
            String when = message.level() == Message.Level.PAUSE ? "paused at frame " : "frame ";
            out.accept(message.withText(when + frame + ": " + message.text()));
        }
    }
}
