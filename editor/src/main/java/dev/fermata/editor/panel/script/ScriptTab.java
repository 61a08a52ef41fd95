package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Shows one open script: its title, its text with the gutter, and below that a compile error or a conflict. */
final class ScriptTab extends VBox {
    private final ScriptBuffer buffer;
    private final ScriptEditorModel model;
    private final CodeView code;
    private final Gutter gutter;
    private final HBox title;
    private final Button name;
    private final Button error;
    private final HBox conflict;

    ScriptTab(ScriptBuffer buffer, ScriptEditorModel model, Consumer<Pausepoint.AtLine> pausepointForm) {
        this.buffer = buffer;
        this.model = model;
        code = new CodeView(buffer);
        gutter = new Gutter(code, model::togglePausepoint, line -> model.editPausepoint(line, pausepointForm));
        name = Widgets.textButton("", model.pathOf(buffer), () -> model.show(new SourceLine(buffer.file(), 0)));
        Button close = Widgets.iconButton(
                MaterialDesignC.CLOSE, "Close " + Folders.name(buffer.file()), () -> model.close(buffer));
        title = Widgets.styled(new HBox(name, close), "script-title");
        error = Widgets.styled(Widgets.link("", "Go to this line", model::goToError), "level-error", "script-problem");
        conflict = Widgets.styled(
                new HBox(
                        Widgets.growing(
                                Widgets.label("This file has changed on disk while you typed.", "level-warning")),
                        Widgets.textButton("Reload", "Take the file's text; undo brings yours back", buffer::reload),
                        Widgets.textButton("Keep mine", "Save your text over it", buffer::save)),
                "cells",
                "script-problem");
        getChildren().addAll(Widgets.growing(new VirtualizedScrollPane<>(code)), error, conflict);
    }

    CodeView code() {
        return code;
    }

    /** The node for the row of titles. */
    HBox title() {
        return title;
    }

    void refreshTitle() {
        name.setText(buffer.title());
        Widgets.setHighlighted(title, model.active().equals(Optional.of(buffer)));
    }

    /** Call this only for the active script, since the model's markers are its own. */
    void refresh() {
        code.refreshHighlighting();
        gutter.show(model.markers());
        error.setText(model.errorText());
        Widgets.show(error, !error.getText().isEmpty());
        Widgets.show(conflict, buffer.hasConflict());
    }
}
