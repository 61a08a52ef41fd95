package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The field for a condition to search the history for, with buttons that step through the matches. */
final class SearchBar extends HBox {
    static final double HEIGHT = 28;

    private final FrameSearchModel model;
    private final TextField condition = Widgets.growing(new TextField());
    private final Label position = Widgets.label("", "note");

    SearchBar(FrameSearchModel model, Actions actions, Reporter reporter, Updates updates) {
        this.model = model;
        condition.setId("find-frame-condition");
        condition.setPromptText("A condition, such as Hero.transform.y > 300");
        condition.setOnAction(event -> reporter.attempt(() -> model.find(condition.getText())));
        condition.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                model.close();
            }
        });
        getChildren()
                .addAll(
                        Widgets.label("First frame where", "note"),
                        condition,
                        position,
                        actions.button(TimelineActions.FIND_PREVIOUS),
                        actions.button(TimelineActions.FIND_NEXT),
                        Widgets.iconButton(MaterialDesignC.CLOSE, "Close  (Esc)", model::close));
        getStyleClass().addAll("cells", "find-bar", "search-bar");
        Widgets.show(this, false);
        updates.add(this::refresh).on(model.changed());
    }

    void setCondition(String text) {
        condition.setText(text);
    }

    /** Shows the bar and gives it the focus. */
    void open() {
        model.open();
        Widgets.show(this, true);
        condition.requestFocus();
        condition.end();
    }

    private void refresh() {
        Widgets.show(this, model.isOpen());
        model.condition().filter(text -> !condition.isFocused()).ifPresent(condition::setText);
        position.setText(model.position());
    }
}
