package dev.fermata.editor.app;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.file.FileActions;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.Recorder;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.layout.VBox;

/** Saves a play as a recording, with its goals, and opens one. */
record RecordingCommands(Session session) {
    void bind() {
        session.actions()
                .bind(FileActions.SAVE_RECORDING, this::save)
                .enabledWhen(() -> session.play().isPresent());
    }

    /** Opening one plays it, so in a project that isn't trusted it waits for a click. */
    void open(Recording recording, Notices notices) {
        Runnable replay = () -> new Recorder(session.bench().playMode()).open(recording);
        if (session.bench().scripts().isTrusted()) {
            replay.run();
        } else {
            notices.post(
                    "Replaying this recording runs the project's scripts.",
                    () -> session.play().isEmpty(),
                    new Dialogs.Choice("Replay", replay));
        }
    }

    private void save() {
        Play play = session.play().orElseThrow();
        session.bench().signals().pause.emit();
        TextArea goals = new TextArea(play.goals().stream().map(Goal::toString).collect(Collectors.joining("\n")));
        goals.setId("goals");
        goals.setPromptText("by " + play.take().end() + " Hero.transform.x > 900");
        goals.setPrefSize(440, 70);
        Dialogs.letTakeAllKeys(goals, true);
        Project project = session.bench().project();
        Function<String, Path> fileFor = name -> project.resolve("recordings").resolve(name + Recording.ENDING);
        VBox more = new VBox(
                8,
                new Label("Goals, one a line, for fermata replay --goals"),
                goals,
                Widgets.hint("It is saved in recordings/."));
        session.dialogs()
                .askName(
                        "Save recording",
                        Folders.stem(Folders.unused(fileFor.apply(
                                Folders.stem(session.bench().document().file())))),
                        more,
                        name -> {
                            List<Goal> typed = goals.getText()
                                    .lines()
                                    .filter(line -> !line.isBlank())
                                    .map(line -> Goal.parse(line, play.take().end()))
                                    .toList();
                            if (Files.exists(fileFor.apply(name))) {
                                throw new BadInput("There is a recording with this name already.");
                            }
                            play.goals().clear();
                            play.goals().addAll(typed);
                            new Recorder(session.bench().playMode()).save(play, fileFor.apply(name));
                        });
    }
}
