package dev.fermata.runtime.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Sprite;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.report.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NeverLoseWorkTest {
    private static final long LATER = 3_000_000_000L;

    @TempDir
    Path project;

    @TempDir
    Path recoveries;

    private Rig rig;

    @BeforeEach
    void open() {
        rig = Rig.of(project, Rig.entity("A", ""));
    }

    @Test
    void unsavedWorkIsRecoveredAfterACrashAndTheSceneFileIsUntouched() throws IOException {
        String saved = Files.readString(rig.bench.document().file());
        Recovery recovery = recovery(rig);
        rig.run("set A.transform.x 5");
        recovery.pulse(LATER);

        Rig next = new Rig(rig.bench.document().file());
        Recovery found = recovery(next);
        found.pulse(LATER);
        found.restore(found.leftovers().get(0));
        next.run("expect A.transform.x == 5");
        assertThat(next.bench.document().isUnsaved()).isTrue();
        assertThat(found.leftovers()).isEmpty();
        assertThat(Folders.files(recoveries)).as("it is still covered").hasSize(1);
        assertThat(rig.bench.document().file()).hasContent(saved);
    }

    @Test
    void itIsWrittenBeforeEachPlayAndGoesWithASave() {
        Recovery recovery = recovery(rig);
        rig.run("set A.transform.x 5; play");
        assertThat(Folders.files(recoveries))
                .singleElement()
                .satisfies(file -> assertThat(file).hasContent(rig.text()));
        rig.run("save");
        recovery.pulse(LATER);
        assertThat(Folders.files(recoveries)).isEmpty();
    }

    @Test
    void handEditsOfAPlayAreRecoveredToo() {
        Recovery recovery = recovery(rig);
        rig.run("play; step; set A.transform.x 7");
        recovery.pulse(LATER);
        Rig next = new Rig(rig.bench.document().file());
        Recovery found = recovery(next);
        assertThat(found.leftovers()).singleElement().matches(Recovery::isFromPlay);
        found.restore(found.leftovers().get(0));
        next.run("expect A.transform.x == 7");
    }

    @Test
    void aCleanSceneReloadsWhenItsFileChanges() {
        Rig.writeScene(project, Rig.entity("Pulled", ""));
        rig.bench.openProject().refresh();
        rig.run("expect exists(Pulled) and not exists(A)");
        assertThat(rig.bench.document().isUnsaved()).isFalse();
    }

    @Test
    void anEditedSceneAsksAndEvenAReloadCanBeUndone() {
        AtomicInteger asked = new AtomicInteger();
        rig.bench.document().conflict().connect(asked::incrementAndGet);
        rig.run("set A.transform.x 5");
        Rig.writeScene(project, Rig.entity("Pulled", ""));
        rig.bench.openProject().refresh();
        rig.bench.openProject().refresh();
        assertThat(asked).hasValue(1);
        rig.run("expect A.transform.x == 5");
        rig.bench.document().reload();
        rig.run("expect exists(Pulled); undo; expect A.transform.x == 5");
    }

    @Test
    void aFileThatBreaksOnDiskLeavesTheOpenSceneAsItWas() {
        String before = rig.text();
        Rig.writeScene(project, "<<<<<<< HEAD");
        rig.bench.openProject().refresh();
        assertThat(rig.said(Message.Level.ERROR))
                .containsExactly("test.scene.json:2: a merge conflict starts here; resolve it first");
        assertThat(rig.text()).isEqualTo(before);
        assertThat(rig.bench.document().isUnsaved()).isTrue();
    }

    @Test
    void aFailedSaveShowsAndTheSceneStaysUnsaved() {
        Document document = rig.run("set A.transform.x 5").bench.document();
        assertThatThrownBy(() -> document.saveAs(document.file().resolve("under-a-file.scene.json")))
                .hasMessageContaining("can't be saved");
        assertThat(document.isUnsaved()).isTrue();
        assertThat(document.file()).hasFileName("test.scene.json");
    }

    @Test
    void savingInPlayWritesTheAuthoredScene() {
        String authored = rig.run("set A.transform.x 5").text();
        rig.run("play; set A.transform.x 6; save");
        assertThat(rig.bench.document().file()).hasContent(authored);
    }

    @Test
    void anImageThatChangesOnDiskIsReadAgain() throws IOException {
        Images images = rig.bench.openProject().assets().images();
        assertThat(images.problem("a.png")).contains("can't be read: there is no such file or folder");
        ImageFile.write(project.resolve("a.png"), ImageFile.blank(5, 3));
        rig.bench.openProject().refresh();
        assertThat(images.pixels(Sprite.of("a.png")).getWidth()).isEqualTo(5);
    }

    private Recovery recovery(Rig of) {
        Recovery recovery =
                new Recovery(of.bench.document(), of.bench.playMode().pendingEdits()::includingCurrentPlay, recoveries);
        of.bench.playMode().events().beginning.connect(recovery::writeNow);
        return recovery;
    }
}
