package dev.fermata.runtime.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OlderRecordingsTest {
    @TempDir
    Path project;

    private Rig rig;
    private Path scene;
    private Path recording;

    /** The scene's file spells out a default, which a save leaves out. */
    @BeforeEach
    void record() {
        rig = Rig.of(project, Rig.entity("A", "'transform': {'x': 1, 'scaleX': 1}"));
        scene = rig.bench.document().file();
        recording = project.resolve("a.recording.json");
        rig.run("play; step; record \"" + recording + "\"; stop");
    }

    private void makeRecordingOlder() {
        SafeFile.write(recording, TextFile.read(recording).replace("\"rules\": " + Recording.RULES, "\"rules\": 1"));
    }

    @Test
    void savingAnUnchangedSceneKeepsAnOlderRecordingsFile() {
        makeRecordingOlder();
        rig.run("save; set A.transform.x 2; set A.transform.x 1; save");
        assertThat(RecordingFile.read(recording).isOutdated()).isTrue();
        assertThat(rig.bench.document().isUnsaved()).isFalse();
    }

    @Test
    void anEditIsStillSaved() {
        makeRecordingOlder();
        rig.run("set A.transform.x 2; save");
        assertThat(scene).hasContent(rig.text());
    }

    @Test
    void withoutAnOlderRecordingTheFileIsWrittenAnew() {
        SafeFile.write(project.resolve("broken.recording.json"), Recording.fingerprint(scene));
        rig.run("save");
        assertThat(scene).hasContent(rig.text());
    }
}
