package dev.fermata.runtime.scene;

import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.BoolType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads and writes a project's {@code fermata.json}. Without that file, a project has the default settings. */
public record ProjectFile(Path file) {
    private static final String MAIN = "main";
    private static final String HISTORY = "historyMegabytes";
    private static final String SCRIPT_SECONDS = "scriptSeconds";
    private static final String INPUT = "input";
    private static final String GAMEPAD = "gamepad";
    private static final String SAVE_NAME = "saveName";
    private static final String TITLE = "title";
    private static final String ICON = "icon";
    private static final String FULL_SCREEN = "fullScreen";
    private static final String WHOLE_SCALING = "wholeScaling";
    private static final List<String> KEYS = List.of(
            Format.KEY,
            MAIN,
            HISTORY,
            SCRIPT_SECONDS,
            INPUT,
            GAMEPAD,
            SAVE_NAME,
            TITLE,
            ICON,
            FULL_SCREEN,
            WHOLE_SCALING);
    private static final ProjectSettings DEFAULT = ProjectSettings.DEFAULT;

    /** Finding a warning's line takes a pass over the file. */
    private static final int MAX_WARNINGS = 100;

    public ProjectSettings read() {
        return text().read(ProjectFile::settings);
    }

    /** Warns of each unknown key, since a misspelt setting would silently stay at its default. */
    public List<Message> warnings() {
        JsonText text = text();
        return text.read(AnyType::fieldsOf).names().stream()
                .filter(key -> !KEYS.contains(key))
                .limit(MAX_WARNINGS)
                .map(key -> text.locate(
                        Message.warning(key + ": unknown setting" + Suggestions.hint(key, KEYS)), List.of(key)))
                .toList();
    }

    public void write(ProjectSettings settings) {
        SafeFile.write(file, textWith(settings));
    }

    /** The file's text with these settings. Defaults are left out, and unknown keys are kept. */
    public String textWith(ProjectSettings settings) {
        int megabytes = settings.historyMegabytes();
        double seconds = settings.scriptSeconds();
        WindowSettings window = settings.window();
        Fields fields = Format.header()
                .withAll(text().read(AnyType::fieldsOf))
                .with(MAIN, settings.main().isEmpty() ? null : Value.of(settings.main()))
                .with(HISTORY, megabytes == DEFAULT.historyMegabytes() ? null : Value.of(megabytes))
                .with(SCRIPT_SECONDS, seconds == DEFAULT.scriptSeconds() ? null : Value.of(seconds))
                .with(SAVE_NAME, settings.saveName().isEmpty() ? null : Value.of(settings.saveName()))
                .with(TITLE, window.title().isEmpty() ? null : Value.of(window.title()))
                .with(ICON, window.icon().isEmpty() ? null : Value.of(window.icon()))
                .with(FULL_SCREEN, window.fullScreen() ? Value.of(true) : null)
                .with(WHOLE_SCALING, window.wholeScaling() ? Value.of(true) : null)
                .with(INPUT, InputMap.changes(settings.input(), false))
                .with(GAMEPAD, InputMap.changes(settings.input(), true));
        return JsonWriter.file(fields, 2);
    }

    private JsonText text() {
        return Files.isRegularFile(file) ? TextFile.json(file) : new JsonText("{}", file);
    }

    private static ProjectSettings settings(Value value) {
        Fields fields = AnyType.fieldsOf(value);
        Format.check(fields.getOr(Format.KEY, Value.of(1)));
        return new ProjectSettings(
                setting(fields, MAIN, TextType::of, DEFAULT.main()),
                setting(fields, HISTORY, ProjectFile::megabytes, DEFAULT.historyMegabytes()),
                setting(fields, SCRIPT_SECONDS, ProjectFile::seconds, DEFAULT.scriptSeconds()),
                input(fields),
                setting(fields, SAVE_NAME, TextType::of, DEFAULT.saveName()),
                new WindowSettings(
                        setting(fields, TITLE, TextType::of, ""),
                        setting(fields, ICON, TextType::of, ""),
                        setting(fields, FULL_SCREEN, ProjectFile::flag, false),
                        setting(fields, WHOLE_SCALING, ProjectFile::flag, false)));
    }

    private static <T> T setting(Fields fields, String key, Function<Value, T> read, T otherwise) {
        Value given = fields.get(key);
        return given == null ? otherwise : BadValue.under(key, () -> read.apply(given));
    }

    private static boolean flag(Value value) {
        return Value.of(true).equals(new BoolType().check(value));
    }

    private static int megabytes(Value value) {
        double megabytes = NumberType.of(NumberType.INT.check(value));
        if (megabytes < 1) {
            throw BadValue.expected("1 or more", value);
        }
        return (int) megabytes;
    }

    private static double seconds(Value value) {
        if (!(NumberType.of(value) >= ProjectSettings.MIN_SCRIPT_SECONDS)) {
            throw BadValue.expected(ProjectSettings.MIN_SCRIPT_SECONDS + " or more", value);
        }
        return NumberType.of(value);
    }

    private static Map<String, List<String>> input(Fields fields) {
        Map<String, List<String>> withKeys =
                setting(fields, INPUT, keys -> InputMap.with(DEFAULT.input(), keys, false), DEFAULT.input());
        return setting(fields, GAMEPAD, controls -> InputMap.with(withKeys, controls, true), withKeys);
    }
}
