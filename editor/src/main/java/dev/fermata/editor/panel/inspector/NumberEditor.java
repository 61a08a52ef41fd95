package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Hint;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Literals;
import dev.fermata.runtime.edit.Rounding;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** A number to type, with a point or a comma, or to scrub by dragging its label. */
final class NumberEditor implements ValueEditor {
    private final NumberType type;
    private final FieldType field;
    private final ValueBinding binding;
    private final ValueField entry = Widgets.styled(new ValueField(this::commit), "number");
    private double lastX;
    private double owed;
    private boolean scrubbing;

    /** Whether the value looked like a fraction or a factor when the scrub began. */
    private boolean small;

    NumberEditor(NumberType type, FieldType field, ValueBinding binding) {
        this.type = type;
        this.field = field;
        this.binding = binding;
        entry.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                add((event.getCode() == KeyCode.UP ? 1 : -1) * (event.isShiftDown() ? 10 : 1));
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE && scrubbing) {
                scrubbing = false;
                binding.endScrub(false);
            }
        });
    }

    /** The text as a value. What isn't a number stays text, for the type to refuse. */
    static Value parse(String text, String unit) {
        String bare = text.strip();
        bare = bare.endsWith(unit)
                ? bare.substring(0, bare.length() - unit.length()).strip()
                : bare;
        return Literals.number(bare.replace(',', '.').replace('−', '-')).orElse(Value.of(text));
    }

    /** Few enough digits for half a row. A field would cut a tiny number's exponent off, and it would look large. */
    static String fitted(Value value) {
        if (value instanceof Value.Num number && Double.isFinite(number.value())) {
            double size = Math.abs(number.value());
            int digits = size < 0.001 ? 2 : Math.max(5, (int) Math.log10(size) + 2);
            return JsonWriter.brief(Value.of(BigDecimal.valueOf(number.value())
                    .round(new MathContext(digits))
                    .doubleValue()));
        }
        return JsonWriter.brief(value);
    }

    @Override
    public Region node() {
        return entry;
    }

    @Override
    public void show(List<Value> values) {
        if (!scrubbing) {
            small = values.stream()
                    .anyMatch(value ->
                            value instanceof Value.Num number && number.value() != 0 && Math.abs(number.value()) <= 2);
        }
        String unit = field.hint().unit();
        String suffix = unit.isEmpty() || unit.equals("°") ? unit : " " + unit;
        entry.setPromptText(ValueEditor.absence(values));
        entry.show(
                ValueEditor.shared(values).map(value -> fitted(value) + suffix).orElse(""));
    }

    /** Shift is ten times as fast, and Ctrl a tenth. */
    @Override
    public void scrubBy(Label label) {
        label.setCursor(Cursor.H_RESIZE);
        label.setOnMousePressed(event -> {
            entry.requestFocus();
            lastX = event.getScreenX();
            owed = 0;
            scrubbing = true;
            binding.beginScrub();
        });
        label.setOnMouseDragged(event -> {
            owed += (event.getScreenX() - lastX)
                    * perPixel()
                    * (event.isShiftDown() ? 10 : event.isShortcutDown() ? 0.1 : 1);
            lastX = event.getScreenX();
            double step = type.isWhole() ? Math.rint(owed) : owed;
            if (scrubbing && step != 0) {
                owed -= step;
                add(step);
            }
        });
        label.setOnMouseReleased(event -> {
            scrubbing = false;
            binding.endScrub(true);
        });
    }

    /** Factors, fractions and seconds are small numbers, and need finer steps than pixels do. */
    private double perPixel() {
        Hint hint = field.hint();
        if (type.isWhole()) {
            return 0.2;
        }
        return hint.max() - hint.min() <= 10
                        || hint.row().equals("Scale")
                        || hint.unit().equals("s")
                        || (small && hint.row().isEmpty() && hint.unit().isEmpty())
                ? 0.01
                : 1;
    }

    private void add(double step) {
        binding.change(old -> {
            double sum = (old instanceof Value.Num number ? number.value() : 0) + step;
            return Value.of(Math.max(
                    field.hint().min(),
                    Math.min(Rounding.denoise(0, sum), field.hint().max())));
        });
    }

    private void commit(String text) {
        binding.change(old -> parse(text, field.hint().unit()));
    }
}
