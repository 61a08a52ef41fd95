package dev.fermata.editor.ui.action;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.PendingText;
import java.util.Comparator;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Runs the action for a key, before any control sees it, unless the key belongs to the text or panel with the focus. */
public final class Shortcuts {
    private static final Object APART_FROM_SELECTION = new Object();

    private final Actions actions;
    private final OperatingSystem system;
    private final KeyRepeats repeats;
    private boolean tookLastPress;

    /** Whether the last key that was pressed is Alt. */
    private boolean altAlone;

    public Shortcuts(Actions actions, OperatingSystem system) {
        this.actions = actions;
        this.system = system;
        repeats = new KeyRepeats(system);
    }

    /** Marks a panel that shows something other than the selection. Keys pressed in it leave the selection alone. */
    public static void setApartFromSelection(Node panel) {
        panel.getProperties().put(APART_FROM_SELECTION, true);
    }

    /** Give this every key event of the window, from a filter. */
    public void handle(KeyEvent event) {
        if (event.getEventType() != KeyEvent.KEY_TYPED) {
            repeats.observe(event);
        }
        // The menu bar never sees the letter of Alt+F, so it would take Alt's release for a tap and close the menu.
        if (event.getEventType() == KeyEvent.KEY_RELEASED && event.getCode() == KeyCode.ALT && !altAlone) {
            event.consume();
        }
        if (event.getEventType() != KeyEvent.KEY_PRESSED) {
            return;
        }
        altAlone = event.getCode() == KeyCode.ALT;
        // Of two actions with one key, the first that is enabled has it.
        Optional<Action> match = actions.all().stream()
                .filter(action -> actions.keys(action.id(), system).stream().anyMatch(keys -> keys.match(event))
                        && !belongsToText(action.id(), event)
                        && !belongsToPanel(action.id(), event)
                        && reaches(action, event))
                .min(Comparator.comparing(action -> !action.isEnabled()));
        tookLastPress = match.isPresent();
        match.ifPresent(action -> {
            event.consume();
            if (action.id().repeats()) {
                action.run();
            } else {
                repeats.runOnce(event, action::run);
            }
        });
    }

    /** Windows asks for a context menu after Shift+F10, even when that was taken as a shortcut. */
    public void handle(ContextMenuEvent event) {
        if (event.isKeyboardTrigger() && tookLastPress) {
            event.consume();
        }
    }

    /** Call this once for each redraw, with the wall time in nanoseconds. */
    public void pulse(long now) {
        repeats.pulse(now);
    }

    /** Call this when the window loses the focus, since it then gets no key releases. */
    public void releaseAll() {
        repeats.releaseAll();
    }

    private static boolean reaches(Action action, KeyEvent event) {
        return action.id()
                .control()
                .map(id -> event.getTarget() instanceof Node target && id.equals(target.getId()) && action.isEnabled())
                .orElse(true);
    }

    private static boolean belongsToPanel(ActionId id, KeyEvent event) {
        return id.scope() == ActionId.Scope.SELECTION
                && event.getTarget() instanceof Node target
                && Focus.upFrom(target).anyMatch(node -> node.getProperties().containsKey(APART_FROM_SELECTION));
    }

    private static boolean belongsToText(ActionId id, KeyEvent event) {
        if (event.getTarget() instanceof TextInputControl text
                && (id.scope() == ActionId.Scope.UNDO || id.scope() == ActionId.Scope.REDO)) {
            return id.scope() == ActionId.Scope.UNDO ? text.isUndoable() : text.isRedoable();
        }
        boolean inText = event.getTarget() instanceof TextInputControl || event.getTarget() instanceof PendingText;
        return inText
                && (id.scope() != ActionId.Scope.WINDOW
                        || !(event.isShortcutDown()
                                || event.getCode().isFunctionKey()
                                || event.getCode() == KeyCode.TAB));
    }
}
