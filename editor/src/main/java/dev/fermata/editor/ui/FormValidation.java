package dev.fermata.editor.ui;

import atlantafx.base.theme.Styles;
import dev.fermata.runtime.report.BadInput;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.TextField;
import org.controlsfx.validation.ValidationMessage;
import org.controlsfx.validation.ValidationResult;
import org.controlsfx.validation.ValidationSupport;

/** Checks a form's fields as they are typed in, and marks those that are wrong. */
public final class FormValidation {
    private final ValidationSupport support = new ValidationSupport();

    public FormValidation() {
        // ControlsFX's decorations would replace the scene's root, so the theme's own style marks a field.
        support.setValidationDecorator(null);
        support.validationResultProperty()
                .subscribe(() -> support.getRegisteredControls()
                        .forEach(control -> control.pseudoClassStateChanged(
                                Styles.STATE_DANGER,
                                support.getHighestMessage(control).isPresent())));
    }

    /** Gives the field's parsed value. The parser refuses a text with {@link BadInput}, and then so does the result. */
    public <T> Supplier<T> add(TextField field, Function<String, T> parser) {
        support.<String>registerValidator(field, false, (control, text) -> {
            try {
                T unused = parser.apply(text.strip());
                return new ValidationResult();
            } catch (BadInput refused) {
                return ValidationResult.fromError(control, refused.getMessage());
            }
        });
        return () -> parser.apply(field.getText().strip());
    }

    /** What is wrong with one of the fields; empty if nothing is. */
    ObservableValue<String> problem() {
        return support.validationResultProperty()
                .map(result -> result.getErrors().stream()
                        .map(ValidationMessage::getText)
                        .findFirst()
                        .orElse(""))
                .orElse("");
    }

    /** A parser for whole numbers from the least one up, which refuses any other text with this message. */
    public static Function<String, Integer> wholeNumber(int least, int most, String message) {
        return text -> Optional.of(text)
                .filter(digits -> digits.matches("\\d{1,9}"))
                .map(Integer::valueOf)
                .filter(number -> number >= least && number <= most)
                .orElseThrow(() -> new BadInput(message));
    }
}
