package dev.fermata.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Cell;
import dev.fermata.api.Tile;
import dev.fermata.api.Tiles;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.report.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The meadow sample plays as it should. In level one, the first gap goes from x 224 to 288. */
class MeadowTest {
    /** The hero's y when it stands on the first bank. */
    private static final double BANK = 213;

    /** Shared, so that the scripts compile once. Each test starts a play of its own. */
    private static final Rig RIG = new Rig(MeadowRoute.SCENE);

    @BeforeEach
    void play() {
        RIG.messages.clear();
        RIG.run("play; release left; release right; release jump; step 5");
    }

    @AfterEach
    void nothingWentWrong() {
        assertThat(RIG.said(Message.Level.ERROR)).isEmpty();
        assertThat(RIG.said(Message.Level.WARNING)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"meadow.scene.json", MeadowRoute.LEVEL_TWO})
    void levelsAreStoredAsTheyAreSaved(String name) throws IOException {
        Rig level = new Rig(MeadowRoute.SCENE.resolveSibling(name));
        assertThat(level.text()).isEqualToNormalizingNewlines(Files.readString(MeadowRoute.SCENE.resolveSibling(name)));
    }

    @Test
    void theLongerTheKeyIsHeldTheHigherTheJump() {
        assertThat(jumpHeight(1)).isBetween(16.0, 28.0);
        assertThat(jumpHeight(8)).isBetween(36.0, 48.0);
        assertThat(jumpHeight(30)).isBetween(52.0, 62.0);
    }

    @ParameterizedTest
    @CsvSource({"0.1, 3, true", "0.1, 8, false", "0, 3, false"})
    void aJumpStillWorksJustAfterTheEdge(double coyoteTime, int framesLate, boolean jumps) {
        RIG.run("set Hero.Hero.coyoteTime " + coyoteTime + "; press right");
        stepUntil("Hero.Hero.grounded", "false");
        RIG.run("expect Hero.world.x > 224; step " + (framesLate - 1) + "; press jump; step");
        assertThat(number("Hero.body.vy") < -300).isEqualTo(jumps);
    }

    @ParameterizedTest
    @CsvSource({"0.12, 4, true", "0.12, 12, false", "0, 4, false"})
    void aJumpJustBeforeLandingIsKept(double jumpBuffer, int framesEarly, boolean jumps) {
        RIG.run("set Hero.Hero.jumpBuffer " + jumpBuffer + "; press jump; step 20; release jump");
        stepUntil("Hero.Hero.grounded", "true");
        RIG.run("back " + framesEarly + "; resume; pause; press jump; step " + (framesEarly + 2));
        assertThat(number("Hero.body.vy") < -250).isEqualTo(jumps);
    }

    @Test
    void theHeroStandsStillOnASlopeAndKeepsItsFeetOverAHill() {
        place(352, 204);
        RIG.run("destroy Enemies; step 20");
        Vec2 stood = RIG.worldPosition("hero");
        RIG.run("step 60");
        assertThat(RIG.worldPosition("hero").distanceTo(stood)).isLessThan(0.5);
        RIG.run("press right");
        for (int i = 0; i < 125; i++) {
            RIG.run("step; expect Hero.Hero.grounded");
        }
        RIG.run("expect Hero.world.x > 590");
    }

    @Test
    void planksAreJumpedThroughAndStoodOn() {
        place(424, 197);
        RIG.run("destroy Enemies; step 5; press jump; step 60; expect Hero.Hero.grounded");
        assertThat(number("Hero.world.y")).isCloseTo(149, within(1.0));
    }

    @Test
    void theIslandIsReachedFromThePlanks() {
        place(408, 149);
        RIG.run("destroy Enemies; step 5; press left; step 6; press jump; step 40; expect Hero.Hero.grounded");
        assertThat(number("Hero.world.y")).isCloseTo(101, within(1.0));
    }

    @Test
    void coinsAreCountedAndShown() {
        assertThat(written("Coin counter")).isEqualTo("00/32");
        RIG.run("press right; step 40; expect not exists(\"Coin 1\") and not exists(\"Coin 2\")");
        RIG.run("expect scene.Score.coins == 2 and scene.Score.points == 20");
        assertThat(written("Coin counter")).isEqualTo("02/32");
        assertThat(written("Point counter")).isEqualTo("00020");
    }

    @Test
    void waterSendsTheHeroBackUnlessItIsBridged() {
        RIG.run("press right");
        stepUntil("Hero.animation.playing", "hurt");
        RIG.run("release right; step 70; expect Hero.world.x == 120 and Hero.Hero.controlled");

        Tiles ground = tiles("Ground");
        Tile plank = ground.get(new Cell(99, 13)).orElseThrow();
        IntStream.rangeClosed(14, 17).forEach(column -> ground.set(new Cell(column, 14), plank));
        RIG.run("press right; step 95; expect Hero.world.x > 300 and Hero.Hero.controlled");
    }

    @Test
    void spikesSendTheHeroBackToTheLastLantern() {
        place(1280, 197);
        RIG.run("press right");
        stepUntil("Hero.animation.playing", "hurt");
        RIG.run("release right; step 70; expect Hero.world.x == \"Lantern 3\".world.x");
        RIG.run("expect \"Lantern 3\".animation.playing == \"lit\"");
    }

    @Test
    void aSlimeHurtsFromTheSide() {
        place(410, 197);
        stepUntil("Hero.animation.playing", "hurt");
        RIG.run("expect exists(\"Slime 2\") and scene.Score.points == 0");
    }

    @Test
    void aSlimeIsStompedFromAbove() {
        place(number("\"Slime 2\".world.x") - 4, 172);
        stepUntil("scene.Score.points", "50");
        RIG.run("step 2; expect not exists(\"Slime 2\") and Hero.body.vy < -200 and Hero.Hero.controlled");
    }

    @Test
    void aSlimeTurnsAtTheEndsOfItsIsland() {
        double home = number("\"Slime 1\".world.y");
        RIG.run("set \"Slime 1\".Patrol.range 500; step 600");
        assertThat(number("\"Slime 1\".world.y")).isCloseTo(home, within(1.0));
    }

    @Test
    void theLiftCarriesTheHeroThereAndBack() {
        place(number("Lift.world.x"), 195);
        RIG.run("step 145; expect Lift.world.x > 1230");
        assertThat(number("Hero.world.x")).isCloseTo(number("Lift.world.x"), within(6.0));
        RIG.run("step 150; expect Lift.world.x < 1100 and Hero.Hero.grounded");
        assertThat(number("Hero.world.x")).isCloseTo(number("Lift.world.x"), within(6.0));
    }

    @Test
    void aCrateFloatsAndBearsTheHero() {
        RIG.run("set \"Crate 1\".transform.x 256; step 180");
        assertThat(number("\"Crate 1\".world.y")).isBetween(232.0, 244.0);
        place(256, BANK);
        RIG.run("step 180; expect Hero.Hero.grounded and Hero.world.x > 240");
    }

    @Test
    void thePauseMenuFreezesTheGame() {
        RIG.run("press jump; step 10");
        tap("pause");
        RIG.run("expect \"Pause menu\".visible");
        String frozen = RIG.ask("get Hero.transform") + RIG.ask("get Lift.transform");
        RIG.run("step 30");
        assertThat(RIG.ask("get Hero.transform") + RIG.ask("get Lift.transform"))
                .isEqualTo(frozen);
        tap("confirm");
        RIG.run("expect not \"Pause menu\".visible; step 60");
        assertThat(number("Hero.world.y")).isCloseTo(BANK, within(1.0));
    }

    @Test
    void thePauseMenuRestartsTheLevel() {
        RIG.run("press right; step 40; release right; expect scene.Score.points == 20");
        tap("pause");
        tap("down");
        tap("confirm");
        RIG.run("expect Hero.world.x == 120 and exists(\"Coin 1\") and scene.Score.points == 0");
        assertThat(RIG.game().isPaused()).isFalse();
    }

    @Test
    void thePauseMenusArrowFollowsTheFocusAndBeginsAtTheTop() {
        tap("pause");
        tap("up");
        RIG.run("expect Cursor.transform.y == 28");
        tap("pause");
        tap("pause");
        RIG.run("expect Cursor.transform.y == 0");
    }

    @Test
    void aScriptedRunFinishesBothLevels() {
        MeadowRoute route = new MeadowRoute(RIG).levelOne();
        assertThat(RIG.game().scene()).isEqualTo(MeadowRoute.LEVEL_TWO);
        RIG.run("expect scene.Score.points > 700 and scene.Score.coins == 0");
        route.levelTwo();
        RIG.run("expect scene.Score.points == 0 and Hero.world.x == 120");
    }

    /** In pixels, with the key down for this many frames. */
    private static double jumpHeight(int frames) {
        double top = BANK;
        for (int i = 0; i < 60; i++) {
            RIG.run((i < frames ? "press" : "release") + " jump; step");
            top = Math.min(top, number("Hero.world.y"));
        }
        return BANK - top;
    }

    private static void place(double x, double y) {
        RIG.run("set Hero.transform.x " + x + "; set Hero.transform.y " + y);
    }

    private static void tap(String action) {
        RIG.run("press " + action + "; step; release " + action + "; step");
    }

    private static void stepUntil(String path, String value) {
        for (int i = 0; i < 300 && !RIG.ask("get " + path).equals(value); i++) {
            RIG.run("step");
        }
        assertThat(RIG.ask("get " + path)).isEqualTo(value);
    }

    private static double number(String path) {
        return Double.parseDouble(RIG.ask("get " + path));
    }

    private static Tiles tiles(String name) {
        return RIG.game().find(name).orElseThrow().tiles();
    }

    /** The five letters of a counter. */
    private static String written(String counter) {
        return IntStream.range(0, 5)
                .mapToObj(column -> tiles(counter).get(new Cell(column, 0)).orElseThrow())
                .map(tile -> Character.toString(' ' + tile.id()))
                .collect(Collectors.joining());
    }
}
