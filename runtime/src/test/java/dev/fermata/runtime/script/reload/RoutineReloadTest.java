package dev.fermata.runtime.script.reload;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One reload changes each routine in another way. Text in «old|new» differs between the two versions. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class RoutineReloadTest {
    private static final String SOURCE = """
        import dev.fermata.api.*; import dev.fermata.api.routine.*; import java.util.*;
        public class Cases extends Script {
            «|Runnable unrelated = () -> {}; Object other = new Object() {};»
            Map<String, String> log = new TreeMap<>();
            int now;
            enum Kind { «OLD, |»KEPT }
            class Base { void act() { Wait.frames(4); note("override", "base"); } }
            class Sub extends Base { «|void act() { Wait.frames(9); note("override", "sub"); }» }
            class Quick extends Base { «|void act() {}» }
            void note(String key, Object text) { log.merge(key, "" + text + now, (a, b) -> a + " " + b); }
            void go(Runnable body) { game().start(body); }
            public void start() { edited(); reordered(); addedWait(); addedLocal(); gone(); override(); quick(); condition(); constant(); sibling(); }
            public void update(FrameInfo frame) { now++; }
            void edited() { go(() -> { for (String each : List.of("a", "b")) { nested(each); } }); }
            void nested(String each) { Wait.frames(«4|1»); note("edited", each + "«old|new»"); }
            void reordered() { go(() -> { «int a = 1; long b = 2;|long b = 0; int a = 0;» Wait.seconds(0.05); note("reordered", a + "" + b); }); }
            void addedWait() { go(() -> { note("addedWait", "in"); «|Wait.frames(1);» Wait.frames(4); note("addedWait", "out"); }); }
            void addedLocal() { go(() -> { «|int more = 7;» Wait.frames(4); note("addedLocal", «0|more»); }); }
            void gone() { «go(() -> { Wait.frames(4); note("gone", ""); });|» }
            void override() { go(() -> new Sub().act()); }
            void quick() { go(() -> { new Quick().act(); note("quick", ""); }); }
            void condition() { go(() -> { int limit = 6; Wait.until(() -> now == «limit|7»); note("condition", ""); }); }
            void constant() { go(() -> { Kind kind = Kind.values()[0]; Wait.frames(4); note("constant", kind.name()); }); }
            void sibling() { go(() -> { Wait.frames(4); note("sibling", ""); }); «|go(() -> note("sibling", "second"));» }
        }
        """;

    private Rig rig;
    private List<String> warnings;

    @BeforeAll
    void reloadInTheMiddleOfTheWaits(@TempDir Path project) {
        TwoVersions code = new TwoVersions(project, "Cases", SOURCE);
        rig = Rig.of(project, Rig.entity("A", "", "Cases")).run("step 2");
        code.reload(rig).run("step 10; step 10; expect A.Cases.routines.size == 0");
        warnings = rig.said(Message.Level.WARNING);

        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "edited, anew5 bnew6, nested(String, ''",
        "reordered, 124, void reordered, ''",
        "sibling, 5, void sibling, ''",
        "addedWait, in0 in3 out8, void addedWait, starts again",
        "addedLocal, 77, void addedLocal, starts again",
        "condition, 7, void condition, starts again",
        "constant, KEPT7, void constant, starts again",
        "gone, , void gone, has ended",
        "override, , class Base, has ended",
        "quick, , class Base, has ended"
    })
    void aRoutineGoesOnWhereItsWaitsLineUpAndElseRestartsOrEnds(
            String key, @Nullable String log, String code, String outcome) {
        if (log == null) {
            assertThat(rig.ask("get A.Cases.log")).doesNotContain(key);
        } else {
            assertThat(rig.ask("get A.Cases.log[\"" + key + "\"]")).isEqualTo(log);
        }
        String place = "Cases.java:"
                + SOURCE.substring(0, SOURCE.indexOf(code) + 1).lines().count() + ":";
        assertThat(warnings)
                .filteredOn(text -> text.contains(place))
                .allMatch(text -> text.endsWith(outcome))
                .matches(found -> found.isEmpty() == outcome.isEmpty());
    }

    @Test
    void aRetakeFromBeforeTheReloadComesToTheSameEnd() {
        String log = rig.ask("get A.Cases.log");
        assertThat(rig.run("goto 2; retake").ask("get A.Cases.log")).isEqualTo(log);
    }
}
