package dev.fermata.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.storage.Storage;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SaveFile;
import dev.fermata.runtime.value.Limits;
import dev.fermata.runtime.workbench.Playtest;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StorageTest {
    private static final String COUNT = """
            int coins = Integer.parseInt(game().storage().get("coins").orElse("0"));
            game().storage().put("coins", String.valueOf(coins + 1));""";

    @TempDir
    Path project;

    private Rig playing(String update) {
        Rig.script(project, "Bank", "public void update(FrameInfo frame) { " + update + " }");
        return Rig.of(project, Rig.entity("A", "", "Bank")).run("play");
    }

    private Path testSave(String coins) {
        Path file = project.resolve("saves/rich.save.json");
        SaveFile.write(file, StoredTexts.EMPTY.with("coins", coins));
        return file;
    }

    @Test
    void itRewindsAndEachPlayBeginsEmpty() {
        Rig rig = playing(COUNT)
                .run("step 5; expect scene.storage[\"coins\"] == \"5\"; back 2; expect scene.storage.coins == \"3\"");
        assertThat(rig.ask("get scene.storage")).contains("coins", "3");
        rig.run("stop; play");
        assertThatThrownBy(() -> rig.run("get scene.storage.coins"))
                .hasMessageContaining("the storage has no such key");
    }

    @Test
    void theDebuggerSeesIt() {
        Rig rig = playing(COUNT).run("step 5");
        assertThat(rig.ask("why scene.storage[\"coins\"]")).contains("frame 5", "Bank.java:3");
        rig.run("diff");
        assertThat(rig.said(Message.Level.INFO))
                .anyMatch(line -> line.matches("(?s).*storage\\[\"coins\"].*4.* → .*5.*"));
        rig.run("find scene.storage.coins == \"2\"; expect frame == 2");
    }

    @Test
    void itSurvivesLoadingAnotherScene() {
        SafeFile.write(project.resolve("next.scene.json"), "{\"format\": 1, \"entities\": []}");
        playing(COUNT + "game().loadScene(\"next.scene.json\");")
                .run("step 3; expect entities == 0 and scene.storage.coins == \"1\"");
    }

    @Test
    void theChecksumDependsOnTheTextsAndNotOnTheirOrder() {
        // These two keys have the same hash code.
        Rig rig = playing("");
        String empty = rig.ask("checksum");
        rig.game().storage().put("Aa", "1");
        rig.game().storage().put("BB", "2");
        String both = rig.ask("checksum");
        rig.game().storage().remove("Aa");
        String one = rig.ask("checksum");
        rig.game().storage().put("Aa", "1");
        assertThat(rig.ask("checksum")).isEqualTo(both).isNotIn(empty, one);
        rig.game().storage().remove("Aa");
        rig.game().storage().remove("BB");
        assertThat(rig.ask("checksum")).isEqualTo(empty);
    }

    @Test
    void theHistoryHoldsOnlyTheKeysThatChange() {
        Rig rig = playing(
                        "game().storage().put(\"key \" + frame.number(), frame.number() == 1 ? \"x\".repeat(1_000_000) : \"x\");")
                .run("step 2");
        // The large first frame has got its keyframe by now.
        long before = rig.play().history().bytes();
        rig.run("step 300");
        assertThat(rig.play().history().bytes() - before).isLessThan(100_000);
    }

    @Test
    void aTextOverTheLimitIsAScriptErrorAndStoresNothing() {
        Rig rig = playing("game().storage().put(\"key \" + frame.number(), \"x\".repeat(3_000_000));")
                .run("step 2");
        assertThat(rig.said(Message.Level.ERROR))
                .singleElement()
                .asString()
                .contains("Bank.java:2", "4,000,000 characters");
        assertThat(rig.game().storage().get("key 1")).isPresent();
        assertThat(rig.game().storage().get("key 2")).isEmpty();
    }

    @Test
    void keysAreLimitedInNumberAndLength() {
        Storage storage = playing("").game().storage();
        IntStream.range(0, Limits.STORAGE_KEYS).forEach(i -> storage.put("key " + i, ""));
        assertThatThrownBy(() -> storage.put("one more", "")).hasMessageContaining("10,000 keys");
        storage.remove("key 0");
        assertThatThrownBy(() -> storage.put("k".repeat(1001), "")).hasMessageContaining("1,000 characters in a key");
        storage.put("one more", "");
    }

    @Test
    void aTestSaveBeginsLaterPlaysAndIsNeverWritten() {
        Path file = testSave("40");
        Rig rig = playing(COUNT)
                .run("testsave \"" + file + "\"; stop; play; step 2; expect scene.storage.coins == \"42\"");
        assertThat(SaveFile.read(file).get("coins")).contains("40");
        rig.run("back; savestorage \"" + file + "\"; stop; play; expect scene.storage.coins == \"41\"");
        rig.run("testsave none; stop; play; step; expect scene.storage.coins == \"1\"");
    }

    @Test
    void aTestSaveThatHasBrokenBlocksPlay() {
        Path file = testSave("40");
        Rig rig = playing(COUNT).run("testsave \"" + file + "\"; stop");
        SafeFile.write(file, "{\"format\": 1,\n\"storage\": {\"coins\": 40}}");
        rig.bench.signals().play.emit();
        rig.bench.settle();
        assertThat(rig.bench.playMode().current()).isEmpty();
        assertThat(rig.said(Message.Level.ERROR)).singleElement().asString().contains("rich.save.json:2", "coins");
    }

    @Test
    void aSceneIsNeitherReadNorOverwrittenAsATestSave() {
        Rig rig = playing(COUNT);
        Path scene = rig.bench.document().file();
        assertThatThrownBy(() -> rig.run("testsave \"" + scene + "\"")).hasMessageContaining("not a saved game");
        assertThatThrownBy(() -> rig.run("savestorage \"" + scene + "\""))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("isn't overwritten");
    }

    @Test
    void anyTextComesBackFromAFile() {
        Path file = project.resolve("odd.save.json");
        for (String text : new String[] {"", "@entity", "a\r\n\"b\"\\\0", "größe 😀", "format"}) {
            SaveFile.write(file, StoredTexts.EMPTY.with(text, text));
            assertThat(SaveFile.read(file)).isEqualTo(StoredTexts.EMPTY.with(text, text));
        }
    }

    @Test
    void aRecordingHoldsTheStorageThatItBeganWith() {
        Path file = testSave("40");
        Path recording = project.resolve("a.recording.json");
        Rig rig = playing(COUNT)
                .run("testsave \"" + file + "\"; stop; play; step 2; goal scene.storage.coins == \"42\"; record \""
                        + recording + "\"");
        assertThat(rig.said(Message.Level.WARNING)).isEmpty();
        testSave("7");
        Playtest.replay(recording);
        rig.run("replay \"" + recording + "\"; expect scene.storage.coins == \"42\"");
        rig.run("stop; play; expect scene.storage.coins == \"7\"");
    }

    @Test
    void aRecordingHoldsTheUnseededSeed() {
        Path first = project.resolve("a.recording.json");
        Path second = project.resolve("b.recording.json");
        Rig rig = playing("entity().setRotation(Math.random());").run("step 2; record \"" + first + "\"");
        String usual = rig.ask("get A.transform.rotation");
        assertThat(TextFile.read(first)).doesNotContain("unseededSeed", "storage");
        SafeFile.write(
                first,
                TextFile.read(first).replace("\"frames\"", "\"unseededSeed\": " + Long.MIN_VALUE + ", \"frames\""));
        rig.run("replay \"" + first + "\"; record \"" + second + "\"");
        assertThat(rig.ask("get A.transform.rotation")).isNotEqualTo(usual);
        assertThat(RecordingFile.read(second).launch().unseededSeed()).isEqualTo(Long.MIN_VALUE);
        Playtest.replay(second);
    }
}
