package dev.fermata.editor.viewport;

import dev.fermata.editor.gamepad.Gamepads;
import dev.fermata.editor.gamepad.PadState;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.menu.ButtonSystem;
import dev.fermata.runtime.play.PlayMode;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Gives keys and mouse buttons to the game while it plays and the viewport has the focus. Gamepads need no focus.
 *
 * <p>A control that the game has stays the game's until it is released, wherever that happens and even if the game
 * pauses meanwhile. In pause keys are the editor's, but those that are down at a step are held in that frame.
 */
public final class GameInput {
    private final PlayMode playMode;
    private final DocumentView view;

    private final Viewport viewport;
    private final GameControls controls;
    private final BooleanProperty mouseToGame;
    private final Set<KeyCode> downInPause = EnumSet.noneOf(KeyCode.class);

    /** Where the gamepads come from, while this is the tab that gets them. */
    private @Nullable Gamepads gamepads;

    /** Whether the last key press went to the game, so that the character which follows it isn't typed. */
    private boolean swallowTyped;

    /** Whether the last mouse press went to the game, so that no context menu follows it. */
    private boolean swallowMenu;

    /** The signals are those of the play controls. */
    GameInput(
            PlayMode playMode, DocumentView view, Viewport viewport, LoopSignals signals, BooleanProperty mouseToGame) {
        this.playMode = playMode;
        this.view = view;
        this.viewport = viewport;
        this.mouseToGame = mouseToGame;
        controls = new GameControls(playMode);
        viewport.addEventFilter(MouseEvent.MOUSE_PRESSED, this::press);
        viewport.addEventFilter(
                MouseEvent.MOUSE_RELEASED, event -> controls.release(GameControls.nameOf(event.getButton())));
        viewport.addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            if (swallowMenu && !event.isKeyboardTrigger()) {
                event.consume();
            }
        });
        Stream.of(signals.step, signals.togglePause, signals.play)
                .forEach(trigger -> trigger.connect(() -> {
                    if (downInPause.stream().anyMatch(KeyCode::isArrowKey)) {
                        viewport.cancelNudge();
                    }
                    downInPause.forEach(key -> controls.press(key.getName()));
                    downInPause.clear();
                    if (gamepads != null && playMode.loop().state().mode() == LoopState.Mode.PAUSED) {
                        controls.follow(gamepads.state());
                    }
                }));
    }

    /** Call this before each pulse. A camera that moves changes what a resting mouse points at. */
    public void pulse() {
        if (isPlaying()) {
            view.pointer().ifPresent(pointer -> playMode.input().point(pointer.world()));
        }
    }

    /** Call this before each pulse of the active tab, while the editor has the focus. */
    public void follow(Gamepads pads) {
        gamepads = pads;
        if (isPlaying()) {
            controls.follow(pads.state());
        } else {
            controls.followReleases(playMode.current().isPresent() ? pads.state() : PadState.IDLE);
        }
    }

    /** Give this every key event of the window, from a filter, before the shortcuts. */
    public void handle(KeyEvent event) {
        KeyCode key = event.getCode();
        if (event.getEventType() == KeyEvent.KEY_PRESSED) {
            // A game that waits for any key mustn't take those that pause and stop it.
            boolean forGame = event.getTarget() == viewport
                    && !hasEditorModifier(event)
                    && controls.isBound(key.getName())
                    && !(controls.isRebinding() && (key.isFunctionKey() || !isPlaying()));
            if (forGame && isPlaying()) {
                controls.press(key.getName());
            } else if (forGame
                    && playMode.loop().state().mode() == LoopState.Mode.PAUSED
                    && !controls.isDown(key.getName())) {
                downInPause.add(key);
            }
            // Escape always gets through, since it must be able to cancel a drag.
            swallowTyped = controls.isDown(key.getName()) && !(key == KeyCode.ESCAPE && viewport.isPressed());
        } else if (event.getEventType() == KeyEvent.KEY_RELEASED) {
            // A release of Alt would move the focus to the menu bar.
            if (key == KeyCode.ALT && isHeld(key)) {
                event.consume();
            }
            downInPause.remove(key);
            controls.release(key.getName());
            return;
        }
        if (swallowTyped) {
            event.consume();
        }
    }

    /** Whether the key is down for the game. */
    public boolean isHeld(KeyCode key) {
        return controls.isDown(key.getName());
    }

    /** Returns a function key's event without the modifiers that the game holds, so that F9 pauses while Ctrl is a game key. */
    public Optional<KeyEvent> withoutGameModifiers(KeyEvent event) {
        return Optional.of(event)
                .filter(key -> key.getCode().isFunctionKey()
                        && (isHeld(KeyCode.SHIFT) || isHeld(KeyCode.CONTROL) || isHeld(KeyCode.ALT)))
                .map(key -> new KeyEvent(
                        key.getSource(),
                        key.getTarget(),
                        key.getEventType(),
                        key.getCharacter(),
                        key.getText(),
                        key.getCode(),
                        key.isShiftDown() && !isHeld(KeyCode.SHIFT),
                        key.isControlDown() && !isHeld(KeyCode.CONTROL),
                        key.isAltDown() && !isHeld(KeyCode.ALT),
                        key.isMetaDown()));
    }

    /** Call this when the window loses the focus, since it then gets no key releases. */
    public void releaseAll() {
        controls.releaseAll();
        gamepads = null;
        downInPause.clear();
    }

    private void press(MouseEvent event) {
        String button = GameControls.nameOf(event.getButton());
        swallowMenu = isPlaying()
                && mouseToGame.get()
                && (controls.isRebinding()
                        || controls.actionsOf(button).stream().anyMatch(this::wantsMouse));
        if (swallowMenu) {
            viewport.requestFocus();
            controls.press(button);
            event.consume();
        }
    }

    /** Every project has {@code click}, so the mouse still selects in a game that has never asked for that action. */
    private boolean wantsMouse(String action) {
        return !action.equals(ButtonSystem.CLICK)
                || playMode.current()
                        .filter(play -> play.inputUse().hasRead(action))
                        .isPresent();
    }

    private boolean isPlaying() {
        return playMode.loop().state().mode() == LoopState.Mode.PLAYING;
    }

    /** Ctrl and Alt make a key a shortcut, unless the game has a use for them. */
    private boolean hasEditorModifier(KeyEvent event) {
        return (event.isShortcutDown() && !(event.isControlDown() && controls.isBound(KeyCode.CONTROL.getName())))
                || (event.isAltDown() && !controls.isBound(KeyCode.ALT.getName()));
    }
}
