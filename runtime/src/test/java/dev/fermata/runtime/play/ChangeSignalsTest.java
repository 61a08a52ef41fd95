package dev.fermata.runtime.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor redraws only what a signal tells it to, so each change must emit its own and a rest must emit none. */
class ChangeSignalsTest {
    private static final String RUNNER = "public void update(FrameInfo frame) { entity().moveBy(1, 0); }";

    @TempDir
    Path folder;

    private final Set<String> emitted = new TreeSet<>();
    private Rig rig;

    @BeforeEach
    void listen() {
        Rig.script(folder, "Runner", RUNNER);
        rig = Rig.of(folder, Rig.entity("A", "", "Runner"));
        rig.pulse(Rig.PULSE);
        PlayMode playMode = rig.bench.playMode();
        OpenProject project = rig.bench.openProject();
        Map.ofEntries(
                        Map.entry("settings", project.settingsChanged()),
                        Map.entry("scripts", project.scripts().changed()),
                        Map.entry("images", project.assets().images().changed()),
                        Map.entry("fonts", project.assets().fonts().changed()),
                        Map.entry("tilesets", project.assets().tilesets().changed()),
                        Map.entry("tasks", project.tasks().changed()),
                        Map.entry("save state", rig.bench.document().saveStateChanged()),
                        Map.entry("switch", playMode.activeWorld().switched()),
                        Map.entry("world", playMode.activeWorld().changed()),
                        Map.entry("outline", playMode.activeWorld().outlineChanged()),
                        Map.entry("edits", playMode.activeWorld().editsChanged()),
                        Map.entry("pending", playMode.pendingEdits().changed()),
                        Map.entry("pausepoints", playMode.pausepoints().changed()),
                        Map.entry("plots", playMode.plots().changed()),
                        Map.entry("history", playMode.events().historyChanged),
                        Map.entry("hits", playMode.events().hitsChanged),
                        Map.entry("queries", playMode.events().queriesChanged),
                        Map.entry("ghost", playMode.events().ghostChanged),
                        Map.entry("reload", playMode.events().reloaded),
                        Map.entry("input", playMode.events().inputChanged))
                .forEach((name, trigger) -> trigger.connect(() -> emitted.add(name)));
    }

    private Set<String> after(Runnable action) {
        emitted.clear();
        action.run();
        rig.pulse(Rig.PULSE);
        return Set.copyOf(emitted);
    }

    private Set<String> after(String commands) {
        return after(() -> rig.run(commands));
    }

    @Test
    void nothingIsEmittedAtRest() {
        assertThat(after(rig.bench.openProject()::refresh)).isEmpty();
        rig.run("step 3; plot A.transform.x").run("step");
        assertThat(after(rig.bench.openProject()::refresh)).isEmpty();
    }

    @Test
    void editingTheScene() {
        assertThat(after("set A.transform.x 5")).containsOnly("world", "edits", "save state");
        assertThat(after("undo")).containsOnly("world", "edits", "save state");
        assertThat(after("set A.name \"B\"")).containsOnly("world", "outline", "edits", "save state");
        assertThat(after("save")).containsOnly("save state");
    }

    @Test
    void playing() {
        assertThat(after("play")).contains("switch", "world", "outline", "edits", "history", "scripts");
        rig.run("step 2");
        assertThat(after("step")).containsOnly("world", "history");
        assertThat(after("back")).containsOnly("world", "history");
        assertThat(after("press right")).containsOnly("input");
        assertThat(after("set A.transform.y 5")).containsOnly("world", "edits", "history");
        assertThat(after(rig.bench.signals().stop::emit)).contains("switch", "world", "history", "pending");
        assertThat(after(() -> rig.bench.playMode().pendingEdits().keepOnly(edit -> true)))
                .containsOnly("pending", "world", "edits", "save state");
    }

    @Test
    void debugging() {
        rig.run("step 5");
        assertThat(after("plot A.transform.x")).containsOnly("plots", "queries", "tasks");
        assertThat(after("find A.transform.x > 2")).contains("queries", "tasks");
        assertThat(after(() -> rig.play().ghost().follow(Set.of("a")))).containsOnly("ghost");
        assertThat(after("pausepoint Runner.java:2")).containsOnly("pausepoints");
        assertThat(after("step")).contains("hits");
    }

    @Test
    void changesOnDisk() {
        rig.run("step");
        rig.bench.openProject().assets().images().problem("hero.png");
        rig.bench.openProject().assets().fonts().problem("title.ttf");
        rig.bench.tilesets().problem("ground.tileset.json");
        Rig.script(folder, "Runner", RUNNER + " int more;");
        SafeFile.write(folder.resolve("hero.png"), "new");
        SafeFile.write(folder.resolve("title.ttf"), "new");
        SafeFile.write(folder.resolve("ground.tileset.json"), "new");
        SafeFile.write(folder.resolve(Project.FILE), "{\"historyMegabytes\": 7}");

        assertThat(after(rig.bench.openProject()::refresh))
                .contains("scripts", "reload", "images", "fonts", "tilesets", "settings");
    }
}
