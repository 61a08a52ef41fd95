package dev.fermata.editor.file;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FormValidation;
import dev.fermata.editor.ui.PopUps;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.gif.GifExport;
import dev.fermata.runtime.gif.GifOptions;
import dev.fermata.runtime.history.FrameRange;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;

/** Asks which frames of the present take to export as a GIF, and writes it in the background. */
record GifForm(PlayMode playMode, Selection selection, Dialogs dialogs, Desktop desktop, Reporter reporter) {
    void show() {
        Play play = playMode.current().orElseThrow();
        playMode.signals().pause.emit();
        GifFormModel model = new GifFormModel(playMode.document().project(), play);
        FrameRange frames = model.defaultFrames(selection.frames().get());
        TextField from = field("from", String.valueOf(frames.first()));
        TextField to = field("to", String.valueOf(frames.last()));
        TextField scale = field("scale", model.defaultScale());
        CheckBox input = new CheckBox("Show the actions that are held");
        input.setId("gif-input");
        Supplier<GifOptions> options =
                () -> model.options(from.getText(), to.getText(), scale.getText(), input.isSelected());
        Label summary = Widgets.hint("");
        summary.setId("gif-summary");
        Stream.of(from, to, scale)
                .forEach(field -> field.textProperty().subscribe(text -> summary.setText(summary(model, options))));
        FormValidation validation = new FormValidation();
        Stream.of(from, to).forEach(field -> validation.add(field, model::frame));
        Supplier<Double> unused = validation.add(scale, GifFormModel::scale);
        GridPane grid = Widgets.styled(new GridPane(), "form");
        grid.addRow(0, Widgets.label("From frame", "field-label"), from);
        grid.addRow(1, Widgets.label("To frame", "field-label"), to);
        grid.addRow(2, Widgets.label("Scale", "field-label"), scale);
        grid.add(input, 1, 3);
        grid.add(summary, 1, 4);
        dialogs.form("Export GIF", grid, validation, "Export…", () -> {
            GifExport export = new GifExport(playMode.document().project(), play, options.get());
            Path suggestion = Folders.unusedPath(Path.of(
                    System.getProperty("user.home"),
                    Folders.stem(playMode.document().file()) + ".gif"));
            desktop.chooseSaveFile("Export GIF", suggestion).ifPresent(chosen -> start(export, withEnding(chosen)));
        });
    }

    private void start(GifExport export, Path file) {
        FileKind.ANIMATION.checkTarget(file);
        playMode.document()
                .tasks()
                .startWithProgress(
                        "Exporting " + Folders.name(file),
                        progress -> export.write(file, progress),
                        written -> report(file, written));
    }

    private void report(Path file, String written) {
        reporter.report(Message.info("exported " + written).at(file, 0));
        PopUps.notification(
                dialogs,
                "The GIF is exported",
                "Click here to open it.",
                () -> reporter.attempt(() -> desktop.open(file)));
    }

    /** The user has agreed to replace only the file that they named. */
    private static Path withEnding(Path chosen) {
        return FileKind.ANIMATION.names(chosen)
                ? chosen
                : Folders.unusedPath(chosen.resolveSibling(Folders.name(chosen) + ".gif"));
    }

    private static String summary(GifFormModel model, Supplier<GifOptions> options) {
        try {
            return model.summary(options.get());
        } catch (BadInput wrong) {
            return "";
        }
    }

    private static TextField field(String id, String text) {
        TextField field = new TextField(text);
        field.setId("gif-" + id);
        return field;
    }
}
