package dev.fermata.runtime.prefab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a change of a prefab's file does to a scene. */
class PrefabChangesTest {
    private static final String FILE = "Cart.prefab.json";
    private static final String CART = Rig.entity("Cart", "");
    private static final String BED = Rig.entity("Bed", "'parent': 'cart', 'transform': {'x': 10, 'rotation': 90}");
    private static final String SEAT =
            Rig.entity("Seat", "'parent': 'bed', 'transform': {'x': 3, 'scaleX': 2, 'scaleY': 2}");
    private static final String LAMP = Rig.entity("Lamp", "'parent': 'cart'");

    @TempDir
    Path project;

    @Test
    void aChildOfARemovedMemberStaysWhereItWasInAnOpenAndInAClosedScene() {
        Rig open = withPassenger();
        Vec2 place = open.worldPosition("passenger");
        writePrefab(Rig.entity("Cart", "'transform': {'rotation': 30}"), LAMP);
        open.bench.openProject().refresh();
        Rig reopened = new Rig(open.bench.document().file());
        for (Rig rig : List.of(open, reopened)) {
            rig.run("expect not exists(Bed) and not exists(Seat) and exists(Cart/Passenger/Hat)");
            rig.run("expect Passenger.world.rotation ~ 90 and Passenger.transform.scaleX ~ 2");
            assertThat(rig.worldPosition("passenger").minus(place).length()).isCloseTo(0, within(1e-6));
        }
        String said =
                "test.scene.json: warning: Cart.prefab.json no longer has Seat, so its child Passenger is now under Cart";
        assertThat(open.said(Message.Level.WARNING)).containsExactly(said);
        assertThat(reopened.bench.sceneProblems()).map(reopened::show).containsExactly(said);
        assertThat(reopened.run("save").bench.sceneProblems()).isEmpty();
    }

    @Test
    void applyingKeepsOtherInstancesChildrenAndUndoPutsThemBack() {
        Rig rig = withPassenger();
        rig.edit(gesture -> rig.bench.prefabEdits().place(gesture, FILE, Vec2.ZERO, rig.node("")));
        rig.run("set \"Cart 2\".name Other; destroy Other/Bed/Seat");
        String before = rig.text();
        rig.edit(gesture -> rig.bench.prefabEdits().apply(gesture, named(rig, "Other")));
        rig.run("expect exists(Cart/Bed/Passenger); undo");
        assertThat(rig.text()).isEqualTo(before);
    }

    @Test
    void aMemberThatWasMovedUnderARemovedOneStays() {
        Rig rig = withPassenger();
        rig.edit(gesture ->
                rig.bench.entityEdits().reparent(gesture, List.of(named(rig, "Lamp")), named(rig, "Seat"), null));
        writePrefab(CART, BED, LAMP);
        rig.bench.openProject().refresh();
        rig.run("expect exists(Bed/Lamp) and Lamp.world.x ~ 100");
    }

    @Test
    void anInstanceThatHasRemovedItsTilesIgnoresThePrefabsNewCells() {
        Rig rig = withPassenger();
        UnaryOperator<String> lamp = row -> Rig.entity(
                "Lamp", "'parent': 'cart', 'tiles': {'tilesets': ['a.tileset.json'], 'rows': {'0,0': '" + row + "'}}");
        writePrefab(CART, BED, SEAT, lamp.apply("0"));
        rig.bench.openProject().refresh();
        rig.edit(gesture -> gesture.write(new Address.OfPart(named(rig, "Lamp").id(), Components.TILES), null));

        writePrefab(CART, BED, SEAT, lamp.apply("0 1"), Rig.entity("Horn", "'parent': 'cart'"));
        rig.bench.openProject().refresh();

        assertThat(named(rig, "Lamp").has(Components.TILES)).isFalse();
        rig.run("expect exists(Cart/Horn)");
    }

    @Test
    void aNewMemberHasTheSameIdAtEachOpeningAndAnotherInEachInstance() {
        Rig rig = withPassenger();
        rig.edit(gesture -> rig.bench.prefabEdits().place(gesture, FILE, Vec2.ZERO, rig.node("")));
        rig.run("save");
        writePrefab(CART, BED, SEAT, LAMP, Rig.entity("Horn", "'parent': 'cart'"));
        rig.bench.openProject().refresh();
        assertThat(rig.bench.editable().world().named("Horn")).hasSize(2);
        assertThat(Workbench.open(rig.bench.document().file()).document().text())
                .isEqualTo(rig.text());
    }

    @Test
    void aPrefabIsSavedOnlyWithOneTopEntity() {
        writePrefab(CART, LAMP);
        Rig rig = new Rig(project.resolve(FILE));
        String before = TextFile.read(project.resolve(FILE));
        rig.edit(gesture -> rig.bench.entityEdits().duplicate(gesture, List.of(rig.node("cart"))));
        assertThatThrownBy(rig.bench.document()::save)
                .hasMessageContaining("exactly one entity without a parent, and this has 2");
        assertThatThrownBy(() -> rig.run("undo; destroy Cart; save")).hasMessageContaining("this has 0");
        assertThat(project.resolve(FILE)).hasContent(before);
        assertThat(rig.bench.document().isUnsaved()).isTrue();
        assertThat(rig.run("undo; destroy Lamp; save").bench.document().isUnsaved())
                .isFalse();
    }

    private Rig withPassenger() {
        writePrefab(CART, BED, SEAT, LAMP);
        Rig rig = Rig.of(
                project,
                Rig.entity("Passenger", "'transform': {'x': 115, 'y': 7, 'rotation': 90, 'scaleX': 2, 'scaleY': 2}"),
                Rig.entity("Hat", "'parent': 'passenger'"));
        rig.edit(gesture -> rig.bench.prefabEdits().place(gesture, FILE, new Vec2(100, 0), rig.node("")));
        rig.edit(gesture ->
                rig.bench.entityEdits().reparent(gesture, List.of(rig.node("passenger")), named(rig, "Seat"), null));
        return rig.run("save");
    }

    private static EntityNode named(Rig rig, String name) {
        return EntityName.of(name).require(rig.bench.editable().world());
    }

    private void writePrefab(String... members) {
        SafeFile.write(
                project.resolve(FILE),
                ("{'format': 1, 'entities': [" + String.join(",", members) + "]}").replace('\'', '"'));
    }
}
