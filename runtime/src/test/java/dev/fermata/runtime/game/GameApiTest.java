package dev.fermata.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameApiTest {
    @TempDir
    Path project;

    private void system(String name, String body) {
        SafeFile.write(
                project.resolve("scripts/" + name + ".java"),
                "import dev.fermata.api.*; public class " + name + " extends GameSystem {\n" + body + "}");
    }

    @Test
    void aProjectsSystemRunsInItsPlaceAndIsRewound() {
        system("Late", """
                double seen;
                public Phase phase() { return Phase.ANIMATION; }
                public void update(FrameInfo frame) { seen = game().find("Box").get().position().x(); }""");
        Rig rig = Rig.of(project, Rig.entity("Box", "'body': {'vx': 60}")).run("step 10");
        assertThat(rig.play().simulation().systems())
                .extracting(EngineSystem::name)
                .containsSubsequence("physics", "Late", "transform");
        rig.run("expect scene.Late.seen ~ 10; back 4; expect scene.Late.seen ~ 6");
    }

    @Test
    void aSystemIsPausedWithHooksAndADisabledOneHearsNothing() {
        system("Log", """
                String log = "";
                public void update(FrameInfo frame) { log += "u"; }
                public void onPause() { log += "P"; }
                public void onResume() { log += "R"; }""");
        Rig rig = Rig.of(project, Rig.entity("A", "")).run("step 2; timescale 0; step 3; timescale 1; step");
        rig.run("disable Log; step; timescale 0; step; timescale 1; step; enable Log; step");
        assertThat(rig.ask("get scene.Log.log")).isEqualTo("uuPRuu");
    }

    @Test
    void aVeryHighSystemRunsInAnEditorPauseAndLeavesNoTrace() {
        system("Eye", """
                int passes;
                public Priority priority() { return Priority.VERY_HIGH; }
                public void update(FrameInfo frame) { passes++; if (frame.enginePaused()) Debug.log("delta " + frame.deltaTime()); }""");
        Rig rig = Rig.of(project, Rig.entity("A", "")).run("step 3");
        rig.pulse(Rig.PULSE);
        assertThat(rig.said(Message.Level.INFO)).contains("delta 0.0");
        rig.run("step; expect scene.Eye.passes == 4");
        assertThatThrownBy(() -> rig.run("disable Eye")).hasMessage("Eye can't be disabled");
    }

    @Test
    void aScriptSwitchesASystemFromTheNextFrameAndDisabledScriptsGetNoContacts() {
        Rig.script(
                project,
                "Off",
                "public void update(FrameInfo frame) { game().setEnabled(\"physics\", frame.number() != 2); }");
        Rig rig = Rig.of(
                project,
                Rig.entity("Box", "'body': {'vx': 60, 'gravityScale': 0}, 'collider': {}", "Off", "Toucher"),
                Rig.entity("Gate", "'transform': {'x': 50}, 'collider': {'sensor': true}"));
        rig.run(
                "step 2; expect Box.transform.x ~ 2; step; expect Box.transform.x ~ 2; step; expect Box.transform.x ~ 3");
        rig.run("disable scripts; step 120; expect Box.Toucher.log == \"\"");
    }

    @Test
    void scriptsFindEntitiesAndReachEachOther() {
        Rig.script(project, "Seeker", """
                int tagged; double speed;
                public void start() {
                    tagged = game().tagged("coin").size();
                    speed = game().find("B").flatMap(b -> b.script(Spinner.class)).get().speed;
                }""");
        Rig.of(project, Rig.entity("A", "'tags': ['coin']", "Seeker"), Rig.entity("B", "'tags': ['coin']", "Spinner"))
                .run("play; set B.Spinner.speed 7; step; expect A.Seeker.tagged == 2 and A.Seeker.speed == 7");
    }

    @Test
    void thePointerIsInputLikeAnyOther() {
        Rig.script(
                project,
                "Aim",
                "public void update(FrameInfo frame) { entity().setPosition(input().pointer().x(), input().pointer().y()); }");
        Rig.of(project, Rig.entity("A", "", "Aim"))
                .run("play; point 3 4; step 2; point 9 9; goto 0; retake; expect A.transform.y == 4");
    }

    @Test
    void anotherSceneReplacesTheEntitiesAndEditsAreKeptSceneByScene() {
        Path second = project.resolve("second.scene.json");
        SafeFile.write(second, "{\"format\": 1, \"entities\": [{\"id\": \"a\", \"name\": \"Other\"}]}");
        Rig.script(
                project,
                "Door",
                "public void update(FrameInfo frame) { if (frame.number() == 3) game().loadScene(\"second.scene.json\"); }");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Door")).run("step 1; set A.transform.x 5; step 4");
        rig.run("expect frame == 5 and exists(Other) and not exists(A); set Other.transform.y 8");
        rig.run("goto 2; expect A.transform.x == 5; retake; expect Other.transform.y == 8 and Other.transform.x == 0");
        rig.run("stop keep; expect A.transform.x == 5 and A.transform.y == 0");
        new Rig(second).run("expect Other.transform.y == 8 and Other.transform.x == 0");
        rig.run("undo");
        new Rig(second).run("expect Other.transform.y == 0");
    }

    @Test
    void aSceneThatIsMissingIsTheFaultOfTheScriptsLine() {
        Rig.script(project, "Door", "public void start() { game().loadScene(\"gone.scene.json\"); }");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Door")).run("step 2; expect exists(A)");
        assertThat(rig.said(Message.Level.ERROR)).singleElement().asString().contains("Door.java:2", "gone.scene.json");
    }
}
