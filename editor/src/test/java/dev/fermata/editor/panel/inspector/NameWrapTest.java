package dev.fermata.editor.panel.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class NameWrapTest {
    @Test
    void aLongNameBreaksBetweenItsWords() {
        assertThat(wrap("pointsAtLevelStart")).isEqualTo("pointsAtLevel\nStart");
        assertThat(wrap("MOST_LIVES_EVER_HELD")).isEqualTo("MOST_LIVES_\nEVER_HELD");
        assertThat(wrap("walkSpeed")).isEqualTo("walkSpeed");
        assertThat(wrap("incomprehensibilities")).isEqualTo("incomprehensibilities");
    }

    private static String wrap(String name) {
        return NameWrap.wrap(name, line -> line.length() <= 14);
    }
}
