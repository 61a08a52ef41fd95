package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Text;
import dev.fermata.runtime.Headless;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.cli.Cli;
import dev.fermata.runtime.cli.Exit;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.debug.TextScanner;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.game.Replay;
import dev.fermata.runtime.interchange.ImportPlan;
import dev.fermata.runtime.interchange.Maps;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.tiles.TileRig;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.PauseMode;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

/** What means something in JSON, XML or the console stays plain text, in names, tags, properties and labels. */
class OddNamesTest {
    @TempDir
    Path project;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"q\" 's' <b>&amp; & ]]> <!--\nnext\r\n\tline \\n; # //",
                "\"}, {\"id\": \"x",
                "@entity",
                " é🎮 "
            })
    void inEveryFileAndExport(String odd) throws Exception {
        Rig rig = TileRig.of(project, "'0,0': '0'", Rig.entity("Sign", ""));
        EntityInfo info =
                new EntityInfo(odd, PauseMode.INHERIT, true, false, List.of(odd), Fields.of(odd, Value.of(odd)));
        rig.edit(gesture -> {
            gesture.write(rig.node("sign"), Components.INFO, info);
            gesture.write(new Address.OfPart("sign", Components.TEXT), Components.TEXT.toValue(Text.of(odd)));
            gesture.write(rig.node("ground"), Components.INFO, info.withName(odd + odd));
            rig.bench.prefabEdits().make(gesture, List.of(rig.node("sign")), "Sign.prefab.json", odd);
        });
        rig.run("save");
        assertHas(rig.bench.document().file(), info);
        assertHas(project.resolve("Sign.prefab.json"), info);

        Path tileset = project.resolve(TileRig.FILE);
        Tileset plain = Tileset.read(tileset);
        Tileset marked = plain.withTiles(List.of(plain.info(0).withProperties(info.properties())));
        SafeFile.write(tileset, marked.text());
        assertThat(Tileset.read(tileset)).isEqualTo(marked);

        for (String map : List.of("level.tmx", "level.tmj")) {
            Maps.export(rig.bench.document().file(), project.resolve(map));
            ImportPlan plan = Maps.plan(project.resolve(map), project.resolve("from-" + map));
            plan.write();
            assertHas(plan.scenes().get(0), info);
            assertThat(SceneFile.read(plan.scenes().get(0)).content().entities())
                    .anyMatch(entity -> entity.info().name().equals(odd + odd));
        }

        String spelled = TextScanner.format(odd);
        Path take = project.resolve("take" + Recording.ENDING);
        rig.run("play; step");
        rig.edit(gesture -> gesture.write(rig.node("ground"), Components.INFO, EntityInfo.named("Ground")));
        rig.edit(gesture -> gesture.write(rig.node("ground"), Components.INFO, info.withName("Ground")));
        rig.run("set " + spelled + ".transform.x 7; step; goal " + spelled + ".transform.x == 7; record \"" + take
                + "\"");
        assertThat(Replay.of(RecordingFile.read(take), rig.bench.scripts().latest(), () -> 0)
                        .faults(false))
                .isEmpty();

        // Single quotes have no escapes, so the name's line ends reach the report as they are.
        String missed = "Ground.name == '" + odd.replace("'", "") + "'";
        rig.play().goals().add(new Goal(2, missed));
        rig.run("record \"" + take + "\"");
        Element failure = failureInReport(take);
        assertThat(failure.getAttribute("message")).isEqualTo("goal missed: by frame 2, " + missed);
        assertThat(failure.getTextContent()).startsWith(failure.getAttribute("message") + "\n");
    }

    private Element failureInReport(Path recording) throws Exception {
        Path report = project.resolve("report.xml");
        PrintWriter unread = new PrintWriter(Writer.nullWriter());
        assertThat(Cli.run(
                        new Headless(), unread, unread, "replay", "--junit", report.toString(), recording.toString()))
                .isEqualTo(Exit.FAILED);
        return (Element) DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(report.toFile())
                .getElementsByTagName("failure")
                .item(0);
    }

    private static void assertHas(Path scene, EntityInfo info) {
        EntityData sign = SceneFile.read(scene).content().entities().stream()
                .filter(entity -> entity.has(Components.TEXT))
                .findFirst()
                .orElseThrow();
        assertThat(sign.info().name()).isEqualTo(info.name());
        assertThat(sign.info().tags()).isEqualTo(info.tags());
        assertThat(sign.info().properties().get(info.name())).isEqualTo(Value.of(info.name()));
        assertThat(sign.getOrInitial(Components.TEXT).text()).isEqualTo(info.name());
    }
}
