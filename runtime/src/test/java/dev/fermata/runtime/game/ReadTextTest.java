package dev.fermata.runtime.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.Message;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadTextTest {
    @TempDir
    Path project;

    private Rig playing(String update) {
        Rig.script(project, "Reader", "public void update(FrameInfo frame) { " + update + " }");
        return Rig.of(project, Rig.entity("A", "", "Reader")).run("play");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aByteOrderMarkAndLineEndsDontShow(String charset) {
        SafeFile.write(project.resolve("data/a.txt"), "\ufeffgröße\r\nb\rc\n".getBytes(Charset.forName(charset)));
        assertThat(playing("").game().readText("data\\a.txt")).isEqualTo("größe\nb\nc\n");
    }

    @ParameterizedTest
    @CsvSource({
        "../a.txt, is outside the project",
        "data/b.txt, there is no such file",
        "data, this is a folder",
        "Data/a.txt, is spelled \"data/a.txt\"",
        ".git/config, no hidden files",
        "scripts/Reader.java, no .java files"
    })
    void aBadPathIsAnErrorAtTheScriptsLine(String path, String reason) {
        SafeFile.write(project.resolve("data/a.txt"), "a");
        Rig rig = playing("game().readText(\"" + path + "\");").run("step");
        assertThat(rig.said(Message.Level.ERROR)).singleElement().asString().contains("Reader.java:2", path, reason);
    }

    @Test
    void anAbsolutePathIsRefused() {
        Path file = project.resolve("a.txt");
        SafeFile.write(file, "a");
        assertThatThrownBy(() -> playing("").game().readText(file.toString())).hasMessageContaining("must be relative");
    }

    @Test
    void aPlayAndItsGhostKeepTheTextThatWasFirstRead() {
        SafeFile.write(project.resolve("speed.txt"), "2");
        Rig rig = playing("entity().moveBy(Integer.parseInt(game().readText(\"speed.txt\")), 0);")
                .run("step");
        SafeFile.write(project.resolve("speed.txt"), "broken");
        rig.run("step; expect A.transform.x == 4; ghost A");
        assertThat(rig.messages)
                .extracting(Message::text)
                .anyMatch(text -> text.contains("34"))
                .noneMatch(text -> text.contains("broken"));
        SafeFile.write(project.resolve("speed.txt"), "5");
        rig.run("stop; play; step; expect A.transform.x == 5");
    }

    @Test
    void aRecordingKnowsThatATextHasChangedOrAppeared() {
        SafeFile.write(project.resolve("a.txt"), "a\n");
        Path recording = project.resolve("a.recording.json");
        playing("game().readText(\"a.txt\"); try { game().readText(\"b.txt\"); } catch (RuntimeException missing) {}")
                .run("step; record \"" + recording + "\"");
        SafeFile.write(project.resolve("a.txt"), "\ufeffa\r\n");
        assertThat(RecordingFile.read(recording).changedFiles()).isEmpty();
        SafeFile.write(project.resolve("a.txt"), "other");
        SafeFile.write(project.resolve("b.txt"), "new");
        assertThat(RecordingFile.read(recording).changedFiles()).containsExactly("a.txt", "b.txt");
    }
}
