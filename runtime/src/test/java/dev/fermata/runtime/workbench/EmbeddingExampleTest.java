package dev.fermata.runtime.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Entity;
import dev.fermata.runtime.engine.LoopState;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The examples of {@code docs/embedding.md}. They use only what is promised to users. */
class EmbeddingExampleTest {
    private static final Path SAMPLES = Path.of(System.getProperty("fermata.samples"));

    @Test
    void terraGoesAQuarterRoundInThreeSeconds() {
        Playtest test = Playtest.of(SAMPLES.resolve("orrery"));
        Entity orbit = test.game().find("Terra orbit").orElseThrow();
        double before = orbit.rotation();

        test.step(180);

        assertThat(orbit.rotation() - before).isCloseTo(90, within(1e-6));
        assertThat(test.holds("time ~ 3 and exists(Luna)")).isTrue();

        Playtest again = Playtest.of(SAMPLES.resolve("orrery")).step(100).step(80);
        assertThat(again.checksum()).isEqualTo(test.checksum());
    }

    @Test
    void aProgramDrivesTheLoopWithItsOwnClock() {
        Workbench bench = Workbench.open(SAMPLES.resolve("orrery"));
        List<LoopState> shown = new ArrayList<>();
        bench.loop().stateChanged().connect(shown::add);

        // A second of redraws at 50 Hz, with the wall time in nanoseconds.
        bench.signals().play.emit();
        for (long redraw = 0; redraw <= 50; redraw++) {
            bench.pulse(redraw * 20_000_000);
        }
        bench.signals().pause.emit();
        bench.settle();
        long pausedAt = bench.loop().state().frame();

        bench.signals().back.emit(10L);
        bench.signals().step.emit();
        bench.settle();

        LoopState last = shown.get(shown.size() - 1);
        assertThat(last.mode()).isEqualTo(LoopState.Mode.PAUSED);
        assertThat(last.frame()).isEqualTo(pausedAt - 9);
    }

    @Test
    void thePageShowsTheseExamples() throws IOException {
        String page = Files.readString(SAMPLES.resolveSibling("docs/embedding.md"));
        String source = Files.readString(SAMPLES.resolveSibling(
                "runtime/src/test/java/" + getClass().getName().replace('.', '/') + ".java"));
        List<String> examples = Pattern.compile("(?ms)^    @Test$.*?^    }$")
                .matcher(source)
                .results()
                .map(method -> method.group().stripIndent())
                .filter(method -> !method.contains("thePageShowsTheseExamples"))
                .toList();

        assertThat(examples).hasSize(2);
        assertThat(page.stripIndent()).contains(examples);
    }
}
