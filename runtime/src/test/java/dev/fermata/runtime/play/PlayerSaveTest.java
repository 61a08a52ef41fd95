package dev.fermata.runtime.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SaveFile;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayerSaveTest {
    private static final long SECOND = 1_000_000_000;

    @TempDir
    Path home;

    private Rig rig;
    private PlayerSave save;
    private int writes;

    /** Launches a game that counts a coin in each frame while "right" is held. */
    private void launch(String folder, long seed) {
        Path project = home.resolve(folder);
        Rig.script(project, "Bank", """
                public void update(FrameInfo frame) {
                    entity().setRotation(Math.random());
                    int coins = Integer.parseInt(game().storage().get("coins").orElse("0"));
                    if (input().held("right")) game().storage().put("coins", String.valueOf(coins + 1));
                }""");
        rig = Rig.of(project, Rig.entity("A", "", "Bank"));
        rig.bench.playMode().limitHistory(0);
        save = new PlayerSave(rig.bench.playMode(), home.resolve("saves"), seed, work -> {
            writes++;
            work.run();
        });
        rig.run("play");
    }

    private void pulse(String commands, long now) {
        rig.run(commands);
        save.pulse(now);
    }

    private Path file(String name) {
        return home.resolve("saves/" + name + SaveFile.ENDING);
    }

    private Optional<String> coinsIn(String name) {
        return SaveFile.read(file(name)).get("coins");
    }

    @Test
    void aChangeIsWrittenAtOnceThenEachSecondAndOnExit() {
        launch("quest", 0);
        pulse("press right; step", 0);
        pulse("step", SECOND / 2);
        assertThat(coinsIn("quest-player")).contains("1");
        pulse("step", SECOND);
        assertThat(coinsIn("quest-player")).contains("3");
        pulse("step", SECOND + 1);
        save.finish();

        launch("quest", 0);
        assertThat(rig.game().storage().get("coins")).contains("4");
        launch("other", 0);
        assertThat(rig.game().storage().get("coins")).isEmpty();
    }

    @Test
    void nothingIsWrittenWhileNothingChanges() {
        launch("quest", 0);
        pulse("step", 0);
        save.finish();
        assertThat(home.resolve("saves")).doesNotExist();
        pulse("press right; step; release right", SECOND);
        pulse("step", 2 * SECOND);
        pulse("step", 3 * SECOND);
        assertThat(writes).isEqualTo(1);
    }

    @Test
    void theSaveNameStandsInForTheFoldersName() {
        SafeFile.write(home.resolve("quest/fermata.json"), "{\"format\": 1, \"saveName\": \"../Quest: II\"}");
        launch("quest", 0);
        pulse("press right; step", 0);
        assertThat(coinsIn("___Quest_ II-player")).contains("1");
    }

    @Test
    void aDamagedFileIsReportedAndKept() {
        String damaged = "{\"format\": 1, \"storage\": {\"coins\": \"9";
        SafeFile.write(file("quest-player"), damaged);
        SafeFile.write(file("quest-player-damaged"), "an earlier one");
        launch("quest", 0);
        assertThat(rig.said(Message.Level.WARNING))
                .singleElement()
                .asString()
                .contains("quest-player.save.json:1", "quest-player-damaged-2.save.json");
        pulse("press right; step", 0);
        assertThat(coinsIn("quest-player")).contains("1");
        assertThat(file("quest-player-damaged-2")).hasContent(damaged);
        assertThat(file("quest-player-damaged")).hasContent("an earlier one");
    }

    @Test
    void aFailedWriteIsReportedOnceAndTriedAgain() {
        SafeFile.write(home.resolve("saves"), "in the way");
        launch("quest", 0);
        pulse("press right; step; release right", 0);
        pulse("step", SECOND);
        pulse("step", 2 * SECOND);
        assertThat(rig.said(Message.Level.ERROR)).singleElement().asString().contains("can't be saved");
        Folders.delete(home.resolve("saves"));
        pulse("step", 3 * SECOND);
        assertThat(coinsIn("quest-player")).contains("1");
    }

    @Test
    void theLaunchsSeedChangesOnlyUnseededRandomness() {
        launch("quest", 1);
        String unseeded = rig.ask("step; get A.transform.rotation");
        long seeded = rig.game().random().nextLong();
        launch("quest", 2);
        assertThat(rig.ask("step; get A.transform.rotation")).isNotEqualTo(unseeded);
        assertThat(rig.game().random().nextLong()).isEqualTo(seeded);
    }
}
