package dev.fermata.runtime.script.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Script;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.script.track.FieldSink;
import dev.fermata.runtime.script.track.Watched;
import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void anAlarmEndsAScriptButLetsTheEngineReadItsFields(@TempDir Path project) throws ReflectiveOperationException {
        Rig.script(project, "Counter", "long count = 7; public void start() {}");
        Script script = Workbench.open(Rig.writeScene(project))
                .scripts()
                .classes()
                .find("Counter")
                .orElseThrow()
                .create();
        List<Long> read = new ArrayList<>();

        Guards.raise(Thread.currentThread(), new Runaway("too slow"));
        try {
            ((Watched) script).readFields(new FieldSink() {
                @Override
                public void field(long bits) {
                    read.add(bits);
                }

                @Override
                public void field(@Nullable Object value) {}
            });
            assertThatThrownBy(script::start).isInstanceOf(Runaway.class);
        } finally {
            Guards.clear(Thread.currentThread());
        }
        assertThat(read).contains(7L);
    }

    private static List<StackTraceElement> stackUnderAScript() {
        List<StackTraceElement> stack =
                new ArrayList<>(List.of(Thread.currentThread().getStackTrace()));
        stack.add(SCRIPT);
        return stack;
    }
}
