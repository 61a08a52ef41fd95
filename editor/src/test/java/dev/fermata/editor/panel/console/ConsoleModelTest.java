package dev.fermata.editor.panel.console;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ConsoleModelTest extends ViewModelTest {
    private ConsoleModel model;

    @BeforeEach
    void createModel() {
        model = new ConsoleModel(Console.inWindow(playMode), playMode, selection, openScripts, updates);
    }

    @Test
    void aBadCommandIsEchoedAndReportedAndEndsTheLine() {
        model.submit("fly; set Hero.transform.x 1");
        pulse();
        assertThat(model.lines()).extracting(ConsoleModel.Line::echo).containsExactly(true, false);
        assertThat(model.textOf(model.lines().get(1))).contains("unknown command \"fly\"");
        expect("Hero.transform.x == -250");
    }

    @Test
    void onlyAHandEditInAPlayIsLoggedAndItHasItsFrame() {
        run("set Hero.transform.x 1; step 3");
        run("set Hero.transform.x 2");
        assertThat(model.lines())
                .filteredOn(line -> model.textOf(line).endsWith("by hand"))
                .singleElement()
                .satisfies(line -> {
                    assertThat(line.frame()).hasValue(3);
                    assertThat(model.textOf(line)).contains("Hero.transform.x 1 → 2");
                });
    }

    @Test
    void theOldestLinesAreDropped() {
        IntStream.rangeClosed(0, ConsoleModel.MOST_LINES).forEach(i -> reporter.report(Message.info("line " + i)));
        pulse();
        assertThat(model.lines()).hasSize(ConsoleModel.MOST_LINES);
        assertThat(model.textOf(model.lines().get(0))).isEqualTo("line 1");
    }

    @Test
    void aLineLeadsToItsEntityAndItsPlace() {
        Path scene = playMode.document().file();
        reporter.report(new BadInput(spinner, 8, "wrong").problem().about("sun"));
        reporter.report(new BadInput(scene, 2, "wrong").problem());
        pulse();
        assertThat(model.follow(model.lines().get(0))).isEmpty();
        assertThat(selection.ids()).containsExactly("sun");
        assertThat(openedScripts).containsExactly(new SourceLine(spinner, 8));
        assertThat(model.follow(model.lines().get(1))).contains(new SourceLine(scene, 2));
    }

    @Test
    void thePromptGoesThroughEarlierCommandsAndKeepsTheDraft() {
        PromptModel prompt = new PromptModel(model::complete);
        List.of("step", "stop", "step").forEach(prompt::remember);
        assertThat(List.of(prompt.browse("dra", -1), prompt.browse("step", -1), prompt.browse("stop", -1)))
                .containsExactly("step", "stop", "stop");
        assertThat(List.of(prompt.browse("stop", 1), prompt.browse("step", 1))).containsExactly("step", "dra");
    }

    @Test
    void tabCompletesWhatIsCommonAndThenShowsEachCompletion() {
        PromptModel prompt = new PromptModel(line -> List.of("get Hero.", "get Herd."));
        assertThat(prompt.complete("get H")).isEqualTo("get Her");
        assertThat(prompt.suggestions()).containsExactly("Hero", "Herd");
        assertThat(prompt.complete("get Her")).isEqualTo("get Hero.");
        assertThat(prompt.complete("get Hero.")).isEqualTo("get Herd.");
        prompt.endCompletion();
        assertThat(prompt.suggestions()).isEmpty();
    }
}
