package dev.fermata.runtime.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.play.BugReports;
import dev.fermata.runtime.play.PlayerSave;
import dev.fermata.runtime.play.Recordings;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A player's reports come from an exported game, and are opened in the maker's project. */
class BugReportTest {
    @TempDir
    static Path shared;

    private static Path scene;
    private static Rig maker;

    private final List<String> notices = new ArrayList<>();

    @TempDir
    Path home;

    private Rig player;
    private BugReports reports;

    @BeforeAll
    static void export() {
        Path project = shared.resolve("cave");
        SafeFile.write(project.resolve("fermata.json"), "{\"format\": 1}");
        Rig.script(project, "Hero", """
                public void update(FrameInfo frame) {
                    double speed = game().storage().get("speed").map(Double::valueOf).orElse(0.0);
                    entity().moveBy(input().held("right") ? speed * Math.random() : 0, game().window().isFullScreen() ? 1 : 0);
                    if (input().held("fire")) throw new IllegalStateException("no ammo");
                }""");
        scene = Rig.writeScene(project, Rig.entity("A", "", "Hero"));
        Installation fermata = new Installation(Installation.running().home(), List.of(), Optional.empty());
        Bundler bundler = new Bundler(fermata, Target.current(), Optional.empty(), (jars, folder) -> {});
        new GameExport(bundler, scene, shared.resolve("out")).write(note -> {});
        maker = new Rig(scene);
    }

    @BeforeEach
    void launch() {
        player = new Rig(Workbench.open(shared.resolve("out/game/cave")));
        SafeFile.write(home.resolve("cave-player.save.json"), "{\"format\": 1, \"storage\": {\"speed\": \"3\"}}");
        PlayerSave unused = new PlayerSave(player.bench.playMode(), home, 77, Runnable::run);
        player.bench.playMode().limitHistory(0);
        reports = new BugReports(
                player.bench.playMode(), home.resolve("reports"), () -> LocalDateTime.of(2030, 1, 2, 3, 4, 5));
        reports.notices().connect(notices::add);
    }

    @Test
    void aReportThatThePlayerAsksForReproducesThePlayOnTheMakersTimeline() {
        player.run("play; press right; step 40");
        player.bench.input().send(new EngineCommand.FullScreen(true));
        player.run("step 30; release right; step 30");
        reports.write();

        Path file = onlyReport();
        assertThat(notices).singleElement().asString().endsWith(file.toString());
        assertThat(file).content().doesNotContain(Folders.name(shared));
        Recording report = RecordingFile.read(file, List.of(Project.of(scene)));
        assertThat(report.changedFiles()).isEmpty();
        open(report);
        assertThat(maker.frame()).isEqualTo(100);
        assertThat(maker.ask("get A.transform.y")).isEqualTo("60");
        assertThat(maker.ask("checksum")).isEqualTo(player.ask("checksum"));
        assertThat(maker.said(Message.Level.WARNING)).isEmpty();
        assertThat(maker.play().take().markers()).containsOnlyKeys(100L);
    }

    @Test
    void theFirstErrorIsReportedAndHappensAgainAtTheMakers() {
        player.run("play; press right; step 20; press fire; step; step; step");

        Recording report = RecordingFile.read(onlyReport(), List.of(Project.of(scene)));
        assertThat(report.markers().get(21L)).contains("Hero.java:5", "no ammo");
        Replay replay = Replay.of(report, maker.bench.scripts().latest(), () -> 0);
        assertThat(replay.firstDifference()).isEmpty();
        assertThat(replay.failure().orElseThrow().text()).contains("no ammo");
        open(report);
        assertThat(maker.frame()).isEqualTo(21);
    }

    @Test
    void aReportFindsOnlyItsOwnGameUnlessItIsPutIntoAProject() {
        player.run("play; step 2");
        reports.writeCrash(new OutOfMemoryError());
        Path other = Rig.writeScene(home.resolve("other"));
        assertThatThrownBy(() -> RecordingFile.read(onlyReport(), List.of(Project.of(other))))
                .hasMessageContaining("a report from the game \"cave\"");

        Path moved = other.resolveSibling("sent in.recording.json");
        Folders.copy(onlyReport(), moved);
        assertThat(RecordingFile.read(moved).scene()).isEqualTo(other);
        assertThat(RecordingFile.read(moved).markers().get(2L)).contains("OutOfMemoryError");
    }

    @Test
    void aReportThatCannotBeWrittenIsSaidAndTheGameGoesOn() {
        SafeFile.write(home.resolve("reports"), "in the way");
        player.run("play; press fire; step; release fire; step 5");
        assertThat(notices).singleElement().asString().contains("There is no report");
        assertThat(player.frame()).isEqualTo(6);
    }

    private static void open(Recording report) {
        new Recordings(maker.bench.playMode()).open(report);
        maker.bench.settle();
    }

    private Path onlyReport() {
        List<Path> files = Folders.files(home.resolve("reports/cave"));
        assertThat(files).map(Folders::name).containsExactly("report-2030-01-02-030405.recording.json");
        return files.get(0);
    }
}
