package dev.fermata.runtime.console;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleTest {
    @TempDir
    static Path project;

    private static Rig rig;

    @BeforeAll
    static void open() {
        rig = Rig.of(
                project,
                Rig.entity(
                        "Sun",
                        "'transform': {'x': 100}, 'shape': {}, 'tags': ['hot'], 'properties': {'mass': 9}",
                        "Spinner",
                        "Hoarder"),
                Rig.entity("Moon", "'parent': 'sun', 'transform': {'x': 50}"),
                "{'id': 'm2', 'name': 'Moon'}",
                "{'id': 'odd id', 'name': 'My v1.0; ok', 'text': {}}");
    }

    @BeforeEach
    void restart() {
        rig.messages.clear();
        rig.run("play");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "step 30; get time| 0.5",
                "set Sun.transform.rotation 90; get Sun/Moon.world.y| 50",
                "get entities| 4",
                "set\u00a0@m2.name\u00a0'A\u00a0b;c';\u00a0get\u3000@m2.name| A\u00a0b;c",
                "stop; get state| editing",
                "stop; step; get frame| 0",
                "get \"My v1.0; ok\".text.align| center",
                "get @\"odd id\".name| My v1.0; ok",
                "get Sun.tags.0| hot",
                "get scene.gravity.y| 980",
                "set Sun.shape.fill #F00; get Sun.shape.fill| #ff0000",
                "set @m2.name Two words; get @m2.name| Two words",
                "set Sun.Hoarder.friend Sun/Moon; get Sun.Hoarder.friend| @moon",
                "set Sun.properties.kind star; get Sun.properties| {\"kind\": \"star\", \"mass\": 9}",
                "set Sun.Hoarder.grid.1.2 5; get Sun.Hoarder.grid| [[0, 0, 0], [0, 0, 5]]",
                "get Sun.Hoarder.big; # get frame| 9223372036854775802"
            })
    void pathsReadAndWrite(String commands, String printed) {
        assertThat(rig.ask(commands)).isEqualTo(printed);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "frame == 0 or frame == 1 and frame == 2| true",
                "(frame == 0 or frame == 1) and frame == 2| false",
                "not frame == 1 and not not exists(Sun)| true",
                "exists(Gone) and Gone.transform.x > 0| false",
                "Sun.transform.x~100.0000009 and Sun.transform.x != 100.0000009| true",
                "Sun.transform.x ~ 100.00001| false",
                "-1 < Sun.transform.y and Sun.world.x <= Sun/Moon.world.x| true",
                "Sun.shape.kind == rectangle and Sun.Hoarder.mood == CALM and state != editing| true",
                "Sun.name == \"Sun\" and Sun.visible and Sun.Hoarder.friend == null| true"
            })
    void conditions(String condition, boolean holds) {
        assertThat(Condition.parse(condition).holds(rig.bench.scope(), seen -> {}))
                .isEqualTo(holds);
    }

    @Test
    void aFailedExpectGivesTheActualValues() {
        Console.headless(rig.bench.playMode()).run("expect frame == 0 and Sun.transform.x > 100");
        assertThat(rig.said(Message.Level.FAILURE))
                .containsExactly(
                        "expect failed: frame == 0 and Sun.transform.x > 100 (frame is 0, Sun.transform.x is 100)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "stpe| unknown command \"stpe\"; did you mean step?",
                "get Snu.transform.x| there is no entity Snu; did you mean Sun?",
                "get Moon.transform.x| Moon is ambiguous; it matches Sun/Moon (@moon), Moon (@m2)",
                "get Sun.transfrom.x| Sun has no transfrom; did you mean transform?",
                "get Sun.transform.z| Sun.transform has no field z",
                "get \"Sun| the quote in \"Sun isn't closed",
                "set Sun.world.x 1| Sun.world.x is read-only",
                "set Sun.transform.x NaN| Sun.transform.x: expected a number",
                "set Sun.transform.x| usage: set PATH VALUE",
                "set Sun.shape.width -1| expected 0 or more",
                "stop; set Sun.Hoarder.small 1| isn't public",
                "step -1| expected a whole number",
                "speed 9| expected a number from 0.1 to 8",
                "timescale -1| expected a number from 0",
                "pause now| usage: pause",
                "press jupm| did you mean jump?",
                "disable transform| transform can't be disabled",
                "back| frame -1 is outside the history, which goes from 0 to 0",
                "expect state == pasued| expected one of editing, playing, paused",
                "expect frame = 0| but found \"= 0\"",
                "expect frmae == 0| frmae is not a path",
                "expect Sun.name < 3| expected a number",
                "expect (frame == 0| expected )"
            })
    void aBadCommandSaysWhatIsWrongAndChangesNothing(String command, String message) {
        String before = rig.ask("checksum");
        assertThatThrownBy(() -> rig.run(command + "; step"))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
        assertThat(rig.ask("checksum")).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "reta| retake",
                "step; get su| step; get Sun.",
                "get My| get \"My v1.0; ok\".",
                "set Sun.tr| set Sun.transform.",
                "expect frame == 1 and Sun.Spinner.s| expect frame == 1 and Sun.Spinner.speed",
                "press j| press jump"
            })
    void completion(String typed, String completed) {
        assertThat(Console.inWindow(rig.bench.playMode()).complete(typed)).containsExactly(completed);
    }
}
