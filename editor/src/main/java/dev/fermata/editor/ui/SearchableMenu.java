package dev.fermata.editor.ui;

import java.util.List;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.control.ListCell;
import org.controlsfx.control.SearchableComboBox;
import org.jspecify.annotations.Nullable;

/** A drop-down list that typing filters. Choosing an entry runs it, and the box goes on showing its prompt text. */
public final class SearchableMenu extends SearchableComboBox<MenuEntry> {
    private static final int VISIBLE_ROWS = 12;
    private static final int MEASURED_ROWS = 100;

    /** The entries are asked for each time that the list opens. */
    public SearchableMenu(String text, Supplier<List<MenuEntry>> entries) {
        getStyleClass().add("searchable-menu");
        setPromptText(text);
        setVisibleRowCount(VISIBLE_ROWS);
        setPlaceholder(Widgets.hint("Nothing matches."));
        setButtonCell(new ListCell<>() {
            @Override
            protected void updateItem(@Nullable MenuEntry entry, boolean empty) {
                super.updateItem(entry, empty);
                setText(getPromptText());
            }
        });
        // Otherwise the inner combo box lays out a cell for every entry to find its width, and a scene has thousands.
        skinProperty()
                .subscribe(() -> getChildren()
                        .forEach(inner -> inner.getProperties().put("comboBoxRowsToMeasureWidth", MEASURED_ROWS)));
        setOnShowing(event -> getItems().setAll(entries.get()));
        // The arrow keys change the value on their way, and Escape resets it only after the list has closed.
        setOnHidden(event -> Platform.runLater(this::runChosen));
    }

    private void runChosen() {
        MenuEntry chosen = getValue();
        setValue(null);
        if (chosen != null) {
            // The skin leaves the focus in its hidden search field, from where it would go to the next control.
            requestFocus();
            chosen.action().run();
        }
    }
}
