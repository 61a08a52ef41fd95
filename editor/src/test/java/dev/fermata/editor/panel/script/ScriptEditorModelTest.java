package dev.fermata.editor.panel.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScriptEditorModelTest extends ViewModelTest {
    private ScriptEditorModel model;
    private ScriptBuffer buffer;

    @BeforeEach
    void openScript() {
        model = new ScriptEditorModel(playMode, openScripts, reporter, updates);
        buffer = model.show(new SourceLine(spinner, 0));
        pulse();
    }

    @Test
    void typingIsADraftUntilTheFocusLeaves() {
        buffer.type(SPINNER.replace("180", "60"));
        assertThat(openScripts.drafts()).containsOnlyKeys(spinner);
        assertThat(buffer.title()).isEqualTo("Spinner.java ●");
        buffer.setFocused(false);
        pulse();
        assertThat(openScripts.drafts()).isEmpty();
        expect("Sun.Spinner.speed == 60");
    }

    @Test
    void errorsShowOnceTheTypingRestsAndLeaveTheFileAndTheGameAlone() {
        run("play; step 2");
        buffer.type("\n" + SPINNER.replace("updates++", "updatez++"));
        pulse();
        assertThat(model.errorText()).isEmpty();

        updates.tick(TypingCheck.DELAY);
        pulse();
        assertThat(model.errorText()).startsWith("Spinner.java:8:").contains("updatez");
        assertThat(model.markers().stylesOf(8)).containsExactly("error-line");
        assertThat(spinner).hasContent(SPINNER);
        assertThat(project.scripts().latest().failed()).isFalse();

        buffer.type(SPINNER);
        pulse();
        assertThat(model.errorText()).isEmpty();
    }

    @Test
    void aChangeOnDiskIsLoadedWithItsLineEndsKept() {
        SafeFile.write(spinner, SPINNER.replace("\n", "\r\n") + "// theirs");
        buffer.checkDisk();
        assertThat(buffer.text()).isEqualTo(SPINNER + "// theirs");
        buffer.type(SPINNER);
        buffer.commit();
        assertThat(spinner).content().isEqualTo(SPINNER.replace("\n", "\r\n"));
    }

    @Test
    void aConflictSavesNothingAndKeepsTheScriptOpenUntilTheUserDecides() {
        buffer.type(SPINNER + "// mine");
        SafeFile.write(spinner, SPINNER + "// theirs");
        model.close(buffer);
        assertThat(buffer.hasConflict()).isTrue();
        assertThat(model.active()).contains(buffer);
        assertThat(spinner).content().endsWith("theirs");
        buffer.save();
        model.close(buffer);
        assertThat(model.buffers()).isEmpty();
        assertThat(spinner).content().endsWith("mine");
    }

    @Test
    void aPausepointFollowsItsLineThroughTyping() {
        model.togglePausepoint(8);
        pulse();
        buffer.type("// one more line\n" + SPINNER);
        pulse();
        assertThat(model.markers().pausepoints()).containsOnlyKeys(9);
        model.togglePausepoint(9);
        assertThat(playMode.pausepoints().all()).isEmpty();
    }

    @Test
    void aCompileErrorMarksItsLineAndLeadsThere() {
        buffer.type(SPINNER.replace("updates++", "missing++"));
        buffer.commit();
        pulse();
        assertThat(model.markers().stylesOf(7)).containsExactly("error-line");
        model.goToError();
        assertThat(openedScripts).containsExactly(new SourceLine(spinner, 7));
    }

    @Test
    void aHitMarksItsLineOnlyInItsFrameAndLeavesTheFocus() {
        HitsModel hits = new HitsModel(playMode, model, selection, reporter, updates);
        AtomicInteger focusRequests = count(model.focusRequested());
        model.close(buffer);
        run("pausepoint Spinner.java:8 hit 3; step 10");
        pulse();
        assertThat(hits.isShown()).isTrue();
        assertThat(model.markers().pausedLine()).isEqualTo(8);
        assertThat(focusRequests).hasValue(0);
        run("back");
        assertThat(model.markers().pausedLine()).isZero();
        run("stop");
        assertThat(hits.rows()).isEmpty();
    }

    @Test
    void aSearchIgnoresCaseAndGoesRound() {
        assertThat(TextMatch.find("a.b A.B axb", "a.b", 0, 0)).contains(new TextMatch(0, 3, 1, 2));
        assertThat(TextMatch.find("a.b A.B axb", "a.b", 4, 1)).contains(new TextMatch(0, 3, 1, 2));
        assertThat(TextMatch.find("a.b A.B axb", "a.b", 0, -1)).contains(new TextMatch(4, 7, 2, 2));
        assertThat(TextMatch.find("abc", "x", 0, 0)).isEmpty();
    }
}
