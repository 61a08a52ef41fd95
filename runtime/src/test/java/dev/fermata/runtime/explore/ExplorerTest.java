package dev.fermata.runtime.explore;

import static dev.fermata.runtime.explore.Levels.JUMPING_HERO;
import static dev.fermata.runtime.explore.Levels.WON;
import static dev.fermata.runtime.explore.Levels.block;
import static dev.fermata.runtime.explore.Levels.sensor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.engine.FrameInput;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.recording.RecordedFault.Kind;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplorerTest {
    @TempDir
    static Path project;

    private static Levels levels;
    private static OpenProject open;

    @BeforeAll
    static void compile() {
        levels = new Levels(project);
        open = new OpenProject(Project.of(levels.write("empty")), HostServices.blocking());
    }

    @Test
    void theSameSeedFindsTheSameTidyRouteOnAnyNumberOfThreads() {
        Origin origin = startOf(levels.writePit("pit", 100));
        Exploration alone = explore(origin, options(WON, 5000));
        Exploration shared = explore(origin, options(WON, 5000).withThreads(3));

        Recording route = alone.route().orElseThrow();
        assertThat(shared.route().orElseThrow().inputs()).isEqualTo(route.inputs());
        assertThat(shared.frames()).isEqualTo(alone.frames());
        assertThat(shared.map().reached()).isEqualTo(alone.map().reached());
        assertThat(Replay.of(route, origin.build(), System::nanoTime).faults(true))
                .isEmpty();
        assertThat(pressesOf(route)).extracting(PressSpan::action).containsExactlyInAnyOrder("right", "jump");
    }

    @Test
    void aRouteEndsWhereTheGameQuitsWhichIsNoFault() {
        Origin origin = startOf(levels.write(
                "exit",
                JUMPING_HERO,
                block("Floor", -500, 10, 500, 30),
                sensor("exit", 100, 0),
                sensor("flag", 200, 0)));

        Exploration found = explore(origin, options(WON, 5000));
        assertThat(found.faults()).isEmpty();
        assertThat(pressesOf(found.route().orElseThrow()))
                .extracting(PressSpan::action)
                .contains("jump");
    }

    @Test
    void itKnowsWhereAMoverStands() {
        Origin origin = startOf(levels.write(
                "mover",
                JUMPING_HERO.replace("'body': {'fixedRotation': true}", "'mover': {}"),
                block("Back", -70, -200, -50, 30),
                block("Near", -50, 10, 100, 30),
                block("Far", 200, 10, 400, 30),
                sensor("coin", 300, 0)));
        ReachMap map = explore(origin, options("", 6000)).map();

        assertThat(map.canStandIn(map.nearest(new Vec2(300, 0), 8).orElseThrow()))
                .isTrue();
        assertThat(map.canStandIn(map.nearest(new Vec2(150, -60), 8).orElseThrow()))
                .isFalse();
        assertThat(map.untouched("coin")).isEmpty();
    }

    @Test
    void itFetchesAKeyForADoor() {
        Origin origin = startOf(levels.write(
                "key",
                JUMPING_HERO,
                block("Floor", -500, 10, 500, 30),
                sensor("key", -400, 0),
                block("Door", 300, -300, 320, 10),
                sensor("flag", 400, 0)));

        assertThat(explore(origin, options(WON, 30_000)).route()).isPresent();
    }

    @Test
    void itFindsAPlayerWithoutATagAndThrowsALeverDespiteAScore() {
        Exploration found =
                explore(startOf(levels.write("lever", Levels.WALKING_HERO)), options("Hero.Walker.won", 40_000));

        assertThat(found.route()).isPresent();
        assertThat(found.player()).contains("@hero");
    }

    @Test
    void theMapShowsWhereThePlayerStoodAndDiedAndWhatAnEditLoses() {
        Origin origin = startOf(levels.writePit("narrow", 100, sensor("coin", 50, -60), sensor("coin", 60, -400)));
        Exploration before = explore(origin, options("", 6000));
        ReachMap map = before.map();
        Square farSide = map.nearest(new Vec2(370, 0), 8).orElseThrow();

        assertThat(map.canStandIn(farSide)).isTrue();
        assertThat(map.canStandIn(map.nearest(new Vec2(150, -60), 8).orElseThrow()))
                .isFalse();
        assertThat(map.deaths())
                .anyMatch(square -> square.row() > 0 && ReachMap.boxOf(square).x() < 200);
        assertThat(map.untouched("coin")).extracting(TaggedEntity::id).containsExactly("coin60");
        assertThat(pressesOf(Explorer.takeTo(farSide, before, origin, options("", 6000))))
                .extracting(PressSpan::action)
                .contains("jump");

        Exploration same = Explorer.explore(origin, options("", 1), before, now -> {});
        assertThat(same.map().reached()).containsAll(map.reached());
        Exploration after = Explorer.explore(startOf(levels.writePit("wide", 400)), options("", 1), before, now -> {});
        assertThat(map.beyond(after.map()))
                .contains(farSide)
                .noneMatch(square ->
                        map.canStandIn(square) && ReachMap.boxOf(square).x() < 100);
    }

    @Test
    void aHuntFindsEachKindOfFaultOnceAndItsTakeEndsThere() {
        Origin origin = startOf(levels.write(
                "faulty",
                JUMPING_HERO,
                block("Floor", -100, 10, 200, 30),
                sensor("curse", 60, 0),
                sensor("trap", 150, 0),
                block("End", 170, -200, 200, 10)));
        Exploration found = explore(
                origin,
                new ExploreOptions(
                        Optional.empty(),
                        List.of("Hero.transform.y < -85 and Hero.transform.x > 100"),
                        Optional.empty(),
                        List.of(),
                        3000,
                        0,
                        true,
                        2));

        assertThat(found.faults())
                .extracting(each -> each.fault().kind())
                .containsExactlyInAnyOrder(Kind.SCRIPT_ERROR, Kind.NOT_A_NUMBER, Kind.OUT_OF_BOUNDS, Kind.NEVER);
        found.faults().forEach(each -> {
            Replay replay = Replay.of(each.take(), origin.build(), System::nanoTime);
            assertThat(FaultReplay.faultsOf(replay, true, origin.build()).get(0))
                    .contains("frame " + each.take().frames() + ": ");
            assertThat(pressesOf(each.take())).hasSizeLessThanOrEqualTo(2);
        });
    }

    @Test
    void aPlayerWhoIsStuckInAWallIsAFault() {
        Origin origin = startOf(levels.write(
                "stuck", JUMPING_HERO, block("Upper", -900, -900, 900, 5), block("Lower", -900, -5, 900, 900)));

        assertThat(explore(origin, options("", 100)).faults())
                .extracting(each -> each.fault().message().text())
                .anyMatch(text -> text.startsWith("frame 1: Hero is inside "));
    }

    @Test
    void aWindowEndsWhereMovingThePressMissesTheGoal() {
        Path scene = levels.writePit("jump", 170);
        Recording take = jumpAt(scene, 30);
        List<TimingWindow> windows = TimingWindows.measure(startOf(take), options("", 0), (soFar, presses) -> {});

        assertThat(windows).extracting(TimingWindow::action).containsExactly("right", "jump");
        TimingWindow jump = windows.get(1);
        assertThat(jump.isClosed()).isTrue();
        for (int shift = -jump.earlier().frames() - 1; shift <= jump.later().frames() + 1; shift++) {
            assertThat(Replay.of(jumpAt(scene, 30 + shift), open.scripts().latest(), System::nanoTime)
                            .missed()
                            .isEmpty())
                    .as("moved by %d", shift)
                    .isEqualTo(shift >= -jump.earlier().frames()
                            && shift <= jump.later().frames());
        }
    }

    @Test
    void mendingKeepsTheInputThatStillWorks() {
        Recording broken = jumpAt(levels.writePit("hurdle", 100, block("Hurdle", 300, -40, 310, 10)), 28);

        Mender.Mended mended = (Mender.Mended) Mender.mend(startOf(broken), options("", 5000), progress -> {});

        assertThat(mended.kept()).isGreaterThan(40);
        assertThat(mended.take().inputs()).containsAllEntriesOf(broken.inputs());
        assertThat(Replay.of(mended.take(), open.scripts().latest(), System::nanoTime)
                        .faults(true))
                .isEmpty();
    }

    @Test
    void anInterruptCancelsIt() {
        Origin origin = startOf(levels.writePit("endless", 900));

        assertThatThrownBy(() -> Explorer.explore(
                        origin,
                        options(WON, Long.MAX_VALUE),
                        Exploration.NOT_BEGUN,
                        now -> Thread.currentThread().interrupt()))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }

    /** Runs to the right, and jumps once. */
    private static Recording jumpAt(Path scene, int frame) {
        List<FrameInput> inputs = IntStream.rangeClosed(1, 150)
                .mapToObj(at -> at >= frame && at < frame + 5 ? List.of("jump", "right") : List.of("right"))
                .map(down -> new FrameInput(down, List.of(), Vec2.ZERO, List.of()))
                .toList();
        return startOf(scene).recording(inputs, List.of(new Goal(150, WON)));
    }

    private static List<PressSpan> pressesOf(Recording take) {
        return PressSpan.allIn(
                LongStream.rangeClosed(1, take.frames()).mapToObj(take::input).toList());
    }

    private static Origin startOf(Path scene) {
        return Origin.startOf(new Document(open, ParsedScene.read(scene)), LaunchState.EMPTY);
    }

    private static Origin startOf(Recording take) {
        return Origin.startOf(take, open.scripts().latest(), System::nanoTime);
    }

    private static ExploreOptions options(String goal, long frames) {
        return new ExploreOptions(
                Optional.of(goal).filter(text -> !text.isEmpty()),
                List.of(),
                Optional.empty(),
                List.of(),
                frames,
                0,
                false,
                1);
    }

    private static Exploration explore(Origin origin, ExploreOptions options) {
        return Explorer.explore(origin, options, Exploration.NOT_BEGUN, now -> {});
    }
}
