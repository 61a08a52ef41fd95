package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ScriptPanelTest extends WindowTest {
    private static final String SOURCE = """
        import dev.fermata.api.*;
        public class Spinner extends Script {
            public double speed = 180;
            public void update(FrameInfo frame) {
                double turn = speed * frame.deltaTime();
                if (frame.number() % 7 == 0) {
                    entity().rotateBy(turn);
                }
            }
        }
        """;

    private Path file;

    @BeforeEach
    void openScript() {
        file = project.resolve("scripts/Spinner.java");
        SafeFile.write(file, SOURCE.replace("\n", "\r\n"));
        pulse(12);
        click("#tab-scripts");
        click("#open-script");
        choose("Spinner.java");
        pulse(2);
    }

    private CodeArea code() {
        return find(".code-area", CodeArea.class);
    }

    /** Selects the text with the find bar, and types over it. */
    private void replace(String found, String typed) {
        shortcut(KeyCode.F);
        robot.write(found, 0);
        keys(KeyCode.ESCAPE);
        robot.write(typed, 0);
        pulse(1);
    }

    @Test
    void aClickInTheGutterPausesOnTheRightFrameAndShowsTheLocals() {
        click("#line-7");
        click("#play");
        pulse(30);
        expect("state == paused and frame == 7 and Sun.transform.rotation ~ 3");
        assertThat(texts("#hits .tree-cell"))
                .contains("Sun, Spinner.java:7, frame 7", "turn = 3", "speed = 180", "update  Spinner.java:7");
        assertThat(code().getParagraph(6).getParagraphStyle()).containsExactly("paused-line");
        assertThat(text("#badge")).contains("frame 7", "Spinner.java:7 on Sun");
        assertThat(stage.getScene().getFocusOwner()).isSameAs(window.workspace().viewport());
        click("#line-7");
        click("#play");
        pulse(30);
        expect("state == playing");
    }

    @Test
    void aScriptEditedInPauseRunsFromTheNextStep() {
        click("#play");
        pulse(13);
        click("#pause");
        expect("frame == 13 and Sun.transform.rotation ~ 3");
        replace("(turn)", "(-10)");
        keys(KeyCode.F10);
        pulse(1);
        expect("frame == 14 and Sun.transform.rotation ~ -7");
        assertThat(file)
                .hasContent(SOURCE.replace("(turn)", "(-10)").replace("\n", "\r\n"))
                .content()
                .contains("\r\n");
    }

    @Test
    void codeThatDoesNotCompileIsMarkedAndTheOldCodeGoesOn() {
        click("#step");
        replace("(turn)", "(trun)");
        shortcut(KeyCode.S);
        pulse(1);
        assertThat(code().getParagraph(6).getParagraphStyle()).containsExactly("error-line");
        assertThat(text(".link.script-problem")).startsWith("Spinner.java:7: cannot find symbol");
        click("#play");
        pulse(7);
        expect("Sun.transform.rotation ~ 3");
    }

    @Test
    void typingIndentsColoursAndIsUndoneWithoutTouchingTheScene() {
        replace("entity().rotateBy(turn);", "while (true) {\nbreak;\n}");
        assertThat(code().getText()).contains("            while (true) {\n                break;\n            }\n");
        assertThat(code().getStyleOfChar(code().getText().indexOf("while"))).containsExactly("java-keyword");
        shortcut(KeyCode.Z);
        assertThat(code().getText()).doesNotContain("break;\n            }");
        assertThat(context().document().isUnsaved()).isFalse();
    }

    @Test
    void aChangeFromOutsideIsTakenUpButNeverOverTyping() {
        SafeFile.write(file, SOURCE + "// theirs\n");
        pulse(12);
        assertThat(code().getText()).contains("theirs");
        replace("theirs", "mine");
        SafeFile.write(file, SOURCE + "// theirs again\n");
        shortcut(KeyCode.S);
        assertThat(file).content().contains("theirs again");
        click("Keep mine");
        assertThat(file).content().contains("// mine");
    }

    @Test
    void pausepointsGetOptionsAreSwitchedOffAndAreRemembered() {
        click("#line-5");
        click("#tab-pausepoints");
        click(row("Mark"));
        click(".edit-pausepoint");
        onFx(context().selection()::clear);
        click("The selected");
        assertThat(text("#pausepoint-entity")).isEmpty();
        type("#pausepoint-condition", "frame == 4");
        click("#pausepoints .check-box");
        pulse(60);
        SafeFile.write(file, "// A new first line.\n" + SOURCE);
        launch();
        assertThat(context().playMode().pausepoints().all()).singleElement().satisfies(entry -> {
            assertThat(entry.point().command()).isEqualTo("pausepoint Spinner.java:6 if frame == 4");
            assertThat(entry.enabled()).isFalse();
        });
    }

    @Test
    void theInspectorPausesWhenAFieldChanges() {
        click(row("Sun"));
        rightClick("#field-transform-rotation");
        choose("Pause when this changes");
        click("#play");
        pulse(30);
        expect("state == paused and frame == 7");
    }

    @Test
    void aNewScriptCompilesAndIsOnTheSelection() {
        click(row("Mark"));
        command("New script");
        robot.write("Door", 0);
        keys(KeyCode.ENTER);
        pulse(2);
        assertThat(code().getText()).contains("class Door extends Script");
        click("#step");
        expect("Mark.Door.speed == 100");
    }

    @Test
    void typingThatWasNeverSavedIsRecoveredAfterACrash() {
        replace("(turn)", "(-10)");
        pulse(125);
        assertThat(file).content().contains("(turn)");
        List<Path> leftovers = Folders.files(home.resolve("state/recovery"));
        // The test's crash takes the focus away, which saves.
        launch();
        SafeFile.write(file, SOURCE);

        click("Recover");

        assertThat(file).hasContent(SOURCE.replace("(turn)", "(-10)"));
        assertThat(leftovers)
                .singleElement()
                .satisfies(leftover -> assertThat(leftover).doesNotExist());
    }
}
