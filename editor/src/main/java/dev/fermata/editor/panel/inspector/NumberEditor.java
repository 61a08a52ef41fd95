package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Hint;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Literals;
import dev.fermata.runtime.edit.Rounding;
import dev.fermata.runtime.value.Arithmetic;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;

/** Edits a number. It is typed with a point or a comma, or as arithmetic, or scrubbed by dragging its label. */
final class NumberEditor implements ValueEditor {
    private static final int MOST_DECIMALS = 5;

    /** From here on a number has too many digits to be read without an exponent. */
    private static final double LARGEST_PLAIN = 1e15;

    private final NumberType type;
    private final FieldType field;
    private final ValueBinding binding;
    private final ValueField input = Widgets.styled(new ValueField(this::commit), "number");
    private double lastX;

    /** The part of a scrub that is too small yet to change a whole number. */
    private double unapplied;

    private boolean scrubbing;

    /** Whether the value is a script's default that isn't known, which arithmetic can't change. */
    private boolean unknown;

    /** Whether the value looked like a fraction or a factor when the scrub began. */
    private boolean fineSteps;

    NumberEditor(NumberType type, FieldType field, ValueBinding binding) {
        this.type = type;
        this.field = field;
        this.binding = binding;
        input.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                add((event.getCode() == KeyCode.UP ? 1 : -1) * (event.isShiftDown() ? 10 : 1));
                event.consume();
            } else if (event.getCode() == KeyCode.ESCAPE && scrubbing) {
                scrubbing = false;
                binding.endScrub(false);
            }
        });
    }

    /** Works out what is typed over a value. A text that is no number stays a string, which the field's type then refuses. */
    static Value parse(String text, Value old, NumberType type, String unit) {
        String bare = (unit.isEmpty() ? text : text.replace(unit, ""))
                .strip()
                .replace(',', '.')
                .replace('−', '-');
        return Literals.number(bare).or(() -> Arithmetic.apply(bare, old, type)).orElse(Value.of(text));
    }

    /** Rounds to a plain decimal that fits half a row. What is smaller than its last place shows as 0. */
    static String format(Value value) {
        if (value instanceof Value.Num number && Math.abs(number.value()) < LARGEST_PLAIN) {
            int digits = Math.max(5, (int) Math.log10(Math.max(1, Math.abs(number.value()))) + 2);
            BigDecimal rounded = BigDecimal.valueOf(number.value()).round(new MathContext(digits));
            return rounded.setScale(Math.min(rounded.scale(), MOST_DECIMALS), RoundingMode.HALF_UP)
                    .stripTrailingZeros()
                    .toPlainString();
        }
        return JsonWriter.brief(value);
    }

    @Override
    public Region node() {
        return input;
    }

    @Override
    public void show(List<Value> values) {
        unknown = values.isEmpty();
        if (!scrubbing) {
            fineSteps = values.stream()
                    .anyMatch(value ->
                            value instanceof Value.Num number && number.value() != 0 && Math.abs(number.value()) <= 2);
        }
        String unit = field.hint().unit();
        String suffix = unit.isEmpty() || unit.equals("°") ? unit : " " + unit;
        input.setPromptText(ValueEditor.shared(values).isPresent() ? "None" : ValueEditor.placeholder(values));
        input.show(ValueEditor.shared(values)
                .filter(value -> value != Value.NONE)
                .map(value -> format(value) + suffix)
                .orElse(""));
    }

    /** Shift is ten times as fast, and Ctrl a tenth. */
    @Override
    public void scrubBy(Label label) {
        label.setCursor(Cursor.H_RESIZE);
        label.setOnMousePressed(event -> {
            input.requestFocus();
            lastX = event.getScreenX();
            unapplied = 0;
            scrubbing = true;
            binding.beginScrub();
        });
        label.setOnMouseDragged(event -> {
            unapplied += (event.getScreenX() - lastX)
                    * stepPerPixel()
                    * (event.isShiftDown() ? 10 : event.isShortcutDown() ? 0.1 : 1);
            lastX = event.getScreenX();
            double step = type.isWhole() ? Math.rint(unapplied) : unapplied;
            if (scrubbing && step != 0) {
                unapplied -= step;
                add(step);
            }
        });
        label.setOnMouseReleased(event -> {
            scrubbing = false;
            binding.endScrub(true);
        });
    }

    /** Factors, fractions and seconds are small numbers, and need finer steps than pixels do. */
    private double stepPerPixel() {
        Hint hint = field.hint();
        if (type.isWhole()) {
            return 0.2;
        }
        return hint.max() - hint.min() <= 10
                        || hint.row().equals("Scale")
                        || hint.unit().equals("s")
                        || (fineSteps && hint.row().isEmpty() && hint.unit().isEmpty())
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
        binding.change(old -> parse(
                text,
                unknown ? Value.of(ValueEditor.placeholder(List.of())) : old,
                type,
                field.hint().unit()));
    }
}
