package dev.fermata.runtime.workbench;

import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ScriptBuild;
import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.script.overlay.Overlay;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.Writer;
import java.util.List;
import java.util.Optional;

/** A game that nobody sees or hears, with classes of its own. It belongs to one thread at a time. */
final class GameCopy {
    final EditableWorld stage;
    final ScriptClasses classes;

    private final RunningGame game;
    private final Overlay overlay;
    private Optional<Message> failure = Optional.empty();

    private GameCopy(EditableWorld stage, ScriptClasses classes, GameServices rigging, Overlay overlay) {
        this.stage = stage;
        this.classes = classes;
        this.overlay = overlay;
        game = new RunningGame(stage, classes, rigging, this::hear);
    }

    /** One that leaves the world outside alone. Call {@link #discardWrites} after each use. */
    static GameCopy overlaid(EditableWorld stage, ScriptBuild build, GameServices rigging) {
        Overlay overlay = new Overlay();
        return new GameCopy(stage, ScriptClasses.overlaid(build, rigging.watchdog(), overlay), rigging, overlay);
    }

    /** One whose scripts really write files, as in a replay. */
    static GameCopy unconfined(EditableWorld stage, ScriptBuild build, GameServices rigging) {
        return new GameCopy(stage, new ScriptClasses(build, rigging.watchdog()), rigging, new Overlay());
    }

    /** Deletes the temporary files that stand for its scripts' writes. */
    void discardWrites() {
        overlay.clear();
    }

    /** Puts it in another state. What is the same in that costs nothing. */
    void restore(Snapshot state) {
        stage.world().writeAs(Writer.HISTORY);
        stage.world().restore(state);
        stage.world().journal().flush();
        failure = Optional.empty();
    }

    /** The edits are those of this frame. One that has nowhere to go is passed over, as in a retake. */
    void frame(FrameInput input, List<PlannedEdit> edits) {
        game.frame(input);
        overlay.refusal()
                .ifPresent(refusal -> hear(
                        classes.locate(Message.error(String.valueOf(refusal.getMessage())), refusal.getStackTrace())));
        edit(edits);
    }

    void edit(List<PlannedEdit> edits) {
        edits.forEach(edit -> edit.applyTo(stage.world()));
        stage.world().journal().flush();
    }

    /** Lets paths read an entity's script fields in the middle of a frame. */
    void captureFields(String id) {
        Optional.ofNullable(stage.world().find(id)).ifPresent(game.scripts::captureFields);
    }

    /** The first error of a script, with its frame. */
    Optional<Message> failure() {
        return failure;
    }

    private void hear(Message message) {
        if (message.level() == Message.Level.ERROR && failure.isEmpty()) {
            failure = Optional.of(
                    message.withText("frame " + stage.world().global(Clock.TYPE).frame() + ": " + message.text()));
        }
    }
}
