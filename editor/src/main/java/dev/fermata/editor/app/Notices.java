package dev.fermata.editor.app;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.panel.keep.KeepBar;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.engine.LoopState;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Bars over the bottom of the viewport that ask something and block nothing. */
final class Notices extends VBox {
    private record Posted(Node bar, BooleanSupplier isTrue) {}

    private final Session session;
    private final KeepBar keep;
    private final Map<String, Posted> posted = new HashMap<>();

    Notices(Session session) {
        this.session = session;
        keep = new KeepBar(session);
        getChildren().add(keep);
        getStyleClass().add("notices");
        setMaxSize(720, USE_PREF_SIZE);
        setPickOnBounds(false);
    }

    /** It stays while it is true, until a choice has been made and has worked. The same text isn't shown twice. */
    void post(String text, BooleanSupplier isTrue, Dialogs.Choice... choices) {
        Label label = Widgets.growing(new Label(text));
        label.setWrapText(true);
        HBox bar = Widgets.styled(new HBox(label), "notice", "notice-line");
        for (Dialogs.Choice choice : choices) {
            Button button = new Button(choice.label());
            button.setMinWidth(USE_PREF_SIZE);
            button.setOnAction(event -> session.attempt(() -> {
                choice.action().run();
                withdraw(text);
            }));
            bar.getChildren().add(choice == choices[0] ? Widgets.styled(button, "accent") : button);
        }
        withdraw(text);
        posted.put(text, new Posted(bar, isTrue));
        getChildren().add(bar);
    }

    void refresh() {
        keep.refresh(session.mode() == LoopState.Mode.EDITING);
        Map.copyOf(posted).forEach((text, notice) -> {
            if (!notice.isTrue().getAsBoolean()) {
                withdraw(text);
            }
        });
    }

    private void withdraw(String text) {
        Optional.ofNullable(posted.remove(text))
                .ifPresent(notice -> getChildren().remove(notice.bar()));
    }
}
