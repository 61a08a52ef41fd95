package dev.fermata.editor.panel.pausepoints;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.PausepointForm;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.Pausepoints;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Lists the pausepoints, each with its switch. */
public final class PausepointsPanel extends StackPane {
    private final Session session;
    private final Pausepoints pausepoints;
    private final VBox list = Widgets.styled(new VBox(), "rows");
    private final Label empty = Widgets.hint(
            "Click a line's number in a script, right click a field in the inspector, or type pausewhen in the console.");
    private final Changed changed = new Changed();

    public PausepointsPanel(Session session) {
        this.session = session;
        pausepoints = session.bench().pausepoints();
        session.actions()
                .bind(PausepointActions.CLEAR_PAUSEPOINTS, () -> pausepoints.removeIf(point -> true))
                .enabledWhen(() -> !pausepoints.all().isEmpty());
        ScrollPane scroll = new ScrollPane(list);
        scroll.setFitToWidth(true);
        setId("pausepoints");
        getChildren().addAll(scroll, empty);
    }

    public void refresh() {
        if (changed.since(pausepoints.all())) {
            list.getChildren().setAll(pausepoints.all().stream().map(this::row).toList());
            empty.setVisible(pausepoints.all().isEmpty());
        }
    }

    private HBox row(Pausepoints.Entry entry) {
        Pausepoint point = entry.point();
        CheckBox enabled = new CheckBox();
        enabled.setSelected(entry.enabled());
        Focus.byTabOnly(enabled);
        enabled.setOnAction(event -> pausepoints.replace(point, new Pausepoints.Entry(point, enabled.isSelected())));
        Widgets.explain(enabled, "Switch it off or on");
        Labeled text = point instanceof Pausepoint.AtLine at
                ? Widgets.link(
                        point.command(),
                        "Show its line",
                        () -> session.scriptDesk()
                                .open(at.place().file(), at.place().line()))
                : new Label(point.command());
        Widgets.styled(text, "line-text");
        HBox row = Widgets.styled(new HBox(enabled, text, Widgets.spacer()), "cells");
        if (point instanceof Pausepoint.AtLine at) {

            row.getChildren()
                    .add(Widgets.styled(
                            Widgets.iconButton(
                                    MaterialDesignP.PENCIL_OUTLINE,
                                    "Condition, entity, hit count, logging",
                                    () -> new PausepointForm(
                                                    session.dialogs(),
                                                    session.bench().pausepoints(),
                                                    session.context().world(),
                                                    session.selection())
                                            .show(at)),
                            "edit-pausepoint"));
        }
        row.getChildren()
                .add(Widgets.styled(
                        Widgets.iconButton(
                                MaterialDesignC.CLOSE, "Remove it", () -> pausepoints.removeIf(point::equals)),
                        "remove-pausepoint"));
        return row;
    }
}
