package dev.fermata.runtime.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.play.PastLines;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PastHitsTest {
    @TempDir
    Path project;

    private Rig rig;
    private Path file;

    /** Line 5 runs in every frame, line 6 three times in each, and line 8 in every tenth. */
    private void open() {
        Rig.script(project, "Counter", """
                public int total;
                int ticks;
                public void update(FrameInfo frame) {
                    ticks++;
                    for (int i = 0; i < 3; i++) add(i);
                    if (ticks % 10 == 0)
                        total += 100;
                }
                void add(int amount) { total += amount; }
                """);
        file = project.resolve("scripts/Counter.java");
        rig = Rig.of(project, Rig.entity("One", "", "Counter"));
    }

    private List<String> answer(String command) {
        rig.messages.clear();
        return rig.run(command).messages.stream().map(Message::text).toList();
    }

    private Pausepoint.AtLine at(int line, String options) {
        return Pausepoint.AtLine.of(new SourceLine(file, line), options);
    }

    private LineSurvey survey(Pausepoint.AtLine point) {
        PastLines lines = rig.play().queries().lines();
        for (int pulse = 0; pulse < 2; pulse++) {
            lines.follow(List.of(point), Optional.of(file));
            rig.bench.document().tasks().pulse();
        }
        return lines.survey().orElseThrow();
    }

    @Test
    void hitsListsEachRunWithItsLocalsAndChangesNothing() {
        open();
        String checksum = rig.run("step 30; goto 12").ask("checksum");
        assertThat(answer("hits Counter.java:10 if amount > 0 and ticks == 20"))
                .containsExactly("frame 20: One, amount = 1", "frame 20: One, amount = 2", "2 hits");
        assertThat(rig.ask("hits Counter.java:8")).isEqualTo("3 hits");
        assertThat(answer("hits Counter.java:8 if nonsense.x > 1"))
                .filteredOn(text -> text.contains("can't be worked out"))
                .hasSize(1);
        assertThatThrownBy(() -> rig.run("hits Counter.java:8 log")).hasMessageContaining("usage: hits");
        assertThat(rig.run("expect frame == 12").ask("checksum")).isEqualTo(checksum);
        assertThat(rig.play().history().last()).isEqualTo(30);
        assertThat(rig.bench.pausepoints().all()).isEmpty();
    }

    @Test
    void aSurveyFollowsNewFramesEditsAndDroppedFrames() {
        open();
        Pausepoint.AtLine point = at(8, "");
        rig.run("step 25");
        LineSurvey survey = survey(point);
        PastHits hits = survey.hitsOf(point).orElseThrow();
        LineCounts counts = survey.counts().orElseThrow();
        assertThat(hits.frames().keySet()).containsExactly(10L, 20L);
        assertThat(List.of(counts.inFrame(10, 7), counts.inFrame(8, 19), counts.inFrame(8, 20)))
                .containsExactly(3, 0, 1);
        assertThat(counts.inTake(10)).isEqualTo(75);

        rig.run("step 10");
        assertThat(survey(point)).isSameAs(survey);
        assertThat(hits.frames().keySet()).containsExactly(10L, 20L, 30L);
        assertThat(counts.inTake(5)).isEqualTo(35);

        rig.run("goto 15; set One.Counter.ticks 18").bench.settle();
        assertThat(hits.listed()).extracting(LineHit::frame).containsExactly(10L);
        assertThat(counts.inTake(5)).isEqualTo(15);
        rig.run("retake");
        survey(point);
        assertThat(hits.listed()).extracting(LineHit::frame).containsExactly(10L, 17L, 27L);
        assertThat(List.of(counts.inTake(8), counts.inTake(10))).containsExactly(3L, 105L);
        assertThat(List.of(counts.inFrame(8, 17), counts.inFrame(8, 20))).containsExactly(1, 0);
        assertThat(survey.skipped()).isEmpty();
    }

    @Test
    void framesThatLeftMemoryAreSearchedAndThoseOfOtherCodeAreNamed() {
        open();
        rig.bench.playMode().limitHistory(40_000);
        rig.run("step 600");
        assertThat(rig.play().history().firstInMemory()).isPositive();
        assertThat(rig.ask("hits Counter.java:8")).isEqualTo("60 hits");

        SafeFile.write(file, TextFile.read(file).replace("100", "200"));
        rig.run("reload; step 20");
        assertThat(answer("hits Counter.java:8"))
                .hasSize(4)
                .endsWith("2 hits")
                .anyMatch(text -> text.startsWith("frames 1 to 600 can't be searched"));
    }

    @Test
    void hitsBeyondTheListAreCountedAndGetTheirValuesAtThePlayhead() {
        Rig.script(project, "Counter", """
                public void update(FrameInfo frame) {
                    for (int i = 0; i < 4000; i++)
                        entity();
                }
                """);
        file = project.resolve("scripts/Counter.java");
        rig = Rig.of(project, Rig.entity("One", "", "Counter")).run("step 4");
        Pausepoint.AtLine point = at(4, "");
        PastHits hits = survey(point).hitsOf(point).orElseThrow();
        assertThat(hits.count()).isEqualTo(16_000);
        assertThat(hits.listed()).hasSize(PastHits.MOST_LISTED);
        assertThat(rig.play().queries().lines().hitsIn(point, 4))
                .hasSize(4000)
                .last()
                .satisfies(hit -> assertThat(hit.locals().get("i")).isEqualTo(Value.of(3999)));
    }

    @Test
    void aCancelledSurveyWaitsToBeAskedAgainAndHoldsUpNoCommand() {
        open();
        rig.run("step 10");
        PastLines lines = rig.play().queries().lines();
        BackgroundTasks tasks = rig.bench.document().tasks();
        lines.follow(List.of(), Optional.of(file));
        assertThat(tasks.progress()).contains(1.0);
        assertThat(tasks.isAwaited()).isFalse();
        tasks.cancel();
        lines.follow(List.of(), Optional.of(file));
        assertThat(lines.isCancelled()).isTrue();
        lines.retry();
        lines.follow(List.of(), Optional.of(file));
        tasks.pulse();
        assertThat(lines.survey().orElseThrow().last()).isEqualTo(10);
    }
}
