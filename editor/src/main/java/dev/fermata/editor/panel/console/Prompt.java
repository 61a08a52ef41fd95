package dev.fermata.editor.panel.console;

import dev.fermata.editor.ui.Widgets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** Where commands are typed. Up and Down go through the earlier ones, and Tab completes as in a shell. */
final class Prompt extends VBox {
    private final TextField field = new TextField();
    private final Label choices = Widgets.label("", "completions");
    private final Function<String, List<String>> complete;
    private final List<String> history = new ArrayList<>();

    /** Where in the history the field is; its size for a new line, which is kept as the draft. */
    private int position;

    private String draft = "";

    /** The completions that repeated Tabs go through. */
    private List<String> cycle = List.of();

    Prompt(Function<String, List<String>> complete, Consumer<String> run) {
        this.complete = complete;
        field.setId("console-prompt");
        field.setPromptText("> type a command, or help");
        field.setAccessibleText("Console command");
        field.setOnAction(event -> {
            String line = field.getText().strip();
            if (!line.isEmpty()) {
                history.remove(line);
                history.add(line);
                position = history.size();
                field.setText("");
                run.accept(line);
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        field.textProperty().subscribe(text -> {
            if (!cycle.contains(text)) {
                offer(List.of());
            }
        });
        getChildren().addAll(choices, field);
        getStyleClass().add("prompt");
    }

    private void key(KeyEvent event) {
        if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
            draft = position == history.size() ? field.getText() : draft;
            position = Math.max(0, Math.min(position + (event.getCode() == KeyCode.UP ? -1 : 1), history.size()));
            put(position == history.size() ? draft : history.get(position));
            event.consume();
        } else if (event.getCode() == KeyCode.TAB
                && !event.isShiftDown()
                && !field.getText().isEmpty()) {
            tab();
            event.consume();
        }
    }

    /** First as far as all completions agree, then through each in turn. */
    private void tab() {
        if (!cycle.isEmpty()) {
            put(cycle.get((cycle.indexOf(field.getText()) + 1) % cycle.size()));
            return;
        }
        List<String> all = complete.apply(field.getText());
        all.stream()
                .reduce(Prompt::commonStart)
                .filter(start -> start.length() >= field.getLength())
                .ifPresent(this::put);
        offer(all.size() > 1 ? all : List.of());
    }

    private void offer(List<String> all) {
        cycle = all;
        String start = all.stream().reduce(Prompt::commonStart).orElse("");
        int word = Math.max(start.lastIndexOf(' '), start.lastIndexOf('.')) + 1;
        choices.setText(all.stream()
                .map(each -> each.substring(word).replaceFirst("[. ]$", ""))
                .collect(Collectors.joining("   ")));
        Widgets.show(choices, !all.isEmpty());
    }

    private void put(String text) {
        field.setText(text);
        field.end();
    }

    private static String commonStart(String a, String b) {
        int differs = Arrays.mismatch(a.toCharArray(), b.toCharArray());
        return differs < 0 ? a : a.substring(0, differs);
    }
}
