package dev.fermata.editor.file;

import dev.fermata.editor.popup.GoalsField;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Notices;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.play.Recordings;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;

/** Saves a play as a recording, with its goals, and opens one. */
public record RecordingCommands(PlayMode playMode, Dialogs dialogs, Notices notices) {
    void bind(Actions actions) {
        actions.bind(FileActions.SAVE_RECORDING, this::save)
                .enabledWhen(() -> playMode.current().isPresent());
    }

    /** Replays a recording of this scene. That runs scripts, so in a project that isn't trusted it waits for a click. */
    public void open(Recording recording) {
        Runnable replay = () -> new Recordings(playMode).open(recording);
        if (playMode.document().project().scripts().isTrusted()) {
            replay.run();
        } else {
            notices.post(
                    "Replaying this recording runs the project's scripts.",
                    () -> playMode.current().isEmpty(),
                    new Dialogs.Choice("Replay", replay));
        }
    }

    private void save() {
        Play play = playMode.current().orElseThrow();
        playMode.signals().pause.emit();
        GoalsField goals = new GoalsField(play);
        Function<String, Path> fileFor = new Recordings(playMode)::fileFor;
        VBox more = new VBox(
                8,
                new Label("Goals, one a line, for fermata replay --goals"),
                goals,
                Widgets.hint("It is saved in recordings/."));
        dialogs.askName(
                "Save recording",
                Folders.stem(Folders.unusedPath(
                        fileFor.apply(Folders.stem(playMode.document().file())))),
                more,
                "Save",
                name -> {
                    if (Files.exists(fileFor.apply(name))) {
                        throw new BadInput("There is a recording with this name already.");
                    }
                    goals.apply();
                    new Recordings(playMode).save(play, fileFor.apply(name));
                });
    }
}
