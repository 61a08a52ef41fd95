package dev.fermata.editor.panel.pausepoints;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.Pausepoints;
import java.util.function.Consumer;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Shows a line for each pausepoint, with a check box that switches it. */
final class PausepointsPanel extends StackPane {
    private final PausepointsModel model;
    private final Consumer<Pausepoint.AtLine> editOptions;
    private final VBox list = Widgets.styled(new VBox(), "rows");
    private final Label empty = Widgets.hint(
            "Click a line's number in a script, right click a field in the inspector, or type pausewhen in the console.");

    PausepointsPanel(PausepointsModel model, Consumer<Pausepoint.AtLine> editOptions, Updates updates) {
        this.model = model;
        this.editOptions = editOptions;
        ScrollPane scroll = new ScrollPane(list);
        scroll.setFitToWidth(true);
        setId("pausepoints");
        getChildren().addAll(scroll, empty);
        updates.add(this::refresh).on(model.changed());
    }

    private void refresh() {
        list.getChildren().setAll(model.entries().stream().map(this::row).toList());
        empty.setVisible(model.entries().isEmpty());
    }

    private HBox row(Pausepoints.Entry entry) {
        Pausepoint point = entry.point();
        CheckBox enabled = Focus.byTabOnly(new CheckBox());
        enabled.setSelected(entry.enabled());
        enabled.setOnAction(event -> model.setEnabled(point, enabled.isSelected()));
        Widgets.setTooltip(enabled, "Switch it off or on");
        HBox row = Widgets.styled(new HBox(enabled), "cells");
        if (point instanceof Pausepoint.AtLine atLine) {
            Button link = Widgets.link(point.command(), "Show its line", () -> model.showLine(atLine));
            Button edit = Widgets.iconButton(
                    MaterialDesignP.PENCIL_OUTLINE,
                    "Condition, entity, hit count, logging",
                    () -> editOptions.accept(atLine));
            row.getChildren()
                    .addAll(
                            Widgets.styled(link, "line-text"),
                            Widgets.spacer(),
                            Widgets.styled(edit, "edit-pausepoint"));
        } else {
            row.getChildren().addAll(Widgets.label(point.command(), "line-text"), Widgets.spacer());
        }
        Button remove = Widgets.iconButton(MaterialDesignC.CLOSE, "Remove it", () -> model.remove(point));
        row.getChildren().add(Widgets.styled(remove, "remove-pausepoint"));
        return row;
    }
}
