package dev.fermata.editor.panel.problems;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.check.Mend;
import dev.fermata.runtime.check.Problem;
import dev.fermata.runtime.report.Message;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Shows a line for each problem, with a link to its place and a button that mends it. */
final class ProblemsPanel extends StackPane {
    static final String LIST = "problems";

    private static final double ROW_HEIGHT = 24;

    private final ProblemsModel model;
    private final ListView<Problem> list = new ListView<>();
    private final Label empty = Widgets.hint("");

    ProblemsPanel(ProblemsModel model, Updates updates) {
        this.model = model;
        list.setId(LIST);
        list.setPrefHeight(0);
        list.setFixedCellSize(ROW_HEIGHT);
        list.setPlaceholder(empty);
        list.setCellFactory(view -> new ProblemCell());
        list.setOnContextMenuRequested(event ->
                selected().ifPresent(problem -> Widgets.popUp(Widgets.items(model.commandsOf(problem)), list, event)));
        list.focusedProperty().subscribe((was, focused) -> {
            if (focused && selected().isEmpty()) {
                list.getSelectionModel().selectFirst();
            }
        });
        Widgets.onEnter(list, model::goTo);
        getChildren().add(list);
        updates.add(this::refresh).on(model.changed());
    }

    Optional<Problem> selected() {
        return Optional.ofNullable(list.getSelectionModel().getSelectedItem());
    }

    void focusList() {
        list.requestFocus();
    }

    /** The selection keeps its place, so that it goes on to the next problem when one has been mended. */
    private void refresh() {
        int index = list.getSelectionModel().getSelectedIndex();
        list.getItems().setAll(model.rows());
        list.getSelectionModel().select(Math.min(index, list.getItems().size() - 1));
        empty.setText(model.emptyText());
    }

    private final class ProblemCell extends ListCell<Problem> {
        private static final PseudoClass ERROR = PseudoClass.getPseudoClass("error");

        private final FontIcon icon = Widgets.styled(new FontIcon(), "level");
        private final Button place = Focus.never(Widgets.link("", "Go to it", () -> model.goTo(getItem())));
        private final Label text = Widgets.growing(Widgets.label("", "problem-text"));
        private final Button mend = Focus.never(Widgets.textButton("", "Mend it", () -> model.mend(getItem())));
        private final HBox content = Widgets.styled(new HBox(icon, place, text, mend), "problem-row");

        ProblemCell() {
            setPrefWidth(0);
            setGraphic(content);
            place.setMinWidth(USE_PREF_SIZE);
            text.setMinWidth(0);
            Widgets.styled(place, "problem-place");
            Widgets.styled(mend, "chip", "mend");
            setOnMouseClicked(event -> {
                if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && !isEmpty()) {
                    model.goTo(getItem());
                }
            });
        }

        @Override
        protected void updateItem(@Nullable Problem problem, boolean empty) {
            super.updateItem(problem, empty);
            content.setVisible(problem != null && !empty);
            if (problem != null && !empty) {
                boolean error = problem.message().level() == Message.Level.ERROR;
                pseudoClassStateChanged(ERROR, error);
                icon.setIconCode(error ? MaterialDesignA.ALERT_CIRCLE : MaterialDesignA.ALERT);
                place.setText(model.placeOf(problem));
                text.setText(problem.message().text().replaceAll("\\s*\\n\\s*", " "));
                Widgets.setTooltip(text, problem.message().text());
                mend.setText(problem.mend().map(Mend::label).orElse(""));
                Widgets.show(mend, problem.mend().isPresent());
            }
        }
    }
}
