package dev.fermata.editor.viewport;

import dev.fermata.editor.gamepad.PadState;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.engine.InputState;
import dev.fermata.runtime.engine.PadControl;
import dev.fermata.runtime.engine.PlayerBindings;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.jspecify.annotations.Nullable;

/** The keys, buttons and sticks that are down for the game. The bindings turn them into actions. */
public final class GameControls {
    private static final Map<MouseButton, String> BUTTONS = Map.of(
            MouseButton.PRIMARY,
            "Mouse Left",
            MouseButton.SECONDARY,
            "Mouse Right",
            MouseButton.MIDDLE,
            "Mouse Middle");

    /** Each control's name, by every spelling of it in lower case. */
    private static final Map<String, String> SPELLINGS = spellings();

    /** A control keeps the actions that it had when it went down, even if it is rebound meanwhile. */
    private record Held(List<String> actions, double strength) {}

    private final PlayMode playMode;
    private final Map<String, Held> down = new HashMap<>();
    private final Set<String> reported = new HashSet<>();

    /** The gamepads at the last look, unless taps since then weren't meant for the game. */
    private @Nullable PadState lastPads;

    public GameControls(PlayMode playMode) {
        this.playMode = playMode;
    }

    public static String nameOf(MouseButton button) {
        return BUTTONS.getOrDefault(button, "");
    }

    /** The usual name of a key, a button or a stick's direction, however it is written. Empty if there is no such control. */
    public static Optional<String> named(String written) {
        return Optional.ofNullable(SPELLINGS.get(written.toLowerCase(Locale.ROOT)));
    }

    /** Warnings for the controls in the project's settings that don't exist. */
    public static Stream<Message> unknown(OpenProject project) {
        return project.settings().input().entrySet().stream()
                .flatMap(action -> action.getValue().stream()
                        .filter(name -> named(name).isEmpty())
                        .map(name -> Message.warning("input." + action.getKey() + ": there is no key \"" + name + "\"")
                                .at(project.folder().resolve(Project.FILE), 0)));
    }

    /** Whether the game has a use for the control. */
    public boolean isBound(String control) {
        return isRebinding() ? named(control).isPresent() : !actionsOf(control).isEmpty();
    }

    /** Whether the game waits for any control, to bind it to an action. */
    public boolean isRebinding() {
        return bindings().isWaiting();
    }

    public boolean isDown(String control) {
        return down.containsKey(control);
    }

    public void press(String control) {
        set(control, 1);
    }

    /** An action stays held while another of its controls is down. */
    public void release(String control) {
        set(control, 0);
    }

    /** Call this when the window loses the focus, since it then gets no key releases. */
    public void releaseAll() {
        List.copyOf(down.keySet()).forEach(this::release);
        lastPads = null;
    }

    /** Gives the game the gamepads as they are now, with the taps since the last call. */
    public void follow(PadState pads) {
        if (!pads.available()) {
            reportOnce(Message.info("gamepads don't work here, since SDL doesn't load"));
        }
        for (PadControl control : PadControl.values()) {
            if (lastPads != null && pads.wasPressedSince(lastPads, control) && !isDown(control.label())) {
                press(control.label());
            }
            set(control.label(), pads.strength(control));
        }
        lastPads = pads;
    }

    /** Takes only the releases, as befits a pause. */
    public void followReleases(PadState pads) {
        Stream.of(PadControl.values())
                .filter(control -> pads.strength(control) == 0)
                .forEach(control -> release(control.label()));
        lastPads = null;
    }

    private void set(String control, double strength) {
        Held old = down.get(control);
        double before = old == null ? 0 : old.strength();
        if (strength == before) {
            return;
        }
        boolean rebinding = isRebinding();
        List<String> actions = old != null ? old.actions() : rebinding ? List.of() : actionsOf(control);
        down.compute(control, (name, held) -> strength > 0 ? new Held(actions, strength) : null);
        if (rebinding && before < InputState.PRESS_STRENGTH && strength >= InputState.PRESS_STRENGTH) {
            named(control).ifPresent(name -> playMode.input().send(new EngineCommand.Control(name)));
        }
        actions.forEach(action -> playMode.input().press(action, strengthOf(action)));
    }

    private double strengthOf(String action) {
        return down.values().stream()
                .filter(held -> held.actions().contains(action))
                .mapToDouble(Held::strength)
                .max()
                .orElse(0);
    }

    List<String> actionsOf(String control) {
        List<String> actions = new ArrayList<>();
        playMode.document().project().settings().input().forEach((action, ofProject) -> {
            for (String name : bindings().of(action, ofProject)) {
                if (named(name).equals(Optional.of(control))) {
                    actions.add(action);
                } else if (named(name).isEmpty() && !ofProject.contains(name)) {
                    reportOnce(Message.warning(
                            "the game has bound " + action + " to \"" + name + "\", but there is no such key"));
                }
            }
        });
        return actions;
    }

    private PlayerBindings bindings() {
        return new PlayerBindings(playMode.activeWorld().editable().world());
    }

    private void reportOnce(Message message) {
        if (reported.add(message.text())) {
            playMode.document().messages().emit(message);
        }
    }

    private static Map<String, String> spellings() {
        Map<String, String> spellings = new HashMap<>();
        for (KeyCode key : KeyCode.values()) {
            spellings.put(key.name().toLowerCase(Locale.ROOT), key.getName());
            spellings.put(key.getName().toLowerCase(Locale.ROOT), key.getName());
        }
        Stream.concat(BUTTONS.values().stream(), Stream.of(PadControl.values()).map(PadControl::label))
                .forEach(name -> spellings.put(name.toLowerCase(Locale.ROOT), name));
        return Map.copyOf(spellings);
    }
}
