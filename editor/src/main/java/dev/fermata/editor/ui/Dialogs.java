package dev.fermata.editor.ui;

import dev.fermata.runtime.engine.Subscription;
import dev.fermata.runtime.engine.Subscriptions;
import dev.fermata.runtime.file.FileNames;
import dev.fermata.runtime.report.BadInput;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/**
 * Questions to the user, on a sheet over the window. They don't block, so the game goes on behind them, and the answer
 * comes as a call. They aren't windows of their own, because under GTK a modal one un-maximises its owner.
 */
public final class Dialogs extends StackPane {
    private static final String TAKES_ALL_KEYS = "takes-all-keys";

    /** A button of a question. The first choice is the default. */
    public record Choice(String label, Runnable action) {}

    private final StackPane page = new StackPane();
    private final StackPane sheet = Widgets.styled(new StackPane(), "sheet");
    private final Subscriptions ofShown = new Subscriptions();
    private @Nullable Node focusedBefore;

    public Dialogs() {
        sheet.setVisible(false);
        page.setMinSize(0, 0);
        page.disableProperty().bind(sheet.visibleProperty());
        getChildren().addAll(page, sheet);
    }

    /** Sets whether a form's control gets Enter and Escape too while it has the focus. */
    public static void letTakeAllKeys(Node control, boolean takes) {
        control.getProperties().put(TAKES_ALL_KEYS, takes);
    }

    /** Sets what the window shows behind the sheet. */
    public void setContent(Node content) {
        page.getChildren().setAll(content);
    }

    public boolean isAsking() {
        return sheet.isVisible();
    }

    /** Commits what is being typed in the window or in a floating panel, so that what follows includes it. */
    public void commitTyping() {
        Stream<Scene> floating = Window.getWindows().stream()
                .filter(window -> window instanceof Stage stage
                        && stage.getOwner() == getScene().getWindow())
                .map(Window::getScene);
        for (Scene scene : Stream.concat(Stream.of(getScene()), floating).toList()) {
            if (scene.getFocusOwner() instanceof PendingText typed) {
                typed.commit();
            }
        }
    }

    /** Offers the choices and Cancel. */
    public void ask(String question, String detail, Choice... choices) {
        show(question, wrapped(detail), "Cancel", buttons(choices));
    }

    /** Tells of something that can't be cancelled, so it offers Close beside any choices. */
    public void tell(String title, Node content, Choice... choices) {
        show(title, content, "Close", buttons(choices));
    }

    /** Shows fields to fill in. If the action refuses them, the sheet stays and says why. */
    public void form(String title, Node fields, String verb, Runnable action) {
        form(title, fields, new FormValidation(), verb, action);
    }

    /** Like the other form, and says what is wrong with a field while the user types. */
    public void form(String title, Node fields, FormValidation validation, String verb, Runnable action) {
        Label problem = Widgets.styled(wrapped(""), "problem");
        problem.textProperty().subscribe(text -> Widgets.show(problem, !text.isEmpty()));
        validation.problem().subscribe(problem::setText);
        show(title, new VBox(8, fields, problem), "Cancel", List.of(button(verb, () -> {
            try {
                action.run();
                close();
            } catch (BadInput refused) {
                problem.setText(refused.getMessage());
            }
        })));
        Focus.stopsIn(fields).findFirst().ifPresent(first -> {
            first.requestFocus();
            if (first instanceof TextField text) {
                text.selectAll();
            }
        });
    }

    /** Asks for the name of a new file or folder, and refuses one that some system couldn't hold. */
    public void askName(String title, String suggestion, Node more, Consumer<String> action) {
        askName(title, suggestion, more, "Create", action);
    }

    /** The same, with another word on its button. */
    public void askName(String title, String suggestion, Node more, String verb, Consumer<String> action) {
        TextField name = new TextField(suggestion);
        FormValidation validation = new FormValidation();
        Supplier<String> checked = validation.add(name, FileNames::checkTyped);
        form(title, new VBox(8, new Label("Name"), name, more), validation, verb, () -> action.accept(checked.get()));
    }

    private void show(String title, Node content, String dismissal, List<Button> answers) {
        Button cancel = button(dismissal, this::close);
        Button first = answers.isEmpty() ? cancel : Widgets.styled(answers.get(0), "accent");
        HBox buttons = Widgets.styled(new HBox(), "cells", "answers");
        buttons.getChildren().addAll(answers.stream().skip(1).toList());
        buttons.getChildren()
                .addAll(Stream.of(Widgets.spacer(), cancel, first).distinct().toList());
        VBox box = Widgets.styled(new VBox(Widgets.label(title, "question-title"), content, buttons), "question");
        box.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        showOwn(box, first);
    }

    /** Shows a box that has its own title and buttons, one of which must {@link #close} it. The first has the focus. */
    public void showOwn(Region box, Button first) {
        box.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            boolean typesLine =
                    event.getCode() == KeyCode.ENTER && event.getTarget() instanceof TextArea text && text.isEditable();
            boolean taken = event.getTarget() instanceof Node target
                    && Boolean.TRUE.equals(target.getProperties().get(TAKES_ALL_KEYS));
            if (event.getTarget() instanceof TextArea area
                    && event.getCode() == KeyCode.TAB
                    && !event.isControlDown()) {
                // A text area types a tab, and moves on only with Ctrl.
                event.consume();
                area.fireEvent(new KeyEvent(
                        KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
            } else if (!taken
                    && !typesLine
                    && (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER)) {
                event.consume();
                if (event.getCode() == KeyCode.ESCAPE) {
                    close();
                } else {
                    (event.getTarget() instanceof Button focused ? focused : first).fire();
                }
            }
        });
        commitTyping();
        focusedBefore = isAsking() ? focusedBefore : getScene().getFocusOwner();
        ofShown.close();
        sheet.getChildren().setAll(box);
        sheet.setVisible(true);
        // The keys may be with a floating panel.
        getScene().getWindow().requestFocus();
        first.requestFocus();
    }

    /** Closes the subscription when the box that shows now is closed or replaced. */
    public void own(Subscription subscription) {
        ofShown.add(subscription);
    }

    public void close() {
        ofShown.close();
        sheet.setVisible(false);
        sheet.getChildren().clear();
        if (focusedBefore != null) {
            focusedBefore.requestFocus();
            focusedBefore = null;
        }
    }

    private List<Button> buttons(Choice... choices) {
        return Arrays.stream(choices)
                .map(choice -> button(choice.label(), () -> {
                    close();
                    choice.action().run();
                }))
                .toList();
    }

    private static Button button(String text, Runnable action) {
        Button button = new Button(text);
        button.setMinWidth(USE_PREF_SIZE);
        button.setOnAction(event -> action.run());
        return button;
    }

    private static Label wrapped(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(400);
        label.setMinHeight(USE_PREF_SIZE);
        return label;
    }
}
