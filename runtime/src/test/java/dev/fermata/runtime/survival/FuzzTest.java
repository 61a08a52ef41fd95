package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.debug.PausepointCodec;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.interchange.ImportPlan;
import dev.fermata.runtime.interchange.Maps;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SaveFile;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.script.compile.ScriptBuild;
import dev.fermata.runtime.tiles.StampFile;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.ListType;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Each reader either refuses a damaged file with {@link BadInput}, or gives something that can be used and saved.
 * {@code -Dfermata.mutations=N} tries more for each file, and {@code -Dfermata.seed=N} starts at that seed.
 */
class FuzzTest {
    /** A recording may rightly ask for millions, which would only take time. */
    private static final int MOST_FRAMES = 300;

    private static final List<String> COMMANDS = List.of(
            "set Hero.transform.x 12.5",
            "set \"Hero\".Pilot.route [{\"place\": {\"x\": 1}, \"frames\": 2}]",
            "set Ball.collider.points [{\"x\": 1}, {\"y\": 2}, {\"x\": 3, \"y\": 3}]",
            "set Hero.properties {\"a\": 1, \"b\": \"c\"}",
            "set Ground.tiles.rows {\"0,0\": \"1 2h\"}",
            "set Eye.camera.follow Lamp/Bulb",
            "set Hero.Pilot.bag [[\"a\", 1]]",
            "set @ball.name \"New\"",
            "set scene.gravity.y 5",
            "get Hero.world.rotation",
            "get Hero.Pilot.scores",
            "tile Ground 3 -4 1:7hv",
            "tile Ground 0 0",
            "expect not (Hero.transform.x >= 3 and exists(Lamp/Bulb)) or time ~ 0.5",
            "expect Hero.Pilot.mood == VERY_WILD or state != \"paused\"",
            "pausewhen Ball.body.vy > 10; step; pausepoints clear",
            "pausepoint Pilot.java:30 if frame == 2; step; pausepoints clear",
            "pausewhen Ball.transform.x changes; pausepoints clear",
            "find Ball.world.y > 1 and frame < 4",
            "why Ball.transform.y",
            "plot Ball.body.vx; plot clear",
            "goal by 5 exists(@\"door\"); goal clear",
            "goto 1; back 1; retake; diff",
            "timescale 2; speed 0.5x; step",
            "point 3 4; press \"jump\"; release jump; press left 0.5; input up 1 2 0.25",
            "disable physics; enable physics; # done",
            "destroy Lamp/Bulb; undo; redo; undo");

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "level.scene.json",
                "prefabs/Lamp.prefab.json",
                "tilesets/ground.tileset.json",
                "tilesets/things.tileset.json",
                "fermata.json"
            })
    void aProjectsFiles(String name) {
        Rig rig = new Rig(Fixtures.copy("format1", folder).resolve("level.scene.json"));
        Fuzzer.file(folder.resolve(name), file -> {
            rig.run("stop");
            rig.messages.clear();
            if (name.endsWith(Tileset.ENDING)) {
                // By its text, as for a scene.
                String text = Tileset.read(file).text();
                Fuzzer.write(file, text);
                assertThat(Tileset.read(file).text()).isEqualTo(text);
            }
            rig.bench.project().settings();
            rig.bench.openProject().refresh();
            rig.bench.document().reload();
            assertOpensAgain(rig.text());
            rig.run("play; step 3; stop");
            Maps.export(rig.bench.editable().world().snapshot(), rig.bench.project(), folder.resolve("out/level.tmx"));
        });
    }

    @Test
    void pathsAndFollowers() {
        String path =
                "'path': {'points': [{'x': 0, 'y': 0}, {'x': 6, 'y': -2}, {'x': 4, 'y': 5}], 'closed': true, 'smooth': true}";
        Path scene = Rig.writeScene(
                folder,
                Rig.entity(
                        "Lift",
                        "'body': {'type': 'kinematic'}, 'collider': {}, 'pathFollower': {'endWait': 0.1}, " + path),
                Rig.entity(
                        "Bee",
                        "'transform': {'scaleX': 2}, 'pathFollower': {'path': 'lift', 'speed': 200, 'mode': 'loop',"
                                + " 'facing': 'rotate', 'start': 0.3, 'pointWait': 0.01, 'ease': 'outBack'}"));
        Rig rig = new Rig(scene);
        Fuzzer.file(scene, file -> {
            rig.run("stop");
            rig.bench.document().reload();
            assertOpensAgain(rig.text());
            rig.run("play; step 20; stop");
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"Shot", "Volley", "Salvo"})
    void nestedPrefabsAndVariants(String name) {
        String variant = "prefabs/Salvo.prefab.json";
        Rig.zooScene(folder, "physics");
        Rig rig = new Rig(Workbench.openWithoutScripts(Rig.writeScene(folder)));
        rig.edit(gesture -> rig.bench.prefabEdits().place(gesture, variant, Vec2.ZERO, rig.node("")));
        rig.run("save");
        Fuzzer.file(folder.resolve("prefabs/" + name + Project.PREFAB_ENDING), file -> {
            rig.bench.document().reload();
            Consistency.check(rig.bench.editable());
            assertOpensAgain(rig.text());
            PrefabEdits prefabs = rig.bench.prefabEdits();
            rig.edit(gesture -> prefabs.place(gesture, variant, Vec2.ZERO, rig.node("")));
            for (EntityNode top : List.copyOf(rig.node("").children())) {
                prefabs.overrides(top).forEach(prefabs::targets);
                rig.edit(gesture -> prefabs.revert(gesture, top));
                rig.edit(gesture -> prefabs.unlink(gesture, top));
            }
            assertOpensAgain(rig.text());
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"cave.rules.json", "level.scene.json"})
    void ruleLayers(String name) {
        Rig rig = new Rig(
                Workbench.openWithoutScripts(Fixtures.copy("rules", folder).resolve("level.scene.json")));
        Fuzzer.file(folder.resolve(name), file -> {
            if (name.endsWith(RuleSet.ENDING)) {
                String text = RuleSet.read(file).text();
                Fuzzer.write(file, text);
                assertThat(RuleSet.read(file).text()).isEqualTo(text);
            }
            rig.bench.openProject().refresh();
            rig.bench.document().reload();
            assertOpensAgain(rig.text());
            EditableWorld stage = rig.bench.editable();
            rig.bench
                    .openProject()
                    .assets()
                    .newDrawListBuilder()
                    .drawList(stage.world(), stage.transforms(), new Rect(-20, -20, 120, 120), 1);
            Maps.export(stage.world().snapshot(), rig.bench.project(), folder.resolve("out/level.tmx"));
        });
    }

    @Test
    void savedStamps() {
        Fuzzer.file(Fixtures.copy("rules", folder).resolve(StampFile.PATH), file -> {
            StampFile read = StampFile.read(file);
            read.stamps().stream()
                    .flatMap(stamp -> stamp.stamps().stream())
                    .forEach(stamp -> stamp.on(TileLayer.of(8, 8)));
            Fuzzer.write(file, read.text());
            assertThat(StampFile.read(file).text()).isEqualTo(read.text());
        });
    }

    @Test
    void theWorldsFile() {
        Rig rig = new Rig(Rig.writeScene(folder, Rig.entity("A", "")));
        Project project = rig.bench.project();
        Fuzzer.write(folder.resolve(WorldMap.FILE), """
                {"format": 1, "levels": [
                  {"scene": "test.scene.json", "world": "Land", "x": 0, "y": 8, "width": 64, "height": 32, "corner": {"x": -32, "y": 0}},
                  {"scene": "east.scene.json", "world": "Land", "x": 64, "y": 0, "width": 16, "height": 16}]}""");
        Fuzzer.file(folder.resolve(WorldMap.FILE), file -> {
            ProjectCheck.warnings(rig.bench.document().file());
            rig.run("stop; play").game().neighborAt(40, 0);
            String text = WorldMap.read(project).text();
            Fuzzer.write(file, text);
            assertThat(WorldMap.read(project).text()).isEqualTo(text);
        });
    }

    @Test
    void spriteSheets() {
        Path image = Fixtures.copy("format1", folder).resolve("images/sheet.png");
        Fuzzer.file(
                SpriteSheet.fileFor(image),
                file -> assertThat(SpriteSheet.of(image)).isPresent());
    }

    @Test
    void savedGames() {
        Path file = folder.resolve("a" + SaveFile.ENDING);
        Fuzzer.write(file, "{\"format\": 1, \"storage\": {\n\"best\": \"12\",\n\"name\": \"é\"}}");
        Fuzzer.file(file, unused -> {
            SaveFile.write(file, SaveFile.read(file));
            assertThatCode(() -> SaveFile.read(file)).doesNotThrowAnyException();
        });
    }

    @Test
    void recordingsAndTheirReplay() {
        Rig rig = new Rig(Fixtures.copy("format1", folder).resolve("level.scene.json"));
        ScriptBuild build = rig.bench.scripts().latest();
        Fuzzer.file(folder.resolve("run.recording.json"), file -> {
            Recording recording = RecordingFile.read(file);
            if (recording.goals().stream().allMatch(goal -> goal.byFrame() <= MOST_FRAMES)) {
                Replay.of(recording, build, () -> 0).faults(false);
            }
            rig.messages.clear();
            rig.run("stop; replay \"" + file + "\"");
            Consistency.check(rig.bench.editable());
            rig.run("goto 0; diff; stop keep");
            try {
                assertOpensAgain(rig.text());
            } finally {
                rig.run("undo");
            }
        });
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "level.tmx",
                "sheet.tsx",
                "coin.tx",
                "level.tmj",
                "level.world",
                "game.tiled-project",
                "level.ldtk",
                "level-with-rules.ldtk"
            })
    void maps(String name) {
        Path maps = Fixtures.copy("maps", folder.resolve("maps"));
        if (name.endsWith(".tmj")) {
            ImportPlan plan = Maps.plan(maps.resolve("level.tmx"), maps);
            plan.write();
            Maps.export(plan.scenes().get(0), maps.resolve(name));
        }
        Fuzzer.file(maps.resolve(name), file -> {
            ImportPlan plan =
                    Maps.plan(name.startsWith("level") ? file : maps.resolve("level.tmx"), folder.resolve("game"));
            plan.write();
            plan.scenes().forEach(FuzzTest::assertOpens);
            assertThat(plan.report()).noneMatch(line -> line.contains("no place in the world"));
        });
    }

    @Test
    void commandsAndConditions() {
        Rig rig = new Rig(Fixtures.copy("format1", folder).resolve("level.scene.json"));
        Console console = Console.headless(rig.bench.playMode());
        Fuzzer.texts(COMMANDS, Fuzzer.MUTATIONS * 5, line -> {
            rig.messages.clear();
            console.run("play; step 2");
            console.complete(line);
            // A damaged count of steps is no fault, but may be one of billions.
            console.run(line.replaceAll("step[^;]*", "step"));
            Consistency.check(rig.bench.editable());
            console.run("step");
        });
    }

    @Test
    void storedPausepoints() {
        Rig rig = new Rig(Fixtures.copy("format1", folder).resolve("level.scene.json"))
                .run("pausepoint Pilot.java:28 on Hero if frame == 2; pausewhen Ball.body.vy > 10");
        Pausepoints pausepoints = rig.bench.playMode().pausepoints();
        PausepointCodec codec = new PausepointCodec(pausepoints, rig.bench.project());
        Fuzzer.texts(List.of(JsonWriter.line(codec.write())), Fuzzer.MUTATIONS, text -> {
            pausepoints.removeIf(point -> true);
            codec.read(new JsonText(text, null).parse());
            assertThat(ListType.itemsOf(codec.write())).hasSameSizeAs(pausepoints.all());
        });
    }

    /** By its text, since a save mends half a surrogate pair. */
    private static void assertOpensAgain(String text) {
        try {
            assertThat(SceneWriter.write(SceneFile.parse(text).content())).isEqualTo(text);
        } catch (BadInput refused) {
            throw new AssertionError("a save wrote what doesn't open", refused);
        }
    }

    private static void assertOpens(Path scene) {
        try {
            SceneFile.read(scene).content().entities().stream()
                    .flatMap(entity -> entity.getOrInitial(Components.TILES).tilesets().stream())
                    .forEach(tileset -> Tileset.read(Project.of(scene).resolve(tileset)));
        } catch (BadInput refused) {
            throw new AssertionError("the import wrote what doesn't open", refused);
        }
    }
}
