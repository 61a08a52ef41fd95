package dev.fermata.runtime.scene;

import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The content of {@code fermata.json}.
 *
 * @param main the scene that opens with the project; empty for the first that is found
 * @param historyMegabytes how much memory a play's history may take
 * @param scriptSeconds how long scripts may run in one frame before the one that is running is stopped
 * @param input the keys and mouse buttons of each action, by action
 */
public record ProjectSettings(
        String main, int historyMegabytes, double scriptSeconds, Map<String, List<String>> input) {
    private static final ProjectSettings DEFAULT = new ProjectSettings("", 256, 1.5, defaultInput());

    /** Less than this would stop sound scripts on a busy machine. */
    public static final double LEAST_SCRIPT_SECONDS = 0.1;

    private static Map<String, List<String>> defaultInput() {
        Map<String, List<String>> keys = new LinkedHashMap<>();
        keys.put("left", List.of("Left", "A"));
        keys.put("right", List.of("Right", "D"));
        keys.put("up", List.of("Up", "W"));
        keys.put("down", List.of("Down", "S"));
        keys.put("jump", List.of("Space"));
        keys.put("fire", List.of("X"));
        keys.put("pause", List.of("P", "Esc"));
        return keys;
    }

    /** The defaults if there is no such file. */
    static ProjectSettings read(Path file) {
        return Files.isRegularFile(file) ? TextFile.json(file).read(ProjectSettings::of) : DEFAULT;
    }

    private static ProjectSettings of(Value value) {
        Fields fields = AnyType.fieldsOf(value);
        Format.check(fields.getOr(Format.KEY, Value.of(1)));
        String main = BadValue.under("main", () -> TextType.of(fields.getOr("main", Value.of(DEFAULT.main))));
        int megabytes = BadValue.under(
                "historyMegabytes",
                () -> megabytes(fields.getOr("historyMegabytes", Value.of(DEFAULT.historyMegabytes))));
        double seconds = BadValue.under(
                "scriptSeconds", () -> seconds(fields.getOr("scriptSeconds", Value.of(DEFAULT.scriptSeconds))));
        return new ProjectSettings(
                main, megabytes, seconds, BadValue.under("input", () -> input(fields.getOr("input", Fields.EMPTY))));
    }

    private static double seconds(Value value) {
        if (!(NumberType.of(value) >= LEAST_SCRIPT_SECONDS)) {
            throw BadValue.expected(LEAST_SCRIPT_SECONDS + " or more", value);
        }
        return NumberType.of(value);
    }

    private static int megabytes(Value value) {
        double megabytes = NumberType.of(NumberType.INT.check(value));
        if (megabytes < 1) {
            throw BadValue.expected("1 or more", value);
        }
        return (int) megabytes;
    }

    private static Map<String, List<String>> input(Value value) {
        Map<String, List<String>> keys = new LinkedHashMap<>(DEFAULT.input);
        AnyType.fieldsOf(value)
                .forEach((action, names) -> keys.put(
                        action,
                        BadValue.under(
                                action,
                                () -> ListType.itemsOf(names).stream()
                                        .map(TextType::of)
                                        .toList())));
        return keys;
    }

    /** Whether every project has this action. */
    public static boolean isBuiltIn(String action) {
        return DEFAULT.input.containsKey(action);
    }

    /** The name, if it is one of the project's actions. */
    public String action(String name) {
        if (!input.containsKey(name)) {
            throw new BadInput("there is no action \"" + name + "\"" + Suggestions.after(name, input.keySet()));
        }
        return name;
    }

    /** Writes these settings into the project's file, and keeps whatever else that holds. Defaults are left out. */
    public void save(Project project) {
        Path file = project.root().resolve(Project.FILE);
        Map<String, Value> keys = new LinkedHashMap<>();
        input.forEach((action, names) -> {
            if (!names.equals(DEFAULT.input.get(action))) {
                keys.put(action, Value.Items.of(names.stream().map(Value::of)));
            }
        });
        Fields fields = Format.header()
                .withAll(Files.isRegularFile(file) ? TextFile.json(file).read(AnyType::fieldsOf) : Fields.EMPTY)
                .with("main", main.isEmpty() ? null : Value.of(main))
                .with(
                        "historyMegabytes",
                        historyMegabytes == DEFAULT.historyMegabytes ? null : Value.of(historyMegabytes))
                .with("scriptSeconds", scriptSeconds == DEFAULT.scriptSeconds ? null : Value.of(scriptSeconds))
                .with("input", keys.isEmpty() ? null : Fields.of(keys));
        SafeFile.write(file, JsonWriter.file(fields, 2));
    }
}
