package dev.fermata.runtime.interchange;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.cli.Cli;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.workbench.Workbench;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MapCommandsTest {
    private final StringWriter out = new StringWriter();
    private final StringWriter err = new StringWriter();

    @Test
    void importAsksBeforeItReplacesAndExportWritesAMap(@TempDir Path folder) {
        MapRig rig = new MapRig(folder);
        String text = MapRig.map(MapRig.PLAIN_SHEET + MapRig.layer("A", "", "1,2,0,4")
                + MapRig.layer("B", "class='data'", "1,1,1,1") + "<objectgroup mode='add'><object/></objectgroup>");
        Path map = rig.write("level.tmx", text);
        Path scene = rig.project().resolve("level.scene.json");
        assertThat(fermata("import", "--json", map, rig.project())).isZero();
        assertThat(out.toString()).hasLineCount(1).contains("\"objects\": 1", "is left out");
        assertThat(err.toString().strip()).isEqualTo("level.tmx:2: a layer's mode \"add\" is left out");
        assertThat(fermata("check", "--json", scene)).isZero();
        assertThat(out.toString()).contains("\"tiles\": 3");

        String before = TextFile.read(scene);
        rig.write("level.tmx", text.replace("1,2,0,4", "0,0,0,0"));
        assertThat(fermata("import", map, rig.project())).isEqualTo(2);
        assertThat(err.toString()).contains("level.scene.json: it is there already");
        assertThat(scene).hasContent(before);
        assertThat(fermata("import", "--force", map, rig.project())).isZero();
        assertThat(TextFile.read(scene)).isNotEqualTo(before);

        assertThat(fermata("export", scene, folder.resolve("out.tmj"))).isZero();
        assertThat(folder.resolve("out.tmj")).content().contains("game/images/sheet.png");
        assertThat(fermata("import", scene, rig.project())).isEqualTo(2);
        assertThat(err.toString()).contains("neither a Tiled map nor an LDtk project");
    }

    private int fermata(Object... arguments) {
        Cli.Windows none = new Cli.Windows() {
            @Override
            public void edit(Optional<Path> scene) {
                throw new AssertionError("no window is needed");
            }

            @Override
            public void play(Workbench bench) {
                throw new AssertionError("no window is needed");
            }
        };
        return Cli.run(
                none,
                new PrintWriter(out, true),
                new PrintWriter(err, true),
                Arrays.stream(arguments).map(String::valueOf).toArray(String[]::new));
    }
}
