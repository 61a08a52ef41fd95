package dev.fermata.runtime.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The console's commands on paths into scripts' objects. The tests share one compilation. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ObjectCommandsTest {
    private static final String HERO = """
        interface State {} static class Idle implements State {} static class Chase implements State {}
        enum Mood { CALM, WILD; int uses; }
        static class Stats { int hp = 10; Vec2 home = new Vec2(1, 2); Mood mood = Mood.CALM; Stats self = this; }
        public static class Score extends GameSystem { Map<String, Integer> byName = new HashMap<>(Map.of("A", 0)); }
        static int deaths;
        public Map<String, Integer> items = new HashMap<>(Map.of("a key", 1));
        final Stats stats = new Stats();
        Stats alias = stats;
        State state = new Idle();
        int[][] grid = new int[2][2];
        public void update(FrameInfo frame) {
            if (frame.number() == 3) state = new Chase();
            if (frame.number() == 4) deaths++;
            if (frame.number() == 5) { grid[1][0] = 4; Mood.WILD.uses++; }
        }
        """;

    private static final String TRAP = """
        public void update(FrameInfo frame) {
            Hero hero = game().find("A").orElseThrow().script(Hero.class).orElseThrow();
            if (frame.number() == 6) hero.alias.hp -= 3;
            if (frame.number() == 7) hero.items.merge("a key", 1, Integer::sum);
            if (frame.number() == 8) game().system(Hero.Score.class).byName.put("A", 9);
        }
        """;

    private Rig rig;

    @BeforeAll
    void open(@TempDir Path project) {
        Rig.script(project, "Hero", HERO);
        Rig.script(project, "Trap", TRAP);
        rig = Rig.of(project, Rig.entity("A", "", "Hero"), Rig.entity("B", "", "Trap"));
    }

    @BeforeEach
    void play() {
        rig.messages.clear();
        rig.run("pausepoints clear; play");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        A.Hero.state.class      | Chase | 3 | Hero.java:13 | Chase
        Hero.deaths             | 1     | 4 | Hero.java:14 | Hero.deaths 0 → 1
        A.Hero.grid[1][0]       | 4     | 5 | Hero.java:15 | A.Hero.grid.1.0 0 → 4
        Mood.WILD.uses          | 1     | 5 | Hero.java:15 | Mood.WILD.uses 0 → 1
        A.Hero.stats.self.hp    | 7     | 6 | Trap.java:4  | A.Hero.stats.hp 10 → 7
        A.Hero.items["a key"]   | 2     | 7 | Trap.java:5  | A.Hero.items["a key"] 1 → 2
        scene.Score.byName["A"] | 9     | 8 | Trap.java:6  | scene.Score.byName["A"] 0 → 9
        """)
    void eachQuestionReachesIntoObjects(String path, String value, int frame, String line, String change) {
        String condition = path + " == " + value;
        rig.run("pausewhen " + condition + "; step 10; expect frame == " + frame + "; diff");
        assertThat(rig.messages).map(Message::text).anyMatch(text -> text.contains(change));
        assertThat(rig.run("step 5").ask("get " + path)).isEqualTo(value);
        assertThat(rig.ask("why " + path)).startsWith("frame " + frame + ":").endsWith(line);
        rig.run("find " + condition + "; expect frame == " + frame);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        A.Hero.stats.hp         | 50   | A.Hero.alias.hp
        A.Hero.stats.home.x     | 9    | A.Hero.alias.home.x
        A.Hero.stats.mood       | WILD | A.Hero.alias.mood
        A.Hero.items["a key"]   | 7    | A.Hero.items["a key"]
        A.Hero.grid.0.1         | 8    | A.Hero.grid[0][1]
        Hero.deaths             | 3    | Hero.deaths
        scene.Score.byName["A"] | 2    | scene.Score.byName["A"]
        """)
    void anEditIsUndoneRedoneAndRetaken(String path, String value, String alias) {
        String before = rig.run("step 2").ask("checksum");
        String after = rig.run("set " + path + " " + value).ask("checksum");
        assertThat(after).isNotEqualTo(before);
        assertThat(rig.ask("why " + path)).endsWith("by hand");
        assertThat(rig.run("undo").ask("checksum")).isEqualTo(before);
        assertThat(rig.run("redo").ask("checksum")).isEqualTo(after);
        assertThat(rig.run("step; goto 0; retake").ask("get " + alias)).isEqualTo(value);
    }

    @Test
    void stopKeepsOnlyWhatASceneCanHold() {
        rig.run("step; set A.Hero.items[\"a key\"] 7; set A.Hero.stats.hp 1; set Hero.deaths 5; stop keep");
        assertThat(rig.text()).contains("a key").doesNotContain("hp", "deaths");
        rig.run(
                "play; step; expect A.Hero.items[\"a key\"] == 7 and A.Hero.stats.hp == 10 and Hero.deaths == 0; stop; undo");
    }

    @Test
    void aWholeScriptShowsItsObjectsAndAStateItsClass() {
        assertThat(rig.run("step 4").ask("get A.Hero")).contains("\"state\": {\"class\": \"Chase\"}", "\"hp\": 10");
        assertThat(rig.ask("why A.Hero.state")).startsWith("frame 3:").endsWith("Hero.java:13");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        get A.Hero.stats.hp                | exists only from the script's first frame
        step; get A.Hero.items["none"]     | the map has no key none
        step; set A.Hero.state.class Chase | can't be set
        step; set A.Hero.stats.hp many     | expected a number
        """)
    void aBadPathOrValueIsRefusedWithTheReason(String commands, String reason) {
        assertThatThrownBy(() -> rig.run(commands)).isInstanceOf(BadInput.class).hasMessageContaining(reason);
    }
}
