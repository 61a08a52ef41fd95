package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.runtime.debug.Literals;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.value.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.scene.layout.Region;

/** Text, in which {@code \n} is a new line; and any type without a better editor, as the console takes it. */
final class TextEditor implements ValueEditor {
    private final boolean plain;
    private final ValueField entry;

    TextEditor(ValueType type, ValueBinding binding, Session session) {
        plain = type instanceof TextType;
        entry = new ValueField(text -> binding.change(old -> plain
                ? Value.of(unescape(text))
                : Literals.parse(text.strip(), type, session.stage().world())));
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
        return entry;
    }

    @Override
    public void show(List<Value> values) {
        Optional<Value> shared = ValueEditor.shared(values);
        entry.setPromptText(shared.isEmpty() ? ValueEditor.absence(values) : shared.get() == Value.NONE ? "null" : "");
        entry.show(shared.filter(value -> value != Value.NONE)
                .map(value -> plain && value instanceof Value.Str text ? escape(text.value()) : JsonWriter.line(value))
                .orElse(""));
    }
}
