package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.TextField;
import org.junit.jupiter.api.Test;

class GameExportFormTest extends WindowTest {
    @Test
    void theExportHasTheUnsavedEditsOfEveryTabAndPlaysOnAJavaWithoutACompiler() throws Exception {
        SafeFile.write(project.resolve("fermata.json"), "{\"format\": 1, \"main\": \"test.scene.json\"}");
        onFx(context().project()::refresh);
        click(row("Mark"));
        type("#field-transform-x", "77");
        Path other = project.resolve("other.scene.json");
        SafeFile.write(other, "{\"format\": 1, \"entities\": []}");
        onFx(() -> window.open(other));
        pulse(2);
        pulse(1);
        assertThat(fromFx(context().document()::file)).isEqualTo(other);
        command("Export game…");
        exportTo(project.resolve("out"));
        assertThat(text(".problem")).contains("inside the project");
        Path out = home.resolve("the game");
        exportTo(out);
        pulse(2);

        assertThat(Folders.files(out.resolve("engine/lib")))
                .noneMatch(jar -> Folders.name(jar).startsWith("controlsfx"));
        Process run = new ProcessBuilder(List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "--limit-modules=java.desktop,java.logging,jdk.unsupported",
                        "-Dfermata.cache=",
                        "-cp",
                        out.resolve("engine/lib") + "/*",
                        Main.class.getName(),
                        "run",
                        out.resolve("game/game").toString(),
                        "-c",
                        "step 30; get Mark.transform.x; get Sun.Spinner.updates"))
                .redirectErrorStream(true)
                .start();
        assertThat(new String(run.getInputStream().readAllBytes(), StandardCharsets.UTF_8).lines())
                .containsExactly("77", "30");
        assertThat(run.waitFor()).isZero();
    }

    @Test
    void aZipIsNamedForTheGameAndItsSystemAndRefusesWhatIsNoJdk() {
        command("Export game…");
        ChoiceBox<?> kind = find("#export-kind", ChoiceBox.class);
        onFx(() -> kind.getSelectionModel().selectLast());
        assertThat(find("#export-folder", TextField.class).getText()).endsWith("game-macos-x64.zip");
        TextField java = find("#export-java", TextField.class);
        onFx(() -> java.setText(project.toString()));
        exportTo(home);
        assertThat(text(".problem")).contains("this is not a JDK");
    }

    private void exportTo(Path folder) {
        TextField field = find("#export-folder", TextField.class);
        onFx(() -> field.setText(folder.toString()));
        click("Export");
    }
}
