package dev.fermata.editor.ui;

import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;

/** A text field over a live value. It never overwrites what is being typed. Enter or leaving commits; Escape gives up. */
public final class ValueField extends TextField implements PendingText {
    private final Consumer<String> commit;
    private String shown = "";

    public ValueField(Consumer<String> commit) {
        this.commit = commit;
        setPrefColumnCount(1);
        setOnAction(event -> {
            commit();
            selectAll();
        });
        focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                commit();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE && isBeingTyped()) {
                setText(shown);
                selectAll();
                event.consume();
            }
        });
        // The first click selects all, so that typing replaces the value.
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!isFocused() && event.isPrimaryButtonDown()) {
                requestFocus();
                selectAll();
                event.consume();
            }
        });
    }

    /** Commits the field that has the focus in a node's window, if it is one of these. */
    public static void commitAround(Node node) {
        if (Focus.ownerAround(node) instanceof ValueField entry) {
            entry.commit();
        }
    }

    public void show(String text) {
        if (!isBeingTyped() && !text.equals(shown)) {
            boolean all = isFocused() && getSelection().getLength() == getLength();
            int caret = getCaretPosition();
            shown = text;
            setText(text);
            selectRange(all ? 0 : caret, all ? text.length() : caret);
        }
    }

    public boolean isBeingTyped() {
        return !getText().equals(shown);
    }

    /** Hands over the typed text and restores the old one. The next {@link #show} brings the accepted value. */
    @Override
    public void commit() {
        if (isBeingTyped()) {
            String typed = getText();
            setText(shown);
            commit.accept(typed);
        }
    }
}
