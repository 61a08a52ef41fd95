package dev.fermata.runtime.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands say of a project's faults. */
class ProblemsTest {
    private final CommandRig fermata = new CommandRig();

    @TempDir
    Path project;

    @Test
    void checkWarnsOfEveryOtherSceneAndPrefabOfAProject() {
        Path main = Rig.writeScene(project);
        write("fermata.json", "{'format': 1, 'main': 'test.scene.json'}");
        writeScene("levels/two.scene.json", Rig.entity("Tree", "'sprite': {'image': 'tree.png'}", "Gone"));
        writeScene("pair.prefab.json", Rig.entity("A", ""), Rig.entity("B", ""));
        write("broken.scene.json", "{");
        write("inner/fermata.json", "{'format': 1}");
        write("inner/apart.scene.json", "{");
        assertThat(fermata.run("check", "--json", project)).isZero();
        assertThat(fermata.out).hasLineCount(1).contains("\"errors\": 0, \"warnings\": 4");
        assertThat(fermata.err)
                .contains(
                        "two.scene.json:1: warning: Tree.sprite.image",
                        "no script class Gone",
                        "pair.prefab.json: warning: a prefab needs",
                        "broken.scene.json:1: warning");
        assertThat(ProjectCheck.warnings(main)).hasSize(4).allMatch(each -> each.level() == Message.Level.WARNING);
        assertThat(fermata.run("check", main)).isZero();
        assertThat(fermata.err).isEmpty();
    }

    @Test
    void checkWarnsOfFilesThatScriptsFieldsNameAndRunsNoCode() {
        Rig.script(project, "Door", """
                public record Skin(@Hint(asset = Hint.Asset.IMAGE) String image, String label) {}
                @Hint(asset = Hint.Asset.SCENE) public String next = "overridden.scene.json";
                @Hint(asset = Hint.Asset.PREFAB) public String key = "key.prefab.json";
                @Hint(asset = Hint.Asset.PREFAB) public String unset;
                @Hint(asset = Hint.Asset.SCENE) public String back = "test.scene.json";
                @Hint(asset = Hint.Asset.SOUND) public List<String> creaks;
                public Map<String, Skin> skins;
                public Door() { if (back != null) throw new IllegalStateException(); }
                """);
        Path scene = Rig.writeScene(project, Rig.entity("Door", """
                'scripts': [{'class': 'Door', 'fields':
                  {'next': 'next.scene.json', 'creaks': ['', 'a.wav'], 'skins': {'old': {'image': 'a.png', 'label': 'b'}}}}]"""));
        assertThat(fermata.run("check", scene)).isZero();
        assertThat(fermata.err)
                .hasLineCount(4)
                .contains(
                        "Door.Door.next: \"next.scene.json\"",
                        "key: \"key.prefab.json\"",
                        "creaks: \"a.wav\"",
                        "skins: \"a.png\"");
    }

    @Test
    void checkNamesAPathInTheWrongLetterCase() {
        Path scene = Rig.writeScene(
                project, Rig.entity("Tree", "'sprite': {'image': 'art/Tree.png'}, 'sound': {'file': 'Art/tree.png'}"));
        write("Art/tree.png", "");
        write("fermata.json", "{'format': 1, 'main': 'Test.scene.json'}");
        fermata.run("check", scene);
        assertThat(fermata.err)
                .contains("\"art/Tree.png\" is \"Art/tree.png\" on disk")
                .containsOnlyOnce("letter case");
        fermata.run("check", project);
        assertThat(fermata.err).contains("main: \"Test.scene.json\" is \"test.scene.json\" on disk");
    }

    @Test
    void checkNamesAMainSceneThatIsBrokenOrMissingOnce() {
        write("fermata.json", "{'format': 1, 'main': 'level.scene.json'}");
        write("level.scene.json", "{'format': 1,\n'entities': 3}");
        assertThat(fermata.run("check", project)).isEqualTo(Exit.REFUSED);
        assertThat(fermata.err).hasLineCount(1).contains("level.scene.json:2: entities: expected a list");
        write("fermata.json", "{'format': 1, 'main': 'levle.scene.json'}");
        assertThat(fermata.run("check", project)).isEqualTo(Exit.REFUSED);
        assertThat(fermata.err).hasLineCount(1).contains("fermata.json:1: main:", "did you mean level.scene.json?");
    }

    @Test
    void runWarnsOnceOfASoundThatCannotBePlayed() {
        Rig.script(project, "Beeper", "public void update(FrameInfo frame) { game().playSound(\"beep.wav\", 1); }");
        assertThat(fermata.run(
                        "run",
                        Rig.writeScene(project, Rig.entity("A", "", "Beeper")),
                        "-c",
                        "step 5; expect frame == 5"))
                .isZero();
        assertThat(fermata.err).hasLineCount(1).contains("Beeper.java:2: warning: the sound \"beep.wav\"");
    }

    @Test
    void noControlCharacterOfANameReachesTheTerminal() {
        String odd = "\\u001b[2J\\u009b\\u0007\\r";
        Path scene = Rig.writeScene(
                project,
                "{'id': 'a', 'name': 'A" + odd + "\\nB', 'body': {}, 'odd" + odd + "': {}, 'sprite': {'image': '" + odd
                        + "'}}");
        assertThat(fermata.run("run", scene, "-c", "step; diff; get @a.name")).isZero();
        assertThat(fermata.out).contains("A\\u001B[2J\\u009B\\u0007\\r\\nB.transform.y");
        assertPlain();
        fermata.run("check", "--json", scene);
        assertThat(fermata.err).contains("odd\\u001B[2J");
        assertPlain();
        fermata.run("export", scene, project.resolve("out.tmj"));
        assertPlain();
        fermata.run("check", "--\033[2J");
        assertPlain();
    }

    private void assertPlain() {
        assertThat((fermata.out + fermata.err).replace(System.lineSeparator(), ""))
                .doesNotContainPattern("\\p{Cc}");
    }

    private void writeScene(String file, String... entities) {
        write(file, "{'format': 1, 'entities': [" + String.join(",", entities) + "]}");
    }

    private void write(String file, String text) {
        SafeFile.write(project.resolve(file), text.replace('\'', '"'));
    }
}
