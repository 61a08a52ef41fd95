package dev.fermata.runtime.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordingFileTest {
    private static final String EVERY_KEY = """
            {
              "format": 1,
              "scene": "a.scene.json",
              "seed": 2.0E15,
              "start": {"x": 1.5, "y": 0},
              "frames": 2,
              "goals": [
                {"by": 2, "condition": "time > 0"}
              ],
              "inputs": [
                {"frame": 0},
                {"frame": 1, "down": ["left"], "struck": ["jump"], "orders": [
                  {"timescale": 0.5},
                  {"enable": "physics"},
                  {"disable": "audio"}
                ], "pointer": {"x": 3, "y": 4}}
              ],
              "edits": [
                {"frame": 1, "entity": "a", "part": "camera", "field": "follow", "value": null},
                {"frame": 1, "entity": "a", "part": "camera", "field": "follow", "value": {"@entity": "b"}},
                {"frame": 1, "scene": "b.scene.json", "entity": "a", "part": "shape"},
                {"frame": 2, "entity": "a", "cell": {"x": -1, "y": 2}, "value": "12h"},
                {"frame": 2, "entity": "a"}
              ],
              "files": [
                {"path": "a.scene.json", "hash": "00"}
              ],
              "checksums": "AAAAAAAA",
              "rules": 2
            }
            """;

    @TempDir
    Path folder;

    @Test
    void everyKeyIsWrittenBackAsItWasRead() throws IOException {
        Path copy = folder.resolve("copy.recording.json");
        RecordingFile.write(copy, RecordingFile.read(write(EVERY_KEY)));
        assertThat(Files.readString(copy)).isEqualToIgnoringWhitespace(EVERY_KEY);
    }

    @Test
    void onlyTheSceneTheFramesAndTheChecksumsAreNeeded() throws IOException {
        Recording recording = RecordingFile.read(write("""
                {"format": 1, "scene": "a.scene.json", /* none */ "frames": 0.0, "checksums": "AAA=", "later": [1],}"""));
        assertThat(recording.seed()).isZero();
        assertThat(recording.rules()).isOne();
        assertThat(recording.start()).isEmpty();
        assertThat(recording.inputs()).isEmpty();
        assertThat(recording.edits()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "frames": 2,| | 1: frames: it is missing
            "frames": 2| "frames": 1.5| 6: frames: expected a whole number, but found 1.5
            "frames": 2| "frames": null| 6: frames: expected a number, but found null
            "frames": 2| "frames": 3| 28: checksums: there are 3 for the frames 0 to 3
            "x": 1.5| "x": "a"| 5: start.x: expected a number, but found "a"
            "by": 2| "by": -1| 8: goals.0.by: expected a frame from 0 to
            time > 0| time >| 8: goals.0.condition:
            {"frame": 0}| 7| 11: inputs.0: expected an object in { }
            {"frame": 0}| null| 11: inputs.0: expected an object in { }
            ["left"]| "left"| 12: inputs.1.down: expected a list in [ ]
            ["left"]| [7]| 12: inputs.1.down.0: expected text in quotes, but found 7
            ["left"]| [null]| 12: inputs.1.down.0: expected text in quotes
            0.5| -1| 13: inputs.1.orders.0:
            "enable"| "start"| 14: inputs.1.orders.1: it needs
            , "hash": "00"| | 26: files.0.hash: it is missing
            """)
    void aFaultIsReportedWithItsLineAndPath(String good, String bad, String message) throws IOException {
        Path file = write(EVERY_KEY.replace(good, Objects.toString(bad, "")));
        assertThatThrownBy(() -> RecordingFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("test.recording.json:" + message);
    }

    private Path write(String text) throws IOException {
        Files.writeString(folder.resolve("a.scene.json"), "");
        return Files.writeString(folder.resolve("test.recording.json"), text);
    }
}
