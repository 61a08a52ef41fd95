package dev.fermata.runtime.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The debugger's answers name the right entity and show what differs. */
class AnswersTest {
    @TempDir
    Path project;

    @Test
    void aPausepointOnAnEntityFiresForItsScriptWhoeverCallsIt() {
        Rig.script(project, "Health", """
                public Health target;
                public int lives = 3;
                class Wound { void open() {
                    lives--; } }
                void hurt() {
                    new Wound().open(); }
                public void update(FrameInfo frame) { if (target != null && frame.number() == 3) target.hurt(); }
                """);
        Rig rig = Rig.of(
                project,
                Rig.entity("Hero", "", "Health"),
                Rig.entity("Enemy", "'scripts': [{'class': 'Health', 'fields': {'target': 'hero'}}]"));
        for (String line : List.of("Health.java:5", "Health.java:7")) {
            rig.run("stop; pausepoints clear; pausepoint " + line + " on Enemy; play; step 9; expect frame == 9");
            rig.run("stop; pausepoint " + line + " on Hero; play; step 9; expect frame == 3");
            assertThat(rig.play().hits()).map(LineHit::entityName).containsExactly("Hero");
        }
    }

    @Test
    void whyAndDiffShowWhereLongValuesDiffer() {
        Rig.script(project, "Bag", """
                public int[] slots = new int[100];
                public String note = "x".repeat(90) + "old";
                public void update(FrameInfo frame) { slots[50] = 7; note = note.replace("old", "new"); }
                """);
        Rig rig = Rig.of(project, Rig.entity("Hero", "", "Bag")).run("play; step");
        String slots = "\\.\\.\\.[0, ]+\\.\\.\\. → \\.\\.\\.[0, ]+7[0, ]+\\.\\.\\.";
        assertThat(rig.ask("why Hero.Bag.slots")).containsPattern(slots);
        rig.messages.clear();
        assertThat(String.join("\n", rig.run("diff").said(Message.Level.INFO)))
                .contains("Hero.Bag.slots.50 0 → 7")
                .containsPattern("xold\" → \\.\\.\\.x+new\"");
    }
}
