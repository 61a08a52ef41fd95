package dev.fermata.runtime.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.gif.Gif;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.workbench.Workbench;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CliTest {
    @TempDir
    Path project;

    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();
    private final List<Optional<Path>> opened = new ArrayList<>();

    @Test
    void aNewProjectPlaysAtOnceAndIsAsASaveWouldWriteIt() throws IOException {
        Path game = project.resolve("my game");
        assertThat(fermata("new", game)).isZero();
        String written = Files.readString(game.resolve("main.scene.json"));
        assertThat(fermata("run", game, "-c", "press right; step 60; expect Player.transform.x ~ 200; save"))
                .isZero();
        assertThat(game.resolve("main.scene.json")).hasContent(written);
        assertThat(err.toString()).isEmpty();
        assertThat(fermata("new", game)).as("nothing is overwritten").isEqualTo(2);
        assertThat(fermata(game)).isZero();
        assertThat(fermata("play", game)).isZero();
        assertThat(opened).hasSize(2).containsOnly(Optional.of(game.resolve("main.scene.json")));
    }

    @Test
    void inEachTemplateThePlayerReachesACoin() {
        Map.of(
                        "platformer",
                        "step 20; press right; step 12; press jump; step 33; release right; step 30",
                        "top-down",
                        "press down; step 36; release down; press right; step 30")
                .forEach((template, keys) -> {
                    Path game = project.resolve(template);
                    assertThat(fermata("new", game, "--template", template)).isZero();
                    assertThat(fermata("run", game, "-c", keys + "; expect Score.text.text == \"Coins: 1\""))
                            .as("%s%s", out, err)
                            .isZero();
                });
        assertThat(err.toString()).isEmpty();
    }

    @Test
    void aNewProjectCompilesAgainstTheJarThatItsIdeFilesName() throws IOException {
        Path game = project.resolve("Tom & Jerry");
        assertThat(fermata("new", game, "--template", "meadow")).isZero();
        assertThat(fermata("run", game, "-c", "step 10; expect exists(Hero)")).isZero();
        Path jar = game.resolve(".fermata/api.jar");
        String[] arguments = Stream.concat(
                        Stream.of("-d", project.toString(), "-proc:none", "-sourcepath", "", "-cp", jar.toString()),
                        Folders.files(game.resolve("scripts")).stream().map(Path::toString))
                .toArray(String[]::new);
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        try (java.nio.file.FileSystem api = FileSystems.newFileSystem(jar)) {
            assertThat(Files.readString(api.getPath("dev/fermata/api/Script.java")))
                    .contains("/** Runs once");
        }
        SafeFile.write(game.resolve("lib/a&b.jar"), "");
        assertThat(fermata("ide", game)).isZero();
        assertThat(game.resolve(".classpath")).content().contains(".fermata/api.jar", "lib/a&amp;b.jar");
        assertThat(game.resolve(".project")).content().contains("<name>Tom &amp; Jerry</name>");
        assertThat(fermata("new", project.resolve("other"), "--template", "medow"))
                .isEqualTo(2);
        assertThat(err.toString()).contains("did you mean meadow?");
    }

    @Test
    void packNeedsASystemThatExistsAndAFolderForSeveral() {
        Path scene = Rig.writeScene(project.resolve("game"));
        assertThat(fermata("pack", scene)).isEqualTo(2);
        assertThat(fermata("pack", scene, "--for", "amiga")).isEqualTo(2);
        assertThat(fermata("pack", scene, project.resolve("a.zip"), "--for", "linux,macos"))
                .isEqualTo(2);
        assertThat(err.toString())
                .contains("name a system with --for", "choose linux, windows, macos", "name a folder");
    }

    @Test
    void aFailedExpectGoesOnAndABadCommandStopsAtOnce() throws IOException {
        Path scene = Rig.writeScene(project);
        assertThat(fermata("run", scene, "-c", "expect frame == 7; get frame")).isEqualTo(1);
        Path commands = Files.writeString(project.resolve("x.console"), "# comment\r\nstep\r\nfly\r\nget frame\r\n");
        assertThat(fermata("run", scene, "--commands", commands)).isEqualTo(2);
        assertThat(out.toString().lines()).containsExactly("expect failed: frame == 7 (frame is 0)", "0");
        assertThat(err.toString().lines()).singleElement().asString().contains("x.console:3: unknown command \"fly\"");
    }

    @Test
    void checkNamesEachProblemsPlaceAndGoesOnToTheNextScene() {
        Path scene = Rig.writeScene(
                project,
                Rig.entity("A", "'sprite': {'image': 'gone.png'}"),
                Rig.entity("B", "'scripts': [{'class': 'Spinner', 'fields': {'speed': 'fast'}}, {'class': 'Spiner'}]"));
        assertThat(fermata("check", "--json", project.resolve("none.scene.json"), scene))
                .isEqualTo(2);
        assertThat(err.toString().lines().toList())
                .zipSatisfy(
                        List.of(
                                "none.scene.json: can't be read",
                                ":2: A.sprite.image: \"gone.png\" can't be read",
                                ":3: B.Spinner.speed: expected a number",
                                ":3: warning: B.Spiner: there is no script class"),
                        (line, part) -> assertThat(line).contains(part));
        assertThat(out.toString().lines())
                .hasSize(2)
                .last()
                .asString()
                .contains("\"ok\": false, \"entities\": 2, \"tiles\": 0, \"errors\": 2, \"warnings\": 1");
    }

    @Test
    void renderWritesARecordingOrASceneAsAGif() throws IOException {
        Rig.script(
                project,
                "Walk",
                "public void update(FrameInfo frame) { if (frame.number() == 3) Debug.pause(); if (input().held(\"right\")) entity().moveBy(1, 0); }");
        Path scene = Rig.writeScene(project, Rig.entity("Box", "'shape': {'width': 4, 'height': 4}", "Walk"));
        Path recording = project.resolve("walk.recording.json");
        Path gif = project.resolve("out.gif");
        Path png = project.resolve("out.png");
        String region = "--region=-5,-5,30,10";
        assertThat(fermata("run", scene, "-c", "press right; step 3; step 9; record " + recording))
                .isZero();
        assertThat(fermata("render", recording, gif, region, "--from", 2)).isZero();
        assertThat(fermata("render", recording, png, region, "--frame", 8)).isZero();
        assertThat(Gif.read(gif).pictures())
                .hasSize(6)
                .map(Gif::pixels)
                .element(3)
                .isEqualTo(Gif.pixels(ImageFile.read(png)));
        assertThat(ImageFile.read(png).getRGB(13, 5))
                .isNotEqualTo(ImageFile.read(png).getRGB(5, 5));
        assertThat(fermata("render", scene, gif, "--to", 0, "--inputs")).isZero();
        assertThat(Gif.read(gif).pictures()).hasSize(1);
        assertThat(err.toString()).isEmpty();

        assertThat(fermata("render", recording, gif, "--to", 13)).isEqualTo(2);
        assertThat(fermata("render", scene, gif, "--frame", 1)).isEqualTo(2);
        assertThat(fermata("render", scene, png, "--inputs")).isEqualTo(2);
        assertThat(err.toString()).contains("it ends at frame 12", "are for a PNG", "are for a GIF");
    }

    @Test
    void renderDrawsByOrderAndRunsScriptsOnlyForAFrame() {
        Rig.script(
                project,
                "Jump",
                "static { Debug.log(\"ran\"); } public void start() { Debug.log(\"ran\"); entity().moveBy(10, 0); }");
        Path scene = Rig.writeScene(
                project,
                Rig.entity("Top", "'shape': {'width': 10, 'height': 10, 'fill': '#ff0000', 'order': 1}", "Jump"),
                Rig.entity("Under", "'shape': {'width': 40, 'height': 10, 'fill': '#0000ff'}"),
                Rig.entity("Hidden", "'visible': false, 'shape': {'order': 2}"));
        Path png = project.resolve("out.png");
        assertThat(fermata("render", scene, png, "--region=-20,-5,40,10", "--scale", 2))
                .isZero();
        assertThat(ImageFile.size(png)).isEqualTo(new Vec2(80, 20));
        assertThat(ImageFile.read(png).getRGB(40, 10)).isEqualTo(0xffff0000);
        assertThat(out.toString()).isEmpty();
        assertThat(fermata("render", scene, png, "--region", "-20,-5,40,10", "--frame", 1))
                .isZero();
        assertThat(ImageFile.read(png).getRGB(20, 5)).isEqualTo(0xff0000ff);
        assertThat(ImageFile.read(png).getRGB(30, 5)).isEqualTo(0xffff0000);
        assertThat(fermata("render", scene, project.resolve("out.jpg"))).isEqualTo(2);
        assertThat(project.resolve("out.jpg")).doesNotExist();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chekc",
                "run",
                "run SCENE --what",
                "render SCENE a.png --region 1,2",
                "render SCENE a.png --scale 0",
                "render SCENE a.png --scale 1e9"
            })
    void badUsageIsOneLineAndStatusTwo(String line) {
        Path scene = Rig.writeScene(project);
        assertThat(fermata(Arrays.stream(line.split(" "))
                        .map(word -> word.equals("SCENE") ? scene : word)
                        .toArray()))
                .isEqualTo(2);
        assertThat(err.toString().lines()).hasSize(1);
        assertThat(opened).isEmpty();
    }

    @Test
    void aLackOfMemoryIsOneLineThatSaysWhatToDo() {
        Cli.Windows full = new Cli.Windows() {
            @Override
            public void edit(Optional<Path> scene) {
                throw new OutOfMemoryError();
            }

            @Override
            public void play(Workbench bench) {}
        };
        assertThat(Cli.run(full, new PrintWriter(out), new PrintWriter(err))).isEqualTo(Exit.REFUSED);
        assertThat(err.toString()).hasLineCount(1).contains("JAVA_OPTS=-Xmx");
    }

    private int fermata(Object... arguments) {
        return Cli.run(
                new Cli.Windows() {
                    @Override
                    public void edit(Optional<Path> scene) {
                        opened.add(scene);
                    }

                    @Override
                    public void play(Workbench bench) {
                        opened.add(Optional.of(bench.document().file()));
                    }
                },
                new PrintWriter(out),
                new PrintWriter(err),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    }

    @Test
    void checkWarnsOfAnUnknownSetting() {
        Path scene = Rig.writeScene(project);
        SafeFile.write(project.resolve("fermata.json"), "{\"format\": 1,\n\"historyMegabyte\": 5}");

        assertThat(fermata("check", "--json", scene)).isZero();

        assertThat(err.toString().lines())
                .singleElement()
                .asString()
                .endsWith("fermata.json:2: warning: historyMegabyte: unknown setting; did you mean historyMegabytes?");
        assertThat(out.toString()).contains("\"warnings\": 1");
    }
}
