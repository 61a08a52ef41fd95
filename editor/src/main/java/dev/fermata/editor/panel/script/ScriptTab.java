package dev.fermata.editor.panel.script;

import static java.util.Objects.requireNonNull;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** One open script: its title, its text with the gutter, and a line under that for what needs the user's eye. */
final class ScriptTab extends VBox {

    final OpenScript script;
    final Gutter gutter;
    final HBox title;

    private final Session session;
    private final Button name;
    private final Button problem =
            Widgets.styled(Widgets.link("", "Go to this line", this::showError), "level-error", "script-problem");
    private final HBox contest;

    ScriptTab(Session session, Path file, Consumer<ScriptTab> choose, Consumer<ScriptTab> close) {
        this.session = session;
        script = new OpenScript(session, file);
        gutter = new Gutter(session, script);
        name = Widgets.textButton("", session.bench().project().relative(file), () -> choose.accept(this));
        title = Widgets.styled(
                new HBox(
                        name,
                        Widgets.iconButton(
                                MaterialDesignC.CLOSE, "Close " + Folders.name(file), () -> close.accept(this))),
                "script-title");
        contest = Widgets.styled(
                new HBox(
                        Widgets.growing(
                                Widgets.label("This file has changed on disk while you typed.", "level-warning")),
                        Widgets.textButton("Reload", "Take the file's text; undo brings yours back", script::reload),
                        Widgets.textButton("Keep mine", "Save your text over it", script::save)),
                "cells",
                "script-problem");

        getChildren().addAll(Widgets.growing(new VirtualizedScrollPane<>(script.code)), problem, contest);
    }

    void refreshTitle(boolean chosen) {
        name.setText(Folders.name(script.file) + (script.isUnsaved() ? " ●" : ""));
        Widgets.light(title, chosen);
    }

    void refresh(int pausedLine) {
        script.code.refreshColors();
        gutter.refresh(pausedLine);
        problem.setText(firstError()
                .map(error -> error.show(session.bench().project().scripts()))
                .orElse(""));
        Widgets.show(problem, !problem.getText().isEmpty());
        Widgets.show(contest, script.hasConflict());
    }

    private Optional<Message> firstError() {
        return session.bench().scripts().latest().problems().stream()
                .filter(each -> each.level() == Message.Level.ERROR && each.file() != null)
                .min(Comparator.comparing(each -> !script.file.equals(each.file())));
    }

    private void showError() {
        firstError().ifPresent(error -> session.scriptDesk().open(requireNonNull(error.file()), error.line()));
    }
}
