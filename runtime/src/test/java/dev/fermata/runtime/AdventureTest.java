package dev.fermata.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Entity;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The adventure sample plays as it should. Its recording shows that it can be finished; these are the other ways it can go. */
class AdventureTest {
    private static final Path PROJECT = Path.of(System.getProperty("fermata.samples"), "adventure");

    /** Shared, so that the scripts compile once. Each test starts a play of its own. */
    private static final Rig RIG = new Rig(PROJECT.resolve("title.scene.json"));

    @BeforeEach
    void play() {
        RIG.messages.clear();
        RIG.run("play; release up; release right; step 2");
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(RIG.said(Message.Level.ERROR)).isEmpty();
        assertThat(RIG.said(Message.Level.WARNING)).isEmpty();
    }

    @Test
    void withoutASavedGameTheTitleSkipsContinue() {
        tap("down");
        assertThat(RIG.game().buttons().focused().map(Entity::name)).contains("Quit");
    }

    @Test
    void theGateStaysShutWithoutTheKey() {
        newGame();
        putHero(320, 110);
        tap("confirm");
        tap("confirm");
        assertThat(RIG.ask("get Line.text.text")).contains("Locked");
        tap("confirm");
        RIG.run("press up; step 40");
        assertThat(RIG.game().scene()).isEqualTo("village.scene.json");
        assertThat(placeOf("Hero").y()).isCloseTo(101, within(1.0));
    }

    @Test
    void anEnemyGoesRoundByTheBridgeAndAFaintedHeroWakesAtTheEntrance() {
        newGame();
        putHero(505, 152);
        RIG.run("press right; step 10; release right; destroy Sentry; set Hero.Health.hearts 1");
        // The stream lies between the two, and the bridge is at a y of 192 to 224.
        putHero(204, 150);
        RIG.run("set Lurker.Enemy.sightRange 120; step 2");
        double lowest = 0;
        for (int frame = 0; frame < 400 && RIG.ask("get Hero.Health.hearts").equals("1"); frame++) {
            RIG.run("step");
            lowest = Math.max(lowest, placeOf("Lurker").y());
        }
        assertThat(lowest).isGreaterThan(192);
        RIG.run("expect Hero.Health.hearts == 0; step 90; expect Hero.Health.hearts == 4");
        assertThat(RIG.game().scene()).isEqualTo("wood.scene.json");
        assertThat(placeOf("Hero")).isEqualTo(new Vec2(24, 160));
    }

    private static void newGame() {
        tap("confirm");
        RIG.run("step 30");
    }

    private static void tap(String action) {
        RIG.run("press " + action + "; step; release " + action + "; step 2");
    }

    private static void putHero(int x, int y) {
        RIG.run("set Hero.transform.x " + x + "; set Hero.transform.y " + y);
    }

    private static Vec2 placeOf(String name) {
        return RIG.game().find(name).orElseThrow().worldPosition();
    }
}
