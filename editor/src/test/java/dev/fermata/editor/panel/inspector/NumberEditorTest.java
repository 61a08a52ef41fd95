package dev.fermata.editor.panel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.value.Value;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberEditorTest {
    @ParameterizedTest
    @CsvSource({
        "0, 0",
        "0.125, 0.125",
        "-110.26412, -110.26",
        "8.398198779068028E-15, 0",
        "-1E-9, 0",
        "8.5123E-4, 0.00085",
        "1200, 1200",
        "123456789, 123456789",
        "12345.678, 12345.7"
    })
    void aNumberIsShownWithDigitsThatFit(double number, String shown) {
        assertThat(NumberEditor.format(Value.of(number))).isEqualTo(shown);
    }
}
