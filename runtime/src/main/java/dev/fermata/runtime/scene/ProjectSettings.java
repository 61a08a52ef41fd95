package dev.fermata.runtime.scene;

import dev.fermata.runtime.menu.ButtonSystem;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The content of {@code fermata.json}.
 *
 * @param main the scene that opens with the project; empty for the first that is found
 * @param historyMegabytes how much memory a play's history may take
 * @param scriptSeconds how long scripts may run in one frame before the one that is running is stopped
 * @param input the keys, mouse buttons and gamepad controls of each action, by action
 * @param saveName names the player's saved file; empty for the name of the project's folder
 */
public record ProjectSettings(
        String main,
        int historyMegabytes,
        double scriptSeconds,
        Map<String, List<String>> input,
        String saveName,
        WindowSettings window) {
    static final ProjectSettings DEFAULT =
            new ProjectSettings("", 256, 1.5, defaultInput(), "", WindowSettings.DEFAULT);

    /** A lower limit would stop correct scripts on a busy machine. */
    public static final double MIN_SCRIPT_SECONDS = 0.1;

    private static Map<String, List<String>> defaultInput() {
        Map<String, List<String>> keys = new LinkedHashMap<>();
        keys.put("left", List.of("Left", "A", "Pad Left", "Left Stick Left"));
        keys.put("right", List.of("Right", "D", "Pad Right", "Left Stick Right"));
        keys.put("up", List.of("Up", "W", "Pad Up", "Left Stick Up"));
        keys.put("down", List.of("Down", "S", "Pad Down", "Left Stick Down"));
        keys.put("jump", List.of("Space", "Pad A"));
        keys.put("fire", List.of("X", "Pad X", "Right Trigger"));
        keys.put("pause", List.of("P", "Esc", "Pad Start"));
        keys.put(ButtonSystem.CONFIRM, List.of("Enter", "Pad A"));
        keys.put(ButtonSystem.CLICK, List.of("Mouse Left"));
        return keys;
    }

    /** Whether every project has this action. */
    public static boolean isBuiltIn(String action) {
        return DEFAULT.input.containsKey(action);
    }

    /** Returns the name, or throws {@link BadInput} if the project has no such action. */
    public String action(String name) {
        if (!input.containsKey(name)) {
            throw new BadInput("there is no action \"" + name + "\"" + Suggestions.hint(name, input.keySet()));
        }
        return name;
    }

    /** An action's controls. It throws {@link BadInput} if the project has no such action. */
    public List<String> controls(String action) {
        return input.getOrDefault(action(action), List.of());
    }

    public ProjectSettings withMain(String main) {
        return new ProjectSettings(main, historyMegabytes, scriptSeconds, input, saveName, window);
    }
}
