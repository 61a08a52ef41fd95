package dev.fermata.runtime.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.NewProject;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.Jars;
import dev.fermata.runtime.script.compile.Precompiled;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Hashes;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.workbench.Playtest;
import dev.fermata.runtime.workbench.Workbench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GameExportTest {
    private static final JarSource NO_MAVEN = (jars, folder) -> {
        throw new AssertionError("this system's jars are installed");
    };

    private final List<Message> notes = new ArrayList<>();

    @TempDir
    Path home;

    private Path scene;
    private Path out;

    @BeforeEach
    void makeProject() {
        scene = new NewProject(home).create(home.resolve("my game"), NewProject.EMPTY);
        out = home.resolve("out");
    }

    @Test
    void theExportedGameHasNoSourcesAndPlaysAsTheProjectDoes() {
        scene = NewProject.installedSamples().resolve("meadow/dusk.scene.json");
        export(List.of());
        assertThat(Folders.files(out)).noneMatch(file -> file.toString().matches(".*\\.(java|recording.json)"));
        assertThat(Playtest.of(out.resolve("game/meadow"))
                        .press("right")
                        .step(120)
                        .checksum())
                .isEqualTo(Playtest.of(scene).press("right").step(120).checksum());
    }

    @Test
    void theClassesOfAnExportWithoutAChecksumStillLoad() {
        Rig.script(scene.getParent(), "Counter", "public int count = 7;");
        scene = Rig.writeScene(scene.getParent(), Rig.entity("A", "", "Counter"));
        export(List.of());
        Path classes = out.resolve("game/my game/scripts/" + Precompiled.FILE);
        Fields stored = AnyType.fieldsOf(TextFile.json(classes).parse());
        SafeFile.write(classes, JsonWriter.file(stored.with("checksum", null), 2));

        assertThat(Playtest.of(out.resolve("game/my game")).step(1).checksum())
                .isEqualTo(Playtest.of(scene).step(1).checksum());
    }

    @Test
    void theExportedGameReadsTheProjectsTexts() {
        SafeFile.write(scene.resolveSibling("levels/one.txt"), "42");
        Rig.script(
                scene.getParent(),
                "Reader",
                "public void start() { game().storage().put(\"level\", game().readText(\"levels/one.txt\")); }");
        scene = Rig.writeScene(scene.getParent(), Rig.entity("A", "", "Reader"));
        export(List.of());
        Rig exported = new Rig(Workbench.open(out.resolve("game/my game"))).run("play; step");
        assertThat(exported.game().storage().get("level")).contains("42");
    }

    @Test
    void itTakesTheJarsThatPlayAndAnImagesJavaButNothingHidden() {
        List<Path> jars = List.of(home.resolve("dyn4j-6.jar"), home.resolve("controlsfx-11.jar"));
        jars.forEach(jar -> SafeFile.write(jar, ""));
        SafeFile.write(home.resolve("jre/bin/java"), "");
        Installation image = new Installation(Installation.running().home(), jars, Optional.of(home.resolve("jre")));
        new GameExport(new Bundler(image, Target.current(), Optional.empty(), NO_MAVEN), scene, out).write(notes::add);
        assertThat(Folders.files(out.resolve("engine/lib"))).map(Folders::name).containsExactly("dyn4j-6.jar");
        assertThat(out.resolve("java/bin/java")).exists();
        assertThat(out.resolve("engine/licenses/dyn4j.txt")).exists();
        assertThat(out.resolve("engine/LICENSE")).content().contains("MIT");
        assertThat(out.resolve("play")).isExecutable();
        assertThat(out.resolve("game/my game/.idea")).doesNotExist();
    }

    @Test
    void makersFilesAndUnusedJarsStayBehind() throws IOException {
        Path project = scene.getParent();
        Path used = Jars.write(project, "Used", "public class Used { public static java.sql.Date day; }", Map.of());
        Path unused = Jars.write(project, "Unused", "public class Unused {}", Map.of());
        Rig.script(project, "Reader", "Object day = Used.day; String map(int n) { return \"maps/\" + n + \".tmj\"; }");
        scene = Rig.writeScene(project, Rig.entity("A", "'properties': {'art': {'@file': 'art/logo.svg'}}"));
        List<String> needed = List.of("maps/1.tmj", "art/logo.svg", "art/hero.aseprite", "talk.txt");
        List<String> needless =
                List.of("art/draft.svg", "art/hero.psd", "a.save.json", "pom.xml", "target/Reader.class");
        Stream.concat(needed.stream(), needless.stream()).forEach(path -> SafeFile.write(project.resolve(path), ""));
        export(List.of());

        Project game = new Project(out.resolve("game/my game"));
        assertThat(Folders.files(game.root()))
                .map(game::relative)
                .containsAll(needed)
                .contains("lib/" + Folders.name(used))
                .doesNotContain("lib/" + Folders.name(unused))
                .doesNotContainAnyElementsOf(needless);
        assertThat(notes).map(Message::file).containsExactly(unused);
        assertThat(new CodeUse(List.of(), List.of(used)).modules()).isEmpty();
        assertThat(new GameContent(scene).modules()).contains("java.sql").doesNotContain("java.net.http");
    }

    @Test
    void nothingIsOverwrittenAndNothingGoesIntoTheProject() {
        SafeFile.write(out.resolve(".mine"), "mine");
        assertRefused("something is there already");
        assertThat(out.resolve(".mine")).hasContent("mine");
        out = scene.resolveSibling("export/linux");
        assertRefused("inside the project");
        assertThat(out.getParent()).doesNotExist();
    }

    @Test
    void aBrokenScriptOrAFolderThatIsNoProjectIsRefused() {
        Rig.script(scene.getParent(), "Broken", "int a = ;");
        assertRefused("Broken.java:2");
        Folders.delete(scene.resolveSibling("fermata.json"));
        assertRefused("mark it with a fermata.json");
        assertThat(out).doesNotExist();
    }

    @Test
    void aFailureHalfwayLeavesNothing() {
        assertThatThrownBy(() -> export(List.of(home.resolve("missing.jar")))).isInstanceOf(BadInput.class);
        assertThat(out).isEmptyDirectory();
    }

    @Test
    void damagedOrNewerClassesAreAProblemOfTheBuild() {
        export(List.of());
        assertThat(problemWithClass("yv66vgAAAHg=")).contains("needs Java 76");
        assertThat(problemWithClass("yv66vgAAAD0=")).contains("export the game again");
        assertThat(problemWithClass("")).contains("export the game again");
    }

    private String problemWithClass(String base64) {
        Path game = out.resolve("game/my game");
        Fields classes =
                Fields.of("Mover", Fields.of("file", Value.of("Mover.java")).with("code", Value.of(base64)));
        Value checksum = Value.of(HexFormat.of().toHexDigits(Hashes.of(classes)));
        SafeFile.write(
                game.resolve("scripts/compiled.json"),
                JsonWriter.line(Format.header().with("classes", classes).with("checksum", checksum)));
        return Workbench.open(game).scriptProblems().get(0).text();
    }

    private void assertRefused(String reason) {
        assertThatThrownBy(() -> export(List.of())).isInstanceOf(BadInput.class).hasMessageContaining(reason);
    }

    private void export(List<Path> code) {
        Installation fermata = new Installation(Installation.running().home(), code, Optional.empty());
        new GameExport(new Bundler(fermata, Target.current(), Optional.empty(), NO_MAVEN), scene, out)
                .write(notes::add);
    }
}
