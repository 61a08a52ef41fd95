package dev.fermata.editor.ui.action;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.ui.OperatingSystem;
import javafx.event.EventType;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.Test;

/** The events are those of JavaFX on macOS, where a release follows each press with Cmd at once. */
class KeyRepeatsTest {
    private final KeyRepeats repeats = new KeyRepeats(OperatingSystem.MAC);
    private long now;
    private int runs;

    @Test
    void aHeldShortcutRunsOnce() {
        pressAndWait(500);
        for (int i = 0; i < 10; i++) {
            pressAndWait(90);
        }
        pressAndWait(500);
        releaseCommand();

        assertThat(runs).isOne();
    }

    @Test
    void eachTapRunsThoughCommandStaysDown() {
        pressAndWait(250);
        pressAndWait(250);
        assertThat(runs).isEqualTo(2);

        pressAndWait(0);
        releaseCommand();
        pressAndWait(0);
        assertThat(runs).isEqualTo(4);
    }

    private void pressAndWait(int milliseconds) {
        KeyEvent press = key(KeyEvent.KEY_PRESSED, KeyCode.D, true);
        repeats.observe(press);
        repeats.runOnce(press, () -> runs++);
        repeats.observe(key(KeyEvent.KEY_RELEASED, KeyCode.D, true));
        for (int waited = 0; waited < milliseconds; waited += 10) {
            now += 10_000_000;
            repeats.pulse(now);
        }
    }

    private void releaseCommand() {
        repeats.observe(key(KeyEvent.KEY_RELEASED, KeyCode.COMMAND, false));
    }

    private static KeyEvent key(EventType<KeyEvent> type, KeyCode code, boolean command) {
        return new KeyEvent(type, "", "", code, false, false, false, command);
    }
}
