package dev.fermata.editor.panel.console;

import dev.fermata.editor.ui.Widgets;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** The field where commands are typed. Up and Down go through the earlier ones, and Tab completes. */
final class Prompt extends VBox {
    private final PromptModel model;
    private final TextField field = new TextField();
    private final Label suggestions = Widgets.label("", "completions");
    private boolean completing;

    Prompt(PromptModel model, Consumer<String> submit) {
        this.model = model;
        field.setId("console-prompt");
        field.setPromptText("> type a command, or help");
        field.setAccessibleText("Console command");
        field.setOnAction(event -> {
            String line = field.getText().strip();
            if (!line.isEmpty()) {
                model.remember(line);
                field.setText("");
                submit.accept(line);
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        field.textProperty().subscribe(text -> {
            if (!completing) {
                model.endCompletion();
                showSuggestions();
            }
        });
        getChildren().addAll(suggestions, field);
        getStyleClass().add("prompt");
    }

    private void onKey(KeyEvent event) {
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            replaceText(model.browse(field.getText(), event.getCode() == KeyCode.UP ? -1 : 1));
            event.consume();
        } else if (event.getCode() == KeyCode.TAB
                && !event.isShiftDown()
                && !field.getText().isEmpty()) {
            completing = true;
            replaceText(model.complete(field.getText()));
            completing = false;
            showSuggestions();
            event.consume();
        }
    }

    private void showSuggestions() {
        suggestions.setText(String.join("   ", model.suggestions()));
        Widgets.show(suggestions, !suggestions.getText().isEmpty());
    }

    private void replaceText(String text) {
        field.setText(text);
        field.end();
    }
}
