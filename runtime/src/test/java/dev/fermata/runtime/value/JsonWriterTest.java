package dev.fermata.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonWriterTest {
    @ParameterizedTest
    @CsvSource({"0, 0", "12, 12", "-0.33333333, -0.333", "2.0000001, 2", "0.000123456, 1.23E-4", "-1e-300, -1.0E-300"})
    void aBriefNumberIsRoundedButNeverToNothing(double number, String shown) {
        assertThat(JsonWriter.brief(Value.of(number))).isEqualTo(shown);
    }
}
