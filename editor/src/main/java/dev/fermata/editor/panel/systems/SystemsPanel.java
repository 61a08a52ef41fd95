package dev.fermata.editor.panel.systems;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;

/** Shows a line for each system, with a check box that switches it. */
final class SystemsPanel extends StackPane {
    private final SystemsModel model;
    private final FlowPane list = Widgets.styled(new FlowPane(), "systems");
    private final Label empty = Widgets.styled(
            Widgets.hint("Systems are listed here during a play, to time them and to switch them off."), "fills-panel");
    private List<Line> lines = List.of();

    SystemsPanel(SystemsModel model, Updates updates) {
        this.model = model;
        ScrollPane scroll = new ScrollPane(list);
        scroll.setFitToWidth(true);
        setId("systems");
        getChildren().addAll(scroll, empty);
        updates.add(this::refresh).on(model.changed()).on(visibleProperty());
    }

    private void refresh() {
        if (!isVisible()) {
            return;
        }
        List<SystemsModel.Row> rows = model.rows();
        empty.setVisible(rows.isEmpty());
        // The lines stay while the systems do, so that a check box keeps the focus.
        List<String> shownNames =
                lines.stream().map(line -> line.enabled.getText()).toList();
        if (!rows.stream().map(SystemsModel.Row::name).toList().equals(shownNames)) {
            lines = rows.stream().map(row -> new Line(row.name())).toList();
            list.getChildren().setAll(lines);
        }
        for (int i = 0; i < rows.size(); i++) {
            lines.get(i).show(rows.get(i));
        }
    }

    private final class Line extends HBox {
        private final CheckBox enabled = Focus.byTabOnly(Widgets.styled(new CheckBox(), "system-name"));
        private final Label priority = Widgets.label("", "note", "system-priority");
        private final Label state = Widgets.label("", "note", "system-state");
        private final Label time = Widgets.label("", "counter", "system-time");

        Line(String system) {
            enabled.setText(system);
            enabled.setId("system-" + system);
            enabled.setMnemonicParsing(false);
            enabled.setOnAction(event -> model.setEnabled(system, enabled.isSelected()));
            Widgets.setTooltip(enabled, "Switch it from the next frame on");
            Widgets.setTooltip(priority, "Priority. Only very high runs in an editor pause.");
            getChildren().addAll(enabled, priority, state, time);
            getStyleClass().add("cells");
        }

        void show(SystemsModel.Row row) {
            enabled.setDisable(!row.switchable());
            enabled.setSelected(row.enabled());
            priority.setText(row.priority());
            state.setText(row.state());
            time.setText(row.time());
        }
    }
}
