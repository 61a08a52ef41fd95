package dev.fermata.runtime.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The watchdog goes by a clock that jumps at every sample, and that only the watchdog's thread sees moving. */
@Timeout(60)
class RunawayTest {
    private static final String UPDATE = "public void update(FrameInfo frame) {\n";

    @TempDir
    Path project;

    private Rig rig(String body, String... entities) {
        Rig.script(project, "Bad", body);
        Stream<String> all = Stream.concat(
                entities.length == 0 ? Stream.of(Rig.entity("Rogue", "", "Bad")) : Arrays.stream(entities),
                Stream.of(Rig.entity("Sun", "", "Counter")));
        Thread own = Thread.currentThread();
        AtomicLong time = new AtomicLong();
        return new Rig(
                Rig.writeScene(project, all.toArray(String[]::new)),
                () -> Thread.currentThread() == own ? 0 : time.addAndGet(100_000_000));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "while (entity() != null) {}",
                "for (;;) { try { while (true) {} } catch (Throwable swallowed) {} }",
                "try { Thread.sleep(600_000); } catch (InterruptedException swallowed) {}",
                "java.util.stream.Stream.generate(() -> 1).forEach(each -> {});",
                "update(frame);"
            })
    void itEndsAsAnErrorOnItsLineAndTheOthersFinishTheFrame(String statement) {
        Rig rig = rig(UPDATE + statement + "\n}");
        rig.run("step 10; expect frame == 1 and Sun.Counter.updates == 1");
        assertThat(rig.said(Message.Level.ERROR))
                .singleElement()
                .asString()
                .startsWith("scripts/Bad.java:3: frame 1: Bad on Rogue failed");
        assertThat(Thread.currentThread().isInterrupted()).isFalse();
        rig.run("destroy Rogue; step 10; expect frame == 11");
    }

    /** The watchdog samples the stack, and may find the helper on it every time. */
    @Test
    void aLoopThatCallsAHelperEndsOnItsOwnLineOrTheHelpers() {
        Rig rig = rig(UPDATE + "for (;;) helper();\n}\nvoid helper() { for (int i = 0; i < 1000; i++) Math.sqrt(i); }");
        rig.run("step 10; expect frame == 1 and Sun.Counter.updates == 1");
        assertThat(rig.said(Message.Level.ERROR))
                .singleElement()
                .asString()
                .containsPattern("^scripts/Bad.java:[35]: frame 1: Bad on Rogue failed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "public void start() { for (;;) {} }",
                "public Bad() { for (;;) {} }",
                "public Bad() { System.exit(1); }",
                "int depth = deeper(); int deeper() { return deeper() + 1; }",
                "static { if (true) for (;;) {} }",
                "static { System.exit(1); }"
            })
    void soItDoesInAnyHookConstructorOrInitialiser(String member) {
        Rig rig = rig(member).run("step 10; expect frame == 1 and Sun.Counter.updates == 1");
        assertThat(rig.said(Message.Level.ERROR)).singleElement().asString().startsWith("scripts/Bad.java:2");
    }

    @Test
    void aThousandEntitiesWithTheSameLoopCostOneWait() {
        Rig rig = rig(
                "public int runs;\n" + UPDATE + "runs++; for (;;) {} }",
                IntStream.range(0, 1000)
                        .mapToObj(i -> Rig.entity("E" + i, "", "Bad"))
                        .toArray(String[]::new));
        rig.run("step 1; expect E0.Bad.runs == 1 and E1.Bad.runs == 0 and Sun.Counter.updates == 1");
    }

    @Test
    void unsavedEditsSaveAndTheNextPlayWorks() {
        Rig rig = rig("public boolean hangs;\n" + UPDATE + "while (hangs) {} }");
        rig.run(
                "set Rogue.transform.x 5; play; set Rogue.Bad.hangs true; step 5; expect frame == 1; save; play; step 5; expect frame == 5");
        assertThat(project.resolve("test.scene.json")).content().contains("\"x\": 5");
    }

    @Test
    void aStackOverflowInsideTheEngineLeavesTheHistoryWhole() {
        Rig rig = rig(UPDATE + "entity().moveBy(0.1, 0); update(frame); }").run("play");
        String start = rig.ask("checksum");
        rig.run("step; ".repeat(40));
        assertThat(rig.run("goto 0; expect Rogue.transform.x == 0").ask("checksum"))
                .isEqualTo(start);
    }

    @Test
    void aFloodOfLinesMeetsItsLimitInEachFrame() {
        Rig rig = rig(UPDATE + "for (int i = 0; i < 10_000; i++) Debug.log(\"x\".repeat(3000)); }")
                .run("step 2");
        assertThat(rig.said(Message.Level.INFO)).hasSize(200).allMatch(line -> line.length() < 2010);
        assertThat(rig.said(Message.Level.WARNING))
                .hasSize(2)
                .allMatch(line -> line.contains("Bad.java:3") && line.contains("100 lines"));
    }

    @Test
    void spawningWithoutEndMeetsItsLimit() {
        SafeFile.write(project.resolve("dot.prefab.json"), "{\"format\": 1, \"entities\": [{\"id\": \"dot\"}]}");
        Rig.script(project, "Bad", UPDATE + "for (;;) game().spawn(\"dot.prefab.json\", 0, 0); }");
        Rig rig =
                Rig.of(project, Rig.entity("Rogue", "", "Bad")).run("step 5; expect frame == 1 and entities == 20001");
        assertThat(rig.said(Message.Level.ERROR))
                .singleElement()
                .asString()
                .contains("Bad.java:3", "20,000 entities in a frame");
    }

    @Test
    void aRoutineThatNeverWaitsAgainEnds() {
        Rig rig = rig("""
    public void start() { game().start(() -> { dev.fermata.api.routine.Wait.frames(1);
        while (true) dev.fermata.api.routine.Wait.until(() -> true); }); }
    """);
        rig.run("step 10; expect frame == 2 and Rogue.Bad.routines.size == 0; step 10; expect frame == 12");
        assertThat(rig.said(Message.Level.ERROR))
                .singleElement()
                .asString()
                .startsWith("scripts/Bad.java:3: frame 2: Bad on Rogue failed");
    }
}
