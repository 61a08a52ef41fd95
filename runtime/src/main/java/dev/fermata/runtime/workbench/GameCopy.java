package dev.fermata.runtime.workbench;

import dev.fermata.runtime.edit.PlannedEdit;
import dev.fermata.runtime.edit.Stage;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.ScriptBuild;
import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.Writer;
import java.util.List;
import java.util.Optional;

/** A game that nobody sees or hears, with classes of its own. It belongs to one thread at a time. */
final class GameCopy {
    final Stage stage;
    final ScriptClasses classes;

    private final RunningGame game;
    private Optional<Message> failure = Optional.empty();

    GameCopy(Stage stage, ScriptBuild build, Rigging rigging) {
        this.stage = stage;
        classes = new ScriptClasses(build, rigging.watchdog());
        game = new RunningGame(stage, classes, rigging, this::hear);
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
