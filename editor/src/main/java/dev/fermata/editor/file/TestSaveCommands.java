package dev.fermata.editor.file;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.play.TestSaves;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;

/** Chooses the test save that plays begin with, and writes a play's storage as one. */
record TestSaveCommands(PlayMode playMode, Dialogs dialogs, Reporter reporter) {
    void bind(Actions actions) {
        actions.bind(FileActions.WRITE_TEST_SAVE, this::write)
                .enabledWhen(() -> playMode.current().isPresent());
    }

    List<MenuItem> items() {
        Stream<Path> files =
                Stream.concat(saves().all().stream(), saves().chosen().stream()).distinct();
        return Stream.concat(Stream.of(Optional.<Path>empty()), files.map(Optional::of))
                .map(this::item)
                .toList();
    }

    private MenuItem item(Optional<Path> file) {
        RadioMenuItem item = new RadioMenuItem(file.map(this::relative).orElse("None"));
        item.setMnemonicParsing(false);
        item.setSelected(file.equals(saves().chosen()));
        item.setOnAction(event -> reporter.attempt(() -> {
            saves().choose(file);
            reporter.report(Message.info(
                    "the next play begins with " + file.map(this::relative).orElse("an empty storage")));
        }));
        return item;
    }

    private void write() {
        Play play = playMode.current().orElseThrow();
        playMode.signals().pause.emit();
        dialogs.askName(
                "Keep the saved game for tests",
                Folders.stem(Folders.unusedPath(saves().fileFor("test"))),
                Widgets.hint("It is saved in saves/. Choose it under Play, Start from a saved game."),
                "Save",
                name -> {
                    Path file = saves().fileFor(name);
                    if (Files.exists(file)) {
                        throw new BadInput("There is a test save with this name already.");
                    }
                    saves().write(play, file);
                    reporter.report(Message.info("wrote " + relative(file)));
                });
    }

    private String relative(Path file) {
        return playMode.document().project().folder().relative(file);
    }

    private TestSaves saves() {
        return playMode.testSaves();
    }
}
