package dev.fermata.editor.ui;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Bars over the bottom of the viewport that ask something and block nothing. */
public final class Notices extends VBox {
    private record Posted(Node bar, BooleanSupplier applies) {}

    private final Consumer<Runnable> guard;

    private final Map<String, Posted> posted = new HashMap<>();

    /** The guard runs each choice, and reports what goes wrong in it. */
    public Notices(Consumer<Runnable> guard) {
        this.guard = guard;

        getStyleClass().add("notices");
        setMaxSize(720, USE_PREF_SIZE);
        setPickOnBounds(false);
    }

    /** Shows a notice for as long as it applies, or until one of its choices has worked. It replaces one with the same text. */
    public void post(String text, BooleanSupplier applies, Dialogs.Choice... choices) {
        Label label = Widgets.growing(new Label(text));
        label.setWrapText(true);
        HBox bar = Widgets.styled(new HBox(label), "notice", "notice-line");
        for (Dialogs.Choice choice : choices) {
            Button button = new Button(choice.label());
            button.setMinWidth(USE_PREF_SIZE);
            button.setOnAction(event -> guard.accept(() -> {
                choice.action().run();
                withdraw(text);
            }));
            bar.getChildren().add(choice == choices[0] ? Widgets.styled(button, "accent") : button);
        }
        withdraw(text);
        posted.put(text, new Posted(bar, applies));
        getChildren().add(bar);
    }

    /** Removes the notices whose conditions no longer hold. */
    public void removeOutdated() {
        Map.copyOf(posted).forEach((text, notice) -> {
            if (!notice.applies().getAsBoolean()) {
                withdraw(text);
            }
        });
    }

    private void withdraw(String text) {
        Optional.ofNullable(posted.remove(text))
                .ifPresent(notice -> getChildren().remove(notice.bar()));
    }
}
