package dev.fermata.runtime.script.guard;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WatchdogTest {
    private static final StackTraceElement SCRIPT =
            new StackTraceElement(Watchdog.LOADER_NAME, null, null, "Hero", "update", "Hero.java", 1);

    @Test
    void workForAScriptIsUncountedUnlessItCallsAScriptInTurn() {
        assertThat(Watchdog.isUncounted(stackUnderAScript())).isFalse();

        List<StackTraceElement> reading = Watchdog.uncounted(WatchdogTest::stackUnderAScript);
        assertThat(Watchdog.isUncounted(reading)).isTrue();

        reading.add(0, SCRIPT);
        assertThat(Watchdog.isUncounted(reading)).isFalse();
    }

    private static List<StackTraceElement> stackUnderAScript() {
        List<StackTraceElement> stack =
                new ArrayList<>(List.of(Thread.currentThread().getStackTrace()));
        stack.add(SCRIPT);
        return stack;
    }
}
