package dev.fermata.editor.ui;

import java.util.Comparator;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Runs the action for a key, before any control sees it, unless the key belongs to a text that is being typed. */
public final class Shortcuts {
    private final Actions actions;
    private @Nullable KeyCode held;

    public Shortcuts(Actions actions) {
        this.actions = actions;
    }

    /** Give this every key event of the window, from a filter. */
    public void handle(KeyEvent event) {
        if (event.getEventType() == KeyEvent.KEY_RELEASED) {
            releaseAll();
        }
        if (event.getEventType() != KeyEvent.KEY_PRESSED) {
            return;
        }
        // Of two acts with one key, the first that is enabled has it.
        actions.all().stream()
                .filter(action -> action.act().keys().stream().anyMatch(keys -> keys.match(event))
                        && !belongsToText(action.act(), event))
                .min(Comparator.comparing(action -> !action.isEnabled()))
                .ifPresent(action -> {
                    event.consume();
                    boolean repeated = held == event.getCode();
                    held = event.getCode();
                    if (!repeated || action.act().repeats()) {
                        action.run();
                    }
                });
    }

    /** For when the window loses the focus, and so won't hear of a release. */
    public void releaseAll() {
        held = null;
    }

    private static boolean belongsToText(Act act, KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl text && (act == Act.UNDO || act == Act.REDO)) {
            return act == Act.UNDO ? text.isUndoable() : text.isRedoable();
        }
        boolean inText = event.getTarget() instanceof TextInputControl || event.getTarget() instanceof Typed;
        return inText
                && (act.editsText()
                        || !(event.isShortcutDown()
                                || event.getCode().isFunctionKey()
                                || event.getCode() == KeyCode.TAB));
    }
}
