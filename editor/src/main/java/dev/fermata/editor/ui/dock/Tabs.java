package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Panels that share one place, under a row of their titles. */
public final class Tabs extends VBox {

    private final HBox header = Widgets.styled(new HBox(Widgets.spacer()), "panel-header", "tabs");
    private final StackPane body = Widgets.growing(new StackPane());
    private final StringProperty chosen = new SimpleStringProperty("");
    private int count;

    public Tabs() {
        body.setMinSize(0, 0);
        getChildren().addAll(header, body);
        getStyleClass().add("panel");
    }

    /** Adds a tab. The first one shows at the start, and a tab's controls stand at the end of the row while it shows. */
    public Tabs add(String title, Region panel, Node... controls) {
        Button tab = Widgets.styled(Widgets.textButton(title, "Show " + title, () -> choose(title)), "tab-title");
        tab.setId("tab-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'));
        header.getChildren().add(count++, tab);
        header.getChildren().addAll(controls);
        panel.setMinSize(0, 0);
        chosen.subscribe(shown -> {
            // A panel joins the scene when it first shows, so that a launch doesn't style the hidden ones.
            if (title.equals(shown) && panel.getParent() == null) {
                body.getChildren().add(panel);
            }
            Widgets.setHighlighted(tab, title.equals(shown));
            // JavaFX would give a hidden panel's focus to the next control, such as an entity's name.
            if (!title.equals(shown)
                    && getScene() != null
                    && Focus.isWithin(getScene().getFocusOwner(), panel)) {
                tab.requestFocus();
            }
            Stream.concat(Stream.of(panel), Arrays.stream(controls))
                    .forEach(node -> Widgets.show(node, title.equals(shown)));
        });
        if (chosen.get().isEmpty()) {
            choose(title);
        }
        return this;
    }

    public void choose(String title) {
        chosen.set(title);
    }
}
