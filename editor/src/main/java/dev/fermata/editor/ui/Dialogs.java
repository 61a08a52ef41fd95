package dev.fermata.editor.ui;

import dev.fermata.runtime.report.BadInput;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Questions to the user. They don't block, so the game goes on behind them, and the answer comes as a call. */
public final class Dialogs {
    private final Window owner;

    public Dialogs(Window owner) {
        this.owner = owner;
    }

    /** A way to answer. The first is the default. */
    public record Choice(String label, Runnable action) {}

    /** Commits what is being typed in the window, so that what follows includes it. */
    public void commitTyping() {
        Entry.commitIn(owner.getScene());
    }

    /** Offers the choices and Cancel. */
    public void ask(String question, String detail, Choice... choices) {
        Dialog<ButtonType> dialog = create(question, wrapped(detail));
        Map<ButtonType, Runnable> actions = new LinkedHashMap<>();
        for (Choice choice : choices) {
            actions.put(
                    new ButtonType(
                            choice.label(),
                            actions.isEmpty() ? ButtonBar.ButtonData.OK_DONE : ButtonBar.ButtonData.LEFT),
                    choice.action());
        }
        dialog.getDialogPane().getButtonTypes().addAll(actions.keySet());
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CANCEL);
        dialog.setOnHidden(
                event -> Optional.ofNullable(actions.get(dialog.getResult())).ifPresent(Platform::runLater));
        dialog.show();
    }

    public void tell(String title, Node content) {
        Dialog<ButtonType> dialog = create(title, content);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
    }

    /** Shows fields to fill in. If the action refuses them, the dialog stays open and says why. */
    public void form(String title, Node fields, String verb, Runnable action) {
        Label problem = Widgets.styled(wrapped(""), "problem");
        Dialog<ButtonType> dialog = create(title, new VBox(8, fields, problem));
        ButtonType confirm = new ButtonType(verb, ButtonBar.ButtonData.OK_DONE);
        dialog.getDialogPane().getButtonTypes().addAll(confirm, ButtonType.CANCEL);
        dialog.getDialogPane().lookupButton(confirm).addEventFilter(ActionEvent.ACTION, event -> {
            try {
                action.run();
            } catch (BadInput refused) {
                problem.setText(refused.getMessage());
                dialog.getDialogPane().getScene().getWindow().sizeToScene();
                event.consume();
            }
        });
        dialog.setOnShown(event -> Platform.runLater(
                () -> Optional.ofNullable(fields.lookup(".text-field")).ifPresent(Node::requestFocus)));
        dialog.show();
    }

    /** Asks for the name of a new file or folder, and refuses one that some system couldn't hold. */
    public void askName(String title, String suggestion, Node more, Consumer<String> action) {
        TextField name = new TextField(suggestion);
        name.setId("name-entry");
        form(title, new VBox(8, new Label("Name"), name, more), "Create", () -> {
            String text = name.getText().strip();
            if (!text.matches("[^.\\\\/:*?\"<>|\\p{Cntrl}][^\\\\/:*?\"<>|\\p{Cntrl}]*")) {
                throw new BadInput("A name can't be empty, start with a dot, or have any of \\ / : * ? \" < > |");
            }
            action.accept(text);
        });
    }

    public static Label wrapped(String text) {
        Label label = new Label(text);
        label.setWrapText(true);
        label.setPrefWidth(400);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    private Dialog<ButtonType> create(String title, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle("Fermata");
        dialog.setHeaderText(title);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getStylesheets().add(Theme.styleSheet());
        return dialog;
    }
}
