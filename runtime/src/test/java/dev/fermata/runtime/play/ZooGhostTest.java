package dev.fermata.runtime.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.LoadedScene;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each part of the engine runs in the ghost's copy of the game as it then does in the game itself. */
class ZooGhostTest {
    /** A ghost path holds only positions, so this script turns the state of parts that move nothing into one. */
    private static final String GAUGE = """
            public String scene = "";
            public void start() { game().loadScene(scene); }
            public void update(FrameInfo frame) {
                double state = game().audio().volume("music") + (game().window().isFullScreen() ? 2 : 0)
                        + game().buttons().focused().map(button -> button.name().hashCode() % 97).orElse(0)
                        + game().find("Band").map(band -> band.get(Sound.class).volume()).orElse(0.0)
                        + game().find("Smoke").map(smoke -> smoke.get(dev.fermata.api.particles.Emitter.class).emitting() ? 8 : 0).orElse(0)
                        + game().scripts(Script.class).size();
                entity().setPosition(state, 0);
            }""";

    private static final List<String> ACTIONS = List.of("confirm", "down", "fire", "jump", "up", "right", "left");

    @TempDir
    static Path project;

    private static Rig rig;

    /** The gauge loads each scene into one workbench, so that the scripts are compiled once. */
    @BeforeAll
    static void writeProject() {
        Rig.zooScene(project, "motion");
        Rig.script(project, "Gauge", GAUGE);
        SafeFile.write(project.resolve("ground.tileset.json"), """
                {"format": 1, "tiles": [{"id": 1, "collision": "solid"}, {"id": 2, "properties": {"cost": 4}}]}""");
        writeScene("entities", Rig.entity("Kept", "'persistent': {}", "Builder"), Rig.entity("Other", "", "Builder"));
        writeScene(
                "effects",
                Rig.entity("Ground", "'tiles': {'tilesets': ['ground.tileset.json'], 'rows': {'0,1': '0 1 1 2 . 1'}}"),
                Rig.entity("Smoke", "'emitter': {'burst': 5}", "Seeker"),
                Rig.entity("Band", "'sound': {'group': 'music'}", "Jockey"));
        writeScene(
                "doors",
                Rig.entity("Hero", "'tags': ['player'], 'persistent': {}, 'body': {'type': 'kinematic', 'vx': 60}"),
                Rig.entity("Door", "'transform': {'x': 90}, 'door': {'scene': 'effects.scene.json'}"));
        rig = Rig.of(project, Rig.entity("Gauge", "'persistent': {}, 'pauseMode': 'always'", "Gauge"));
    }

    private static void writeScene(String name, String... entities) {
        Folders.copy(Rig.writeScene(project, entities), project.resolve(name + Project.SCENE_ENDING));
    }

    @ParameterizedTest
    @ValueSource(strings = {"motion", "menus", "machines", "entities", "effects", "doors"})
    void theGhostPathsAreWhatThenHappens(String scene) {
        rig.run("play; set Gauge.Gauge.scene \"" + scene + Project.SCENE_ENDING + "\"");
        for (int press = 0; press < 40; press++) {
            String action = ACTIONS.get(press % ACTIONS.size());
            rig.run("press " + action + "; step 3; release " + action + "; step 2");
        }
        // The second look ahead reuses the copy of the game that the first has left in another state.
        for (int start : List.of(75, 12)) {
            GhostPaths ghost = rig.run("goto " + start).play().ghost().lookAhead("gauge");
            assertThat(ghost.failure()).isEmpty();
            assertThat(ghost.paths()).as("from frame %d", start).isEqualTo(happening());
            assertThat(ghost.paths()).hasSizeGreaterThan(2);
            assertThat(ghost.paths().values()).anyMatch(path -> Set.copyOf(path).size() > 1);
        }
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
    }

    /** Where the present entities are in the coming frames, for as long as they and their scene last. */
    private static Map<String, List<Vec2>> happening() {
        World world = rig.bench.editable().world();
        LoadedScene scene = world.global(Components.LOADED);
        Map<String, List<Vec2>> paths = new HashMap<>();
        world.snapshot().entities().forEach(entity -> paths.put(entity.id(), new ArrayList<>()));
        for (int i = 0;
                i <= GhostRequest.FRAMES && world.global(Components.LOADED).equals(scene);
                i++) {
            paths.forEach((id, path) -> {
                if (world.find(id) != null) {
                    path.add(rig.worldPosition(id));
                }
            });
            rig.run("step");
        }
        return paths;
    }
}
