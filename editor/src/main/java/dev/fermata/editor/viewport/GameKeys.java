package dev.fermata.editor.viewport;

import dev.fermata.editor.session.Session;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.workbench.Workbench;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/**
 * Gives keys to the game while it plays and the viewport has the focus.
 *
 * <p>A key that the game has stays the game's until it is released, wherever that happens and even if the game pauses
 * meanwhile. In pause keys are the editor's, but those that are down at a step are held in that frame.
 */
public final class GameKeys {
    private final Session session;
    private final Viewport viewport;
    private final Set<KeyCode> owned = EnumSet.noneOf(KeyCode.class);
    private final Set<KeyCode> downInPause = EnumSet.noneOf(KeyCode.class);

    /** Whether the last key press went to the game, so that the character which follows it isn't typed. */
    private boolean swallowTyped;

    public GameKeys(Session session, Viewport viewport, LoopSignals signals) {
        this.session = session;
        this.viewport = viewport;
        Stream.of(signals.step, signals.togglePause, signals.play)
                .forEach(trigger -> trigger.connect(() -> {
                    if (downInPause.stream().anyMatch(KeyCode::isArrowKey)) {
                        viewport.cancelNudge();
                    }
                    downInPause.forEach(this::press);
                    downInPause.clear();
                }));
    }

    /** Give this every key event of the window, from a filter, before the shortcuts. */
    public void handle(KeyEvent event) {
        KeyCode key = event.getCode();
        if (event.getEventType() == KeyEvent.KEY_PRESSED) {
            boolean forGame = event.getTarget() == viewport
                    && !event.isShortcutDown()
                    && !event.isAltDown()
                    && actionsOf(key).findAny().isPresent();
            if (forGame && session.mode() == LoopState.Mode.PLAYING) {
                press(key);
            } else if (forGame && session.mode() == LoopState.Mode.PAUSED && !owned.contains(key)) {
                downInPause.add(key);
            }
            // Escape always gets through, since it must be able to cancel a drag.
            swallowTyped = owned.contains(key) && !(key == KeyCode.ESCAPE && viewport.isPressed());
        } else if (event.getEventType() == KeyEvent.KEY_RELEASED) {
            release(key);
            return;
        }
        if (swallowTyped) {
            event.consume();
        }
    }

    /** For when the window loses the focus, and so won't hear of a release. */
    public void releaseAll() {
        List.copyOf(owned).forEach(this::release);
        downInPause.clear();
    }

    /** Warnings for the keys in the project's settings that don't exist. */
    public static Stream<Message> unknownKeys(Workbench bench) {
        return bench.settings().input().entrySet().stream()
                .flatMap(action -> action.getValue().stream()
                        .filter(name -> Arrays.stream(KeyCode.values()).noneMatch(key -> isNamed(key, name)))
                        .map(name -> Message.warning("input." + action.getKey() + ": there is no key \"" + name + "\"")
                                .at(bench.project().resolve(Project.FILE), 0)));
    }

    private void press(KeyCode key) {
        if (owned.add(key)) {
            actionsOf(key).forEach(session.bench().input()::press);
        }
    }

    private void release(KeyCode key) {
        downInPause.remove(key);
        if (owned.remove(key)) {
            actionsOf(key)
                    .filter(action -> owned.stream().flatMap(this::actionsOf).noneMatch(action::equals))
                    .forEach(session.bench().input()::release);
        }
    }

    private Stream<String> actionsOf(KeyCode key) {
        return session.bench().settings().input().entrySet().stream()
                .filter(action -> action.getValue().stream().anyMatch(name -> isNamed(key, name)))
                .map(Map.Entry::getKey);
    }

    private static boolean isNamed(KeyCode key, String name) {
        return key.getName().equalsIgnoreCase(name) || key.name().equalsIgnoreCase(name);
    }
}
