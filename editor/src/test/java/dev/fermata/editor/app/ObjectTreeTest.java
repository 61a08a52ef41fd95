package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.SafeFile;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ObjectTreeTest extends WindowTest {
    /** The routine waits in line 8. */
    @BeforeEach
    void playAScriptWithObjects() {
        SafeFile.write(project.resolve("scripts/Walker.java"), """
                import dev.fermata.api.*;
                import dev.fermata.api.routine.Wait;
                public class Walker extends Script {
                    static class Legs { int steps; }
                    private final Legs legs = new Legs();
                    public void start() {
                        game().start(() -> {
                            Wait.seconds(60);
                        });
                    }
                    public void update(FrameInfo frame) { legs.steps++; }
                }""");
        onFx(() -> context().project().refresh());
        pulse(2);
        click(row("Hero"));
        click("#fold-transform");
        click("#play");
        pulse(3);
    }

    @Test
    void aNestedValueIsLiveInOneControlAndTakesAnEditThatIsUndone() {
        click("#name-Walker-legs");
        Node steps = find("#field-Walker-legs-steps");
        pulse(5);
        click("#pause");
        String before = text("#field-Walker-legs-steps");
        expect("frame > 5 and Hero.Walker.legs.steps == " + before);
        assertThat(find("#field-Walker-legs-steps")).isSameAs(steps);

        type("#field-Walker-legs-steps", "500");
        expect("Hero.Walker.legs.steps == 500");
        command("Undo");
        assertThat(text("#field-Walker-legs-steps")).isEqualTo(before);

        keys(KeyCode.SHIFT, KeyCode.F10);
        pulse(1);
        assertThat(text("#field-Walker-legs-steps")).isEqualTo(String.valueOf(Integer.parseInt(before) - 1));
    }

    @Test
    void aClickOnARoutinesLineOpensIt() {
        click("#name-Walker-routines");
        click("Walker.java:8");
        pulse(1);

        assertThat(find(".code-area", CodeArea.class).getCurrentParagraph()).isEqualTo(7);
    }
}
