package dev.fermata.editor.panel.script;

import dev.fermata.editor.ui.Widgets;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Finds text in the script that shows, whatever its case. Enter goes to the next match, and with Shift to the previous. */
final class FindBar extends HBox {
    private final TextField query = new TextField();
    private final Label count = Widgets.label("", "note");
    private final Supplier<Optional<CodeView>> code;

    FindBar(Supplier<Optional<CodeView>> code) {
        this.code = code;
        query.setId("find-in-script");
        query.setPromptText("Find");
        query.textProperty().subscribe(() -> find(0));
        query.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER) {
                find(event.isShiftDown() ? -1 : 1);
            } else if (event.getCode() == KeyCode.ESCAPE) {
                close();
            }
        });
        getChildren()
                .addAll(
                        count,
                        query,
                        Widgets.iconButton(MaterialDesignC.CHEVRON_UP, "Previous  (Shift+Enter)", () -> find(-1)),
                        Widgets.iconButton(MaterialDesignC.CHEVRON_DOWN, "Next  (Enter)", () -> find(1)),
                        Widgets.iconButton(MaterialDesignC.CLOSE, "Close  (Esc)", this::close));
        getStyleClass().addAll("cells", "find-bar");
        Widgets.show(this, false);
    }

    void open() {
        code.get()
                .map(CodeView::getSelectedText)
                .filter(text -> !text.isEmpty() && !text.contains("\n"))
                .ifPresent(query::setText);
        Widgets.show(this, true);
        query.requestFocus();
        query.selectAll();
    }

    private void close() {
        code.get().ifPresent(CodeView::requestFocus);
        Widgets.show(this, false);
    }

    /** The direction is as for {@link TextMatch#find}. */
    private void find(int direction) {
        CodeView area = code.get().orElse(null);
        if (area == null || query.getText().isEmpty()) {
            count.setText("");
            return;
        }
        Optional<TextMatch> match = TextMatch.find(
                area.getText(), query.getText(), area.getSelection().getStart(), direction);
        count.setText(
                match.map(found -> found.number() + " of " + found.total()).orElse("No match"));
        match.ifPresent(area::showMatch);
    }
}
