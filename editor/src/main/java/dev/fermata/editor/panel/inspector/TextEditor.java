package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.ValueField;
import dev.fermata.runtime.debug.Literals;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.scene.layout.Region;

/** Edits a string, in which {@code \n} is a new line, or any other value as the text that the console takes. */
final class TextEditor implements ValueEditor {
    private final boolean isString;
    private final ValueField input;

    TextEditor(ValueType type, ValueBinding binding, ActiveWorld world) {
        isString = type instanceof TextType;
        input = new ValueField(text -> binding.change(old -> isString
                ? Value.of(unescape(text))
                : Literals.parseChange(text.strip(), type, old, world.editable().world())));
    }

    /** A backslash is doubled only where it would otherwise be misread. */
    static String escape(String text) {
        return text.replaceAll("\\\\(?=[\\\\nt\n\t])", "\\\\\\\\")
                .replace("\n", "\\n")
                .replace("\t", "\\t");
    }

    static String unescape(String text) {
        return Pattern.compile("\\\\([\\\\nt])").matcher(text).replaceAll(match -> switch (match.group(1)) {
            case "n" -> "\n";
            case "t" -> "\t";
            default -> "\\\\";
        });
    }

    @Override
    public Region node() {
        return input;
    }

    @Override
    public void show(List<Value> values) {
        Optional<Value> shared = ValueEditor.shared(values);
        input.setPromptText(
                shared.isEmpty() ? ValueEditor.placeholder(values) : shared.get() == Value.NONE ? "null" : "");
        input.show(shared.filter(value -> value != Value.NONE)
                .map(value ->
                        isString && value instanceof Value.Str text ? escape(text.value()) : JsonWriter.line(value))
                .orElse(""));
    }
}
