package dev.fermata.runtime.pack;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The project has no scripts and the jars are empty, so that nothing is compiled or fetched. */
class ZipExportTest {
    private static final JarSource EMPTY_JARS =
            (jars, folder) -> jars.forEach(jar -> SafeFile.write(folder.resolve(jar.fileName()), ""));

    private final List<Message> notes = new ArrayList<>();

    @TempDir
    Path home;

    private Path scene;
    private Installation fermata;

    @BeforeEach
    void makeProjectAndInstallation() {
        scene = Rig.writeScene(home.resolve("cave"));
        SafeFile.write(
                scene.resolveSibling("fermata.json"),
                "{\"format\": 1, \"title\": \"Cats & Co: 2\", \"icon\": \"i.png\"}");
        BufferedImage icon = new BufferedImage(20, 20, BufferedImage.TYPE_INT_RGB);
        ImageFile.write(scene.resolveSibling("i.png"), icon);
        List<Path> jars = Stream.of(
                        "asm-9.jar",
                        "javafx-base-21.0.1.jar",
                        "javafx-base-21.0.1-" + Target.current().javaFxClassifier() + ".jar",
                        "javafx-controls-21.0.1-" + Target.current().javaFxClassifier() + ".jar",
                        "lwjgl-sdl-3.4-" + Target.current().lwjglClassifier() + ".jar")
                .map(home::resolve)
                .toList();
        jars.forEach(jar -> SafeFile.write(jar, ""));
        fermata = new Installation(Installation.running().home(), jars, Optional.empty());
    }

    @ParameterizedTest
    @CsvSource({
        "LINUX_X64, linux, linux, .sh, .png",
        "LINUX_ARM64, linux-aarch64, linux-arm64, .sh, .png",
        "WINDOWS_X64, win, windows, .bat, .ico",
        "MACOS_X64, mac, macos, .app/Contents/MacOS/play, .app/Contents/Resources/icon.icns",
        "MACOS_ARM64, mac-aarch64, macos-arm64, .app/Contents/MacOS/play, .app/Contents/Resources/icon.icns"
    })
    void aZipHasItsSystemsJarsAndALauncherWithTheGamesNameAndIcon(
            Target target, String javaFx, String lwjgl, String launcher, String icon) throws IOException {
        Map<String, Integer> modes = modes(pack(target, Optional.empty()));
        String game = "Cats & Co_ 2/Cats & Co_ 2";
        assertThat(modes).containsEntry(game + launcher, target.isWindows() ? 0100644 : 0100755);
        assertThat(modes).containsKey(game + icon);
        assertThat(modes.keySet())
                .filteredOn(name -> name.endsWith(".jar"))
                .map(name -> name.replaceFirst(".*/engine/lib/", ""))
                .containsExactly(
                        "asm-9.jar",
                        "javafx-base-21.0.1-" + javaFx + ".jar",
                        "lwjgl-sdl-3.4-natives-" + lwjgl + ".jar");
        assertThat(modes.keySet())
                .filteredOn(name -> name.contains("/bin/fermata"))
                .hasSize(1);
    }

    @Test
    void theIconsHoldPicturesWhereTheirHeadersSay() throws IOException {
        Icons icons = Icons.read(scene.resolveSibling("i.png"));
        ByteBuffer ico = ByteBuffer.wrap(icons.ico()).order(ByteOrder.LITTLE_ENDIAN);
        BufferedImage smallest = ImageIO.read(new ByteArrayInputStream(ico.array(), ico.getInt(18), ico.getInt(14)));
        assertThat(List.of(smallest.getWidth(), smallest.getRGB(8, 8))).containsExactly(16, 0xff000000);
        ByteBuffer icns = ByteBuffer.wrap(icons.icns());
        assertThat(icns.getInt(4)).isEqualTo(icns.capacity());
        assertThat(ImageIO.read(new ByteArrayInputStream(icns.array(), 16, icns.getInt(12) - 8))
                        .getWidth())
                .isEqualTo(128);
    }

    @Test
    void aJdkThatCannotBeLinkedIsBundledWithoutItsSourcesAndItsProgramsCanRun() throws IOException {
        Map<String, Integer> modes = modes(pack(Target.MACOS_ARM64, Optional.of(macJdk("99.0.1"))));
        String java = "Cats & Co_ 2/Cats & Co_ 2.app/Contents/Resources/java/";
        assertThat(modes).containsEntry(java + "bin/java", 0100755).doesNotContainKey(java + "lib/src.zip");
        assertThat(notes).map(Message::text).singleElement().asString().contains("whole Java");
    }

    @Test
    void aJdkOfAnotherSystemOrTooOldOrNoneAtAllIsRefused() {
        assertThatThrownBy(() -> pack(Target.WINDOWS_X64, Optional.of(macJdk("99"))))
                .hasMessageContaining("for macOS on Apple silicon, and not for Windows");
        assertThatThrownBy(() -> pack(Target.MACOS_ARM64, Optional.of(macJdk("1.8.0_402"))))
                .hasMessageContaining("this is Java 8");
        assertThatThrownBy(() -> Jdk.read(home)).hasMessageContaining("not a JDK");
    }

    @Test
    void aZipIsNeverOverwritten() {
        Path zip = pack(Target.LINUX_X64, Optional.empty());
        assertThat(zip).hasFileName("Cats & Co_ 2-linux-x64.zip");
        assertThatThrownBy(() -> pack(Target.LINUX_X64, Optional.empty())).hasMessageContaining("there already");
    }

    @Test
    void aFileThatWindowsCannotHaveIsRefusedAndNothingIsLeft() throws IOException {
        assumeFalse(Target.current().isWindows());
        Files.writeString(scene.resolveSibling("why?.txt"), "");
        assertThatThrownBy(() -> pack(Target.WINDOWS_X64, Optional.empty()))
                .hasMessageContaining("why?.txt: Windows allows no ?");
        assertThat(home.resolve("out")).isEmptyDirectory();
    }

    @Test
    void theEditorsZipHasAllJarsForItsSystem() throws IOException {
        Path zip = home.resolve("editor.zip");
        new EditorZip(new Bundler(fermata, Target.LINUX_ARM64, Optional.empty(), EMPTY_JARS)).write(zip, notes::add);
        assertThat(modes(zip))
                .containsEntry("fermata/bin/fermata", 0100755)
                .containsKey("fermata/lib/javafx-controls-21.0.1-linux-aarch64.jar");
    }

    @Test
    void theUsersMavenIsAskedForTheJarsAndItsErrorIsPassedOn() throws IOException {
        assumeFalse(Target.current().isWindows());
        NativeJar jar = new NativeJar("org.openjfx", "javafx-base", "21", "win");
        Maven maven = new Maven(Map.of(), home);
        assertThatThrownBy(() -> maven.copy(List.of(jar), home)).hasMessageContaining("needs Maven");

        Path program = home.resolve(".m2/wrapper/apache-maven/bin/mvn");
        SafeFile.write(
                program, "#!/bin/sh\nmkdir -p target/dependency\ncp pom.xml target/dependency/" + jar.fileName());
        assertThat(program.toFile().setExecutable(true)).isTrue();
        maven.copy(List.of(jar), home);
        assertThat(home.resolve(jar.fileName()))
                .content()
                .contains("<classifier>win</classifier>")
                .doesNotContain("<repositor");

        SafeFile.write(program, "#!/bin/sh\necho Scanning\necho '[ERROR] the proxy refuses'\nexit 1");
        assertThatThrownBy(() -> maven.copy(List.of(jar), home)).hasMessageContaining("the proxy refuses");
    }

    private Jdk macJdk(String version) {
        Path contents = home.resolve("jdk/Contents/Home");
        SafeFile.write(
                contents.resolve("release"),
                "JAVA_VERSION=\"" + version + "\"\nOS_ARCH=\"aarch64\"\nOS_NAME=\"Darwin\"\n");
        SafeFile.write(contents.resolve("bin/java"), "");
        SafeFile.write(contents.resolve("lib/src.zip"), "");
        return Jdk.read(home.resolve("jdk"));
    }

    private Path pack(Target target, Optional<Jdk> jdk) {
        Path zip = home.resolve("out").resolve(GameExport.zipName(Project.of(scene), target));
        return new GameExport(new Bundler(fermata, target, jdk, EMPTY_JARS), scene, zip).write(notes::add);
    }

    private static Map<String, Integer> modes(Path zip) throws IOException {
        Map<String, Integer> modes = new TreeMap<>();
        try (ZipFile file = ZipFile.builder().setPath(zip).get()) {
            for (ZipArchiveEntry entry : Collections.list(file.getEntries())) {
                modes.put(entry.getName(), entry.getUnixMode());
            }
        }
        return modes;
    }
}
