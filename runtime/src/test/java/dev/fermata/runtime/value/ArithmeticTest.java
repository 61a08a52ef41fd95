package dev.fermata.runtime.value;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArithmeticTest {
    @ParameterizedTest
    @CsvSource({
        "16*3, 48",
        "2+3*4, 14",
        "(2 + 3) * 4, 20",
        "8-2-1, 5",
        "8/2/2, 2",
        "0.1+0.2, 0.3",
        "-(1+2), -3",
        "2*-3, -6",
        "1e3/8, 125",
        "+=8, 18",
        "-= 2*2, 6",
        "*=1+1, 20",
        "/=4, 2.5",
        "-8, -8",
        "+8, 8"
    })
    void worksOutWhatIsTypedOverTen(String typed, double result) {
        assertThat(Arithmetic.apply(typed, Value.of(10), NumberType.DOUBLE)).contains(Value.of(result));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "=", "+=", "3+", "(3", "3)", "1 2", "two", "3**2", "1e99999"})
    void otherTextIsNoExpression(String typed) {
        assertThat(Arithmetic.apply(typed, Value.of(10), NumberType.DOUBLE)).isEmpty();
    }

    @Test
    void wholeNumbersAreRoundedAndStayExact() {
        assertThat(Arithmetic.apply("/=2", Value.of(7), NumberType.INT)).contains(Value.of(4));
        assertThat(Arithmetic.apply("-=2", Value.of(Long.MAX_VALUE), NumberType.LONG))
                .contains(Value.of(Long.MAX_VALUE - 2));
    }

    @Test
    void refusesWhatHasNoResult() {
        assertThatThrownBy(() -> Arithmetic.apply("/=0", Value.of(7), NumberType.INT))
                .hasMessageContaining("divided by zero");
        assertThatThrownBy(() -> Arithmetic.apply("1e300*1e300", Value.NONE, NumberType.DOUBLE))
                .hasMessageContaining("too large");
        assertThat(Arithmetic.evaluate("(".repeat(100_000))).isEmpty();
    }
}
