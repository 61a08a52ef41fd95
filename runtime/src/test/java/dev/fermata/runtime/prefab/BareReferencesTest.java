package dev.fermata.runtime.prefab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.workbench.Playtest;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each copy of a turret must turn its own barrel, once for each way to spell the reference. */
class BareReferencesTest {
    private static final String FILE = "Turret.prefab.json";
    private static final String TURRET = Rig.entity("Turret", """
            'scripts': [{'class': 'Turret', 'fields': {
              'bare': 'barrel', 'marked': {'@entity': 'barrel'}, 'list': ['barrel'], 'array': ['barrel'],
              'values': {'a': 'barrel'}, 'keys': {'barrel': 1}, 'mount': {'part': 'barrel', 'label': 'barrel'},
              'script': 'barrel', 'keyed': {'entity': 'barrel', 'script': 'Part'}, 'id': 'barrel', 'text': 'barrel'}}]
            """);
    private static final String BARREL = Rig.entity("Barrel", "'parent': 'turret'", "Part");

    @TempDir
    Path project;

    @BeforeEach
    void writeProject() {
        Rig.script(project, "Part", "");
        Rig.script(project, "Turret", """
                public record Mount(Entity part, String label) {}
                public Entity bare, marked;
                public List<Entity> list;
                public Entity[] array;
                public Map<String, Entity> values;
                public Map<Entity, Integer> keys;
                public Mount mount;
                public Part script, keyed;
                @Hint(entity = true) public String id;
                public String text;
                public void start() {
                    List.of(bare, marked, list.get(0), array[0], values.get("a"), keys.keySet().iterator().next(),
                            mount.part(), script.entity(), keyed.entity()).forEach(each -> each.rotateBy(1));
                    if (id.equals(bare.id()) && text.equals("barrel") && mount.label().equals("barrel")) bare.rotateBy(1);
                }
                """);
        writePrefab(TURRET, BARREL);
    }

    @Test
    void spawned() {
        Rig.script(
                project,
                "Builder",
                "public void start() { for (int i = 0; i < 2; i++) game().spawn(\"" + FILE + "\", 0, 0); }");
        assertEachTurnsItsOwn(Rig.of(project, Rig.entity("Builder", "", "Builder")), 2);
    }

    @Test
    void placedAndReverted() {
        Rig rig = Rig.of(project);
        place(rig);
        EntityNode second = rig.node(place(rig));
        assertThat(rig.bench.prefabEdits().original(second)).contains(second.data());
        rig.edit(gesture -> rig.bench.prefabEdits().revert(gesture, second));
        assertEachTurnsItsOwn(rig, 2);
    }

    @Test
    void duplicatedAndPasted() {
        Rig rig = Rig.of(project, TURRET, BARREL);
        List<EntityData> clipboard = SceneFile.parse(rig.text()).content().entities();
        rig.edit(gesture -> rig.bench.entityEdits().duplicate(gesture, List.of(rig.node("turret"))));
        rig.edit(gesture -> rig.bench.entityEdits().insert(gesture, clipboard, rig.node("")));
        assertEachTurnsItsOwn(rig, 3);
    }

    @Test
    void addedToThePrefabLater() {
        writePrefab(Rig.entity("Turret", ""));
        Rig rig = Rig.of(project);
        place(rig);
        place(rig);
        rig.run("save");
        writePrefab(TURRET, BARREL);
        Rig reopened = new Rig(rig.bench.document().file());
        assertEachTurnsItsOwn(reopened, 2);
        Path recording = project.resolve("test.recording.json");
        reopened.run("record \"" + recording.toString().replace('\\', '/') + "\"");
        assertThat(reopened.said(Message.Level.WARNING)).isEmpty();
        Playtest.replay(recording);
    }

    @Test
    void placedBeforeTheScriptsWereCompiled() {
        Path scene = Rig.writeScene(project);
        Workbench early = Workbench.openWithoutScripts(scene);
        early.editable()
                .edits()
                .perform(
                        "Place",
                        gesture -> early.prefabEdits()
                                .place(
                                        gesture,
                                        FILE,
                                        Vec2.ZERO,
                                        early.editable().world().root()));
        early.document().save();
        assertEachTurnsItsOwn(new Rig(scene), 1);
    }

    private static String place(Rig rig) {
        List<String> tops = new ArrayList<>();
        rig.edit(gesture -> tops.add(rig.bench.prefabEdits().place(gesture, FILE, Vec2.ZERO, rig.node(""))));
        return tops.get(0);
    }

    private static void assertEachTurnsItsOwn(Rig rig, int turrets) {
        rig.run("play; step 3");
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
        assertThat(rig.bench.editable().world().named("Barrel"))
                .map(barrel -> barrel.transform().rotation())
                .hasSize(turrets)
                .containsOnly(10.0);
    }

    private void writePrefab(String... members) {
        SafeFile.write(
                project.resolve(FILE),
                ("{'format': 1, 'entities': [" + String.join(",", members) + "]}").replace('\'', '"'));
    }
}
