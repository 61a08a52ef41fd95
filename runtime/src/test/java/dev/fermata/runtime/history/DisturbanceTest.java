package dev.fermata.runtime.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.MeadowRoute;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.aseprite.SpriteWriter;
import dev.fermata.runtime.engine.Quit;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.levels.PlacedLevel;
import dev.fermata.runtime.levels.WorldFile;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.survival.Fixtures;
import dev.fermata.runtime.survival.Programs;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each feature that adds simulation state joins the zoo's scripts or a sample, and so this test. */
class DisturbanceTest {
    /** {@code -Dfermata.seeds=N} tries more. */
    private static final int SEEDS = Integer.getInteger("fermata.seeds", 2);

    @TempDir
    Path project;

    static Stream<Path> samples() {
        return Folders.files(Path.of(System.getProperty("fermata.samples"))).stream()
                .filter(file -> Folders.name(file).endsWith(Project.SCENE_ENDING));
    }

    static LongStream seeds() {
        return LongStream.range(0, SEEDS);
    }

    static LongStream fewerSeeds() {
        return seeds().limit(Math.max(1, SEEDS / 6));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void everySample(Path scene) {
        Workbench bench = Workbench.open(scene);
        assertThat(bench.sceneProblems()).isEmpty();
        assertThat(bench.scriptProblems()).isEmpty();
        // Samples take turns in which of them begins with an odd seed, and so with the small budget.
        long first = Folders.name(scene).length() % 2;
        LongStream.range(0, SEEDS > 2 ? SEEDS : 1).forEach(seed -> new Disturbance(scene, first + seed).check());
    }

    @Test
    void aScriptedRunReachesTheMeadowsFlag() {
        List<List<String>> keys = new MeadowRoute(new Rig(MeadowRoute.SCENE).run("play"))
                .levelOne()
                .keys();
        Predicate<EntityNode> offTheRoute = entity -> entity.selfOrAncestor(
                group -> List.of("coins", "butterflies", "backdrop", "hud").contains(group.id()));
        // The route is over four times as long as a random run, so it gets fewer seeds.
        seeds().limit(Math.max(1, SEEDS / 6)).forEach(seed -> {
            Rig disturbed = new Disturbance(MeadowRoute.SCENE, seed, keys, offTheRoute).check();
            assertThat(disturbed.game().scene())
                    .as("the level with seed %d", seed)
                    .isEqualTo(MeadowRoute.LEVEL_TWO);
        });
    }

    /** This is eleven times as long as a random run, so it runs only when seeds are asked for. */
    @ParameterizedTest
    @MethodSource("fewerSeeds")
    @EnabledIfSystemProperty(named = "fermata.seeds", matches = ".+")
    void theAdventureFromItsTitleToItsEnd(long seed) {
        Recording route = RecordingFile.read(
                Path.of(System.getProperty("fermata.samples"), "adventure", "recordings", "whole-game.recording.json"));
        List<List<String>> keys = LongStream.rangeClosed(1, route.frames())
                .mapToObj(frame -> route.input(frame).down())
                .toList();
        // An odd seed has the small budget.
        Rig rig = new Disturbance(
                        route.scene(), seed + 1, keys, entity -> entity.id().equals("fireflies"))
                .check();
        assertThat(rig.game().storage().get("deeds").orElseThrow()).contains("LIT_FLAME");
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyPhysicsFeature(long seed) {
        new Disturbance(Rig.zooScene(project, "physics"), seed).check();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void moversCompoundBodiesAndDrivenJoints(long seed) {
        new Disturbance(Rig.zooScene(project, "machines"), seed).check();
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void pathsTweensShakesAndFades(long seed) {
        new Disturbance(Rig.zooScene(project, "motion"), seed).check();
    }

    /** The game quits in the route's last frame. */
    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void menusAndQuitting(long seed) {
        List<String> actions = List.of("confirm", "confirm", "up", "down", "left", "right");
        List<List<String>> keys = new SplittableRandom(seed)
                .ints(60, 0, actions.size())
                .mapToObj(choice -> List.of(actions.get(choice)))
                .flatMap(down -> Stream.of(down, down, List.<String>of(), List.<String>of()))
                .toList();
        Rig rig = new Disturbance(Rig.zooScene(project, "menus"), seed, keys, entity -> true).check();
        assertThat(rig.ask("get Menu.Options.heard")).contains("Resume!", "Full");
        assertThat(Quit.isDone(rig.bench.editable().world())).isTrue();
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void generatedScenes(long seed) {
        RandomGenerator random = new SplittableRandom(seed);
        List<String> scripts = List.of("Spinner", "Counter", "Walker", "Gun", "Hoarder", "Fuse", "Saver", "Waiter");
        List<String> entities = new ArrayList<>(List.of(Rig.entity("Key", "'pauseMode': 'always'", "PauseKey")));
        for (int i = 0; i < 14; i++) {
            String script = scripts.get(i % scripts.size());
            entities.add(Rig.entity(
                    "E" + i,
                    String.format(
                            Locale.ROOT,
                            "'parent': %s, 'pauseMode': '%s', 'transform': {'x': %d}, 'scripts': [{'class': '%s', 'fields': {%s}}]",
                            i > 0 && random.nextBoolean() ? "'e" + random.nextInt(i) + "'" : "null",
                            List.of("inherit", "inherit", "always", "whenPaused")
                                    .get(random.nextInt(4)),
                            random.nextInt(200),
                            script,
                            script.equals("Hoarder") ? "'friend': 'e" + random.nextInt(14) + "'" : "")));
        }
        new Disturbance(Rig.writeScene(project, entities.toArray(String[]::new)), seed).check();
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void clipsWithDurationsAndEvents(long seed) {
        SpriteWriter.hero(70).save(project.resolve("hero.aseprite"));
        String dancer = """
                'sprite': {'image': 'hero.aseprite'}, 'animation': {'playing': 'run', 'clips': [{'name': 'bow', 'loop': false,
                  'frames': [{'x': 0}, {'x': 2}], 'durations': [0.13, 0.004], 'events': [{'frame': 1, 'name': 'up'}]}]}""";
        Path scene = Rig.writeScene(
                project,
                Rig.entity("Key", "'pauseMode': 'always'", "PauseKey"),
                Rig.entity("A", dancer, "Dancer"),
                Rig.entity("B", dancer + ", 'pauseMode': 'always'", "Dancer"));
        assertThat(new Disturbance(scene, seed).check().ask("get B.Dancer.heard"))
                .isNotEqualTo("0");
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void entitiesThatScriptsCreateMoveAndKeep(long seed) {
        Path scene = Rig.writeScene(
                project,
                Rig.entity("Key", "'pauseMode': 'always'", "PauseKey"),
                Rig.entity("Kept", "'parent': 'key', 'persistent': {}", "Builder"),
                Rig.entity("Other", "'transform': {'rotation': 30, 'scaleX': 2, 'scaleY': 2}", "Builder"));
        assertThat(new Disturbance(scene, seed).check().ask("get Kept.Builder.weight"))
                .isNotEqualTo("0");
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void neighborsAndDoors(long seed) {
        Rect size = new Rect(-50, -500, 100, 1000);
        new WorldFile(new Project(project))
                .replace(
                        List.of(),
                        List.of(
                                PlacedLevel.of("test.scene.json", "", Vec2.ZERO, size),
                                PlacedLevel.of("east.scene.json", "", new Vec2(100, 0), size)));
        SafeFile.write(project.resolve("east.scene.json"), """
                {"format": 1, "entities": [{"id": "door", "transform": {"x": 40}, "collider": {"height": 900, "sensor": true},
                  "door": {"scene": "test.scene.json"}}]}""");
        Path scene = Rig.writeScene(
                project, Rig.entity("Hero", "'tags': ['player'], 'persistent': {}, 'pauseMode': 'always'", "Traveler"));
        assertThat(new Disturbance(scene, seed).check().ask("get Hero.Traveler.crossings"))
                .isNotEqualTo("0");
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void nestedPrefabsAndVariants(long seed) {
        Rig rig = Rig.of(project, Rig.entity("Battery", "", "Battery"));
        rig.edit(gesture ->
                rig.bench.prefabEdits().place(gesture, "prefabs/Salvo.prefab.json", Vec2.ZERO, rig.node("")));
        new Disturbance(rig.run("save").bench.document().file(), seed).check();
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void aRuleLayerThatAScriptChanges(long seed) {
        new Disturbance(Fixtures.copy("rules", project).resolve("level.scene.json"), seed).check();
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void randomGraphsOfObjects(long seed) {
        new Disturbance(new Programs(project, "runner", "graph").scene(Programs.graphs(seed)), seed).check();
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void sticksRebindingAndSound(long seed) {
        Path scene = Rig.writeScene(
                project,
                Rig.entity("Key", "'pauseMode': 'always'", "PauseKey"),
                Rig.entity("Hero", "", "Steerer"),
                Rig.entity("Band", "'sound': {'file': 'ramp.wav', 'pitch': 1.3, 'group': 'music'}", "Jockey"));
        new Disturbance(scene, seed).check();
    }

    @Test
    void itFailsWithItsSeedWhenStateIsLeftOutOfTheHistory() {
        Rig.script(
                project,
                "Leak",
                "transient int hidden; public void update(FrameInfo frame) { entity().setRotation(++hidden); }");
        Path scene = Rig.writeScene(project, Rig.entity("A", "'pauseMode': 'always'", "Leak"));
        assertThatThrownBy(() -> new Disturbance(scene, 42).check())
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("with seed 42");
    }

    @ParameterizedTest
    @MethodSource("fewerSeeds")
    void particlesPathFindingAndDebugMarks(long seed) {
        SafeFile.write(project.resolve("ground.tileset.json"), """
                {"format": 1, "tiles": [{"id": 1, "collision": "solid"}, {"id": 2, "properties": {"cost": 4}}]}""");
        Path scene = Rig.writeScene(
                project,
                Rig.entity("Key", "'pauseMode': 'always'", "PauseKey"),
                Rig.entity(
                        "Ground",
                        "'pathGrid': {}, 'tiles': {'tilesets': ['ground.tileset.json'], 'rows': {'0,1': '0 1 1 2 . 1'}}"),
                Rig.entity("A", "'emitter': {'burst': 5}, 'ySort': {}", "Seeker"),
                Rig.entity("B", "'emitter': {'rate': 500, 'attached': true}, 'pauseMode': 'always'", "Seeker"));
        // An odd seed has the small budget.
        assertThat(new Disturbance(scene, seed + 1).check().ask("get B.Seeker.arrivals"))
                .isNotEqualTo("0");
    }
}
