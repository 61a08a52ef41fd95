package dev.fermata.runtime.game;

import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.history.RunningChecksum;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.script.heap.Transients;
import dev.fermata.runtime.script.overlay.Overlay;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.Writer;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A game that runs without picture or sound, with its own script classes. It belongs to one thread at a time. */
public final class GameCopy {
    private final EditableWorld editable;
    private final ScriptClasses classes;

    private final RunningGame game;
    private final Overlay overlay;
    private @Nullable RunningChecksum checksum;
    private Optional<Message> failure = Optional.empty();

    private GameCopy(EditableWorld editable, ScriptClasses classes, GameServices services, Overlay overlay) {
        this.editable = editable;
        this.classes = classes;
        this.overlay = overlay;
        game = new RunningGame(editable, classes, services, this::noteFailure);
    }

    /** Creates a copy whose scripts can't change real files. Call {@link #discardWrites} after each use. */
    public static GameCopy overlaid(EditableWorld editable, ScriptBuild build, GameServices services) {
        Overlay overlay = new Overlay();
        return new GameCopy(editable, ScriptClasses.overlaid(build, services.watchdog(), overlay), services, overlay);
    }

    /** Creates a copy whose scripts write real files, as in a replay. */
    static GameCopy unconfined(EditableWorld editable, ScriptBuild build, GameServices services) {
        return new GameCopy(editable, new ScriptClasses(build, services.watchdog()), services, new Overlay());
    }

    public EditableWorld editable() {
        return editable;
    }

    public ScriptClasses classes() {
        return classes;
    }

    /** A new scope for reading paths and conditions in this copy. */
    public Scope scope() {
        Schema schema = new Schema(classes, true, game.services().files().first());
        return new Scope(editable, schema, LoopState.Mode.PAUSED);
    }

    public RunningGame game() {
        return game;
    }

    /** A hash of the whole simulation state. Keeping it up to date costs nothing until the first call. */
    public long checksum() {
        if (checksum == null) {
            checksum = new RunningChecksum(editable.world());
        }
        return checksum.get();
    }

    /** Deletes the temporary files that the scripts' writes were redirected to. */
    public void discardWrites() {
        overlay.clear();
    }

    /** Puts the game in another state. Only the entities that differ are written. */
    public void restore(Snapshot state) {
        editable.world().writeAs(Writer.HISTORY);
        editable.world().restore(state);
        editable.world().journal().flush();
        failure = Optional.empty();
    }

    /** Runs one frame and applies its edits. An edit whose entity is gone is skipped, as in a retake. */
    public void frame(FrameInput input, List<PlannedEdit> edits) {
        game.frame(input);
        overlay.refusal()
                .ifPresent(refusal -> noteFailure(
                        classes.locate(Message.error(String.valueOf(refusal.getMessage())), refusal.getStackTrace())));
        edit(edits);
    }

    void edit(List<PlannedEdit> edits) {
        edits.forEach(edit -> edit.applyTo(editable.world()));
        editable.world().journal().flush();
    }

    /** Gives its scripts a deep copy of another game's transient fields. If there is none, it fails with the reason. */
    public void adopt(Transients transients) {
        game.scripts.adopt(transients);
        transients.obstacle().ifPresent(reason -> noteFailure(Message.error(reason)));
    }

    /** A deep copy of its scripts' transient fields, which a snapshot lacks. */
    public Transients transients() {
        return game.scripts.transients();
    }

    /** The first error of a script, with its frame. */
    public Optional<Message> failure() {
        return failure;
    }

    private void noteFailure(Message message) {
        if (message.level() == Message.Level.ERROR && failure.isEmpty()) {
            Set<String> withheld = game.scripts.withheld();
            String reason = withheld.isEmpty()
                    ? ""
                    : "; a copy of the game has null for what can't be rewound: " + String.join(", ", withheld);
            failure = Optional.of(message.withText(
                    "frame " + editable.world().global(Clock.TYPE).frame() + ": " + message.text() + reason));
        }
    }
}
