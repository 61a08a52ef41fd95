package dev.fermata.editor.viewport;

import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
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

/** The keys and mouse buttons that are down for the game. The project's input map turns them into actions. */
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

    private final OpenProject project;
    private final LiveInput input;
    private final Set<String> down = new HashSet<>();

    public GameControls(OpenProject project, LiveInput input) {
        this.project = project;
        this.input = input;
    }

    public static String nameOf(MouseButton button) {
        return BUTTONS.getOrDefault(button, "");
    }

    /** The usual name of a key or a mouse button, however it is written. Empty if there is no such control. */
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

    public boolean isBound(String control) {
        return actionsOf(control).findAny().isPresent();
    }

    public boolean isDown(String control) {
        return down.contains(control);
    }

    public void press(String control) {
        if (down.add(control)) {
            actionsOf(control).forEach(input::press);
        }
    }

    /** An action stays held while another of its controls is down. */
    public void release(String control) {
        if (down.remove(control)) {
            actionsOf(control)
                    .filter(action -> down.stream().flatMap(this::actionsOf).noneMatch(action::equals))
                    .forEach(input::release);
        }
    }

    /** Call this when the window loses the focus, since it then gets no key releases. */
    public void releaseAll() {
        List.copyOf(down).forEach(this::release);
    }

    Stream<String> actionsOf(String control) {
        return project.settings().input().entrySet().stream()
                .filter(action -> action.getValue().stream()
                        .flatMap(name -> named(name).stream())
                        .anyMatch(control::equals))
                .map(Map.Entry::getKey);
    }

    private static Map<String, String> spellings() {
        Map<String, String> spellings = new HashMap<>();
        for (KeyCode key : KeyCode.values()) {
            spellings.put(key.name().toLowerCase(Locale.ROOT), key.getName());
            spellings.put(key.getName().toLowerCase(Locale.ROOT), key.getName());
        }
        BUTTONS.values().forEach(name -> spellings.put(name.toLowerCase(Locale.ROOT), name));
        return Map.copyOf(spellings);
    }
}
