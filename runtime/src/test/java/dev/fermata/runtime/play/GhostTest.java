package dev.fermata.runtime.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.MeadowRoute;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GhostTest {
    @TempDir
    Path project;

    private static GhostPaths follow(Rig rig, String id) {
        rig.play().ghost().follow(Set.of(id));
        return rig.play().ghost().latest();
    }

    /** Where the entity is now, and after each frame of a retake. */
    private static List<Vec2> retaken(Rig rig, String id, int frames) {
        long start = rig.frame();
        rig.run("retake");
        return LongStream.rangeClosed(start, start + frames)
                .mapToObj(frame -> rig.run("goto " + frame).worldPosition(id))
                .toList();
    }

    @Test
    void theGhostPathIsWhatARetakeThenDoesPointForPoint() {
        Rig rig = new Rig(MeadowRoute.SCENE)
                .run(
                        "press right; step 50; press jump; step 6; release jump; step 30; set Hero.Hero.runSpeed 60; step 100; goto 30");
        String hero = rig.game().find("Hero").orElseThrow().id();
        List<Vec2> old = follow(rig, hero).of(hero);
        rig.run("set Hero.Hero.jumpSpeed 420; tile Ground 16 14 87; tile Ground 17 14 87");
        String checksum = rig.ask("checksum");
        int said = rig.messages.size();
        List<Vec2> path = follow(rig, hero).of(hero);
        assertThat(rig.messages).hasSize(said);
        assertThat(rig.ask("checksum")).isEqualTo(checksum);
        assertThat(rig.play().ghost().before().of(hero)).isEqualTo(old).isNotEqualTo(path);
        assertThat(path).hasSize(121).isEqualTo(retaken(rig, hero, 120));
    }

    @Test
    void atTheEndOfTheTakeItGoesByWhatIsHeldAndFollowsAReload() {
        String body =
                "public void update(FrameInfo frame) { Debug.log(1); Debug.pause(); entity().moveBy(input().strength(\"right\"), 0); }";
        Rig.script(project, "Runner", body);
        Rig rig = Rig.of(project, Rig.entity("A", "", "Runner")).run("play");
        assertThat(follow(rig, "a").of("a")).containsOnly(Vec2.ZERO);
        assertThat(follow(rig.run("press right 0.5"), "a").of("a")).endsWith(new Vec2(60, 0));
        assertThat(follow(rig.run("press right"), "a").of("a")).endsWith(new Vec2(120, 0));
        assertThat(rig.messages).isEmpty();
        Rig.script(project, "Runner", body.replace("moveBy(", "moveBy(0, 2 * ").replace(", 0)", ")"));
        assertThat(follow(rig.run("reload"), "a").of("a")).endsWith(new Vec2(0, 240));
        assertThat(rig.ask("ghost A")).isEqualTo("frame 120: x 0, y 240");
    }

    @Test
    void aGameThatIsTooHeavyGetsAShorterPath() {
        Thread own = Thread.currentThread();
        AtomicLong clock = new AtomicLong();
        AtomicLong tick = new AtomicLong();
        // The watchdog reads the clock from another thread, at no set times.
        Rig rig = new Rig(
                        Rig.writeScene(project, Rig.entity("A", "", "Walker")),
                        () -> Thread.currentThread() == own ? clock.addAndGet(tick.get()) : 0)
                .run("play; step 10");
        tick.set(TimeUnit.SECONDS.toNanos(1));

        assertThat(follow(rig, "a").of("a")).hasSize(6);
        assertThat(rig.ask("ghost A")).isEqualTo("frame 15: the game is too heavy to look further ahead in 5 s");
    }

    @Test
    void aScriptsErrorEndsThePathAndLeavesTheGameAlone() {
        Rig.script(
                project,
                "Runner",
                "static int count; public void update(FrameInfo frame) { entity().moveBy(1, 0); if (++count == 5) System.exit(1); }");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Runner")).run("play");
        assertThat(follow(rig, "a").of("a")).hasSize(6);
        assertThat(rig.play().ghost().latest().failure().orElseThrow().text())
                .startsWith("frame 5: Runner on A failed");
        assertThat(rig.run("step 4; expect frame == 4").said(Message.Level.ERROR))
                .isEmpty();
    }

    @Test
    void thePathEndsWhereTheGameQuits() {
        Rig.script(
                project, "Runner", "public void update(FrameInfo frame) { if (frame.number() == 5) System.exit(0); }");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Runner")).run("play");
        assertThat(follow(rig, "a").of("a")).hasSize(6);
        assertThat(rig.play().ghost().latest().failure()).isEmpty();
    }
}
