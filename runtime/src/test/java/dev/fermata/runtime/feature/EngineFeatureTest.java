package dev.fermata.runtime.feature;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.feature.wind.Wind;
import dev.fermata.runtime.feature.wind.WindFeature;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeature;
import dev.fermata.runtime.world.EngineFeatures;
import dev.fermata.runtime.world.EntityData;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Lists one more feature for a second copy of the engine, which has a class loader of its own. */
class EngineFeatureTest {
    @TempDir
    Path folder;

    private Path scene;

    @BeforeEach
    void writeScene() throws IOException {
        scene = Files.writeString(folder.resolve("leaf.scene.json"), """
                {"format": 1, "entities": [{"id": "leaf", "name": "Leaf", "wind": {"speed": 60}, "shape": {}}]}
                """);
    }

    @Test
    void aListedFeatureBringsItsComponentSystemAndCommand() throws Exception {
        String x = "; get Leaf.transform.x; ";
        List<String> output = runWith(
                WindFeature.class,
                "play; step 10" + x + "back 4" + x + "calm Leaf; step 5" + x + "stop; get Leaf.wind.speed; "
                        + "calm Leaf; get Leaf.wind.speed; undo; set Leaf.wind.speed 7; save; play; systems; help");

        assertThat(output).containsSubsequence("10", "6", "6", "60", "0");
        assertThat(output.stream().map(line -> line.split(" ", 2)[0]))
                .containsSubsequence("scripts", "physics", "wind", "animation")
                .containsSubsequence("stats", "calm", "help");
        assertThat(Files.readString(scene)).containsSubsequence("\"shape\"", "\"wind\": {\"speed\": 7}");
    }

    @Test
    void aCommandThatWritesAComponentAddsItIfItIsMissing() throws Exception {
        Files.writeString(scene, """
        {"format": 1, "entities": [{"id": "leaf", "name": "Leaf"}]}
        """);

        assertThat(runWith(WindFeature.class, "calm Leaf; get Leaf.wind.speed")).endsWith("0");
    }

    @Test
    void aFeatureLeavesTheChecksumsOfOtherScenesAlone() throws Exception {
        Files.writeString(scene, """
                {"format": 1, "entities": [{"id": "box", "name": "Box", "body": {}, "collider": {}}]}
                """);
        String commands = "play; step 20; checksum";

        assertThat(runWith(WindFeature.class, commands)).hasSize(1).isEqualTo(Driver.run(scene, commands));
    }

    @Test
    void everyListedTypeConvertsItsDefaultsBothWays() {
        assertThat(EngineFeatures.implementing(EngineFeature.class).stream()
                        .flatMap(feature -> feature.components().stream()))
                .isNotEmpty()
                .allSatisfy(type -> assertThat(type.fromValue(type.defaults())).isEqualTo(type.initial()));
    }

    @Test
    void aKeyThatIsTakenIsRefused() {
        assertThatThrownBy(() -> runWith(SecondBody.class, "play"))
                .rootCause()
                .hasMessageContainingAll("api.Body and ", "both have the component key \"body\"");
    }

    @Test
    void aTypeThatNoListedFeatureDeclaresIsRefused() {
        assertThatThrownBy(() -> EntityData.bare("leaf").with(WindFeature.WIND, new Wind(1)))
                .hasMessageContaining("\"wind\" is not in the components() of any listed EngineFeature");
        assertThat(ComponentRegistry.named("wind")).isEmpty();
    }

    @Test
    void theStandardFeaturesKeepTheOrderOfFilesAndOfAFrame() {
        assertThat(ComponentRegistry.editable().stream().map(ComponentType::key))
                .containsSubsequence(
                        "transform shape sprite text tiles animation body collider joint camera parallax screenSpace repeat sound rules"
                                .split(" ", -1));
        assertThat(Driver.run(scene, "play; systems").stream().map(line -> line.split(" ", 2)[0]))
                .containsSubsequence(
                        "timers",
                        "motion",
                        "scripts",
                        "physics",
                        "animation",
                        "audio",
                        "camera",
                        "removals",
                        "scenes",
                        "transform");
    }

    private List<String> runWith(Class<? extends EngineFeature> feature, String commands) throws Exception {
        Path extra = folder.resolve("extra");
        Path services = Files.createDirectories(extra.resolve("META-INF/services"));
        Files.writeString(services.resolve(EngineFeature.class.getName()), feature.getName());
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        classPath.add(extra.toUri().toURL());
        try (URLClassLoader engine =
                new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            List<?> lines = (List<?>) engine.loadClass(Driver.class.getName())
                    .getMethod("run", Path.class, String.class)
                    .invoke(null, scene, commands);
            return lines.stream().map(String.class::cast).toList();
        }
    }

    /** Runs console commands in whichever copy of the engine has loaded this class. */
    public static final class Driver {
        private Driver() {}

        public static List<String> run(Path scene, String commands) {
            List<String> output = new ArrayList<>();
            try (Workbench workbench = Workbench.open(scene)) {
                workbench.document().messages().connect(message -> output.add(message.text()));
                Console.headless(workbench.playMode()).run(commands);
            }
            return output;
        }
    }

    public static final class SecondBody implements EngineFeature {
        @Override
        public List<ComponentType<?>> components() {
            return List.of(ComponentType.addable("body", Wind.class, new Wind(0)));
        }
    }
}
