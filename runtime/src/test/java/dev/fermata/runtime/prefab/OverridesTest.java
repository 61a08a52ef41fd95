package dev.fermata.runtime.prefab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.edit.RandomEdits;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OverridesTest {
    @TempDir
    Path project;

    private Train train;
    private Rig rig;

    @BeforeEach
    void makeTrain() {
        train = new Train(project);
        rig = train.rig;
    }

    @Test
    void eachKindIsListedAndIsRevertedAlone() {
        String before = rig.text();
        overrideInEveryWay();
        assertThat(listed())
                .containsExactly(
                        "VALUE Red shape.width",
                        "ORDER Red ",
                        "REPARENTED Hub ",
                        "VALUE Front shape",
                        "ADDED Bell ",
                        "DELETED Hub ");
        for (int left = 5; left >= 0; left--) {
            rig.edit(gesture -> train.prefabs().revert(gesture, overrides().get(0)));
            assertThat(listed()).hasSize(left);
        }
        assertThat(rig.ask("get Red/Back.properties.hub"))
                .isEqualTo("@" + train.named("Red/Back/Hub").id());
        assertThat(rig.text()).hasSameSizeAs(before);
    }

    @Test
    void eachKindIsAppliedAloneAndUndone() {
        train.place(Train.RED, "Other", rig.node(""));
        overrideInEveryWay();
        List<String> before = train.texts();
        for (int left = 5; left >= 0; left--) {
            rig.edit(gesture -> train.prefabs().apply(gesture, overrides().get(0), Train.RED));
            assertThat(listed()).hasSize(left);
        }
        rig.run(
                "expect Other.shape.width == 1 and exists(Other/Front/Bell) and exists(Other/Back/Hub) and not exists(Other/Front/Hub)");
        assertThat(train.named("Other").children()).map(EntityNode::label).containsExactly("Back", "Front");
        assertThat(train.text(Train.CART)).isEqualTo(before.get(2));
        rig.run("undo; ".repeat(6));
        assertThat(train.texts()).isEqualTo(before);
    }

    @Test
    void anOverrideGoesToAnyPrefabThatItsMemberComesFrom() {
        rig.run("set Red/Front.shape.radius 5; set Red/Front.transform.x 9");
        assertThat(overrides())
                .map(train.prefabs()::targets)
                .containsExactly(List.of(Train.RED, Train.CART), List.of(Train.RED, Train.CART, Train.WHEEL));
        List<String> before = train.texts();

        rig.edit(gesture -> train.prefabs().apply(gesture, overrides().get(1), Train.WHEEL));

        rig.run("expect @wheel.shape.radius == 5 and Cart/Front.shape.radius == 5 and Cart/Back.shape.radius == 20");
        assertThat(listed()).containsExactly("VALUE Front transform.x");
        rig.run("undo");
        assertThat(train.texts()).isEqualTo(before);
        rig.run("redo");
        train.change(Train.WHEEL, wheel -> wheel.run("set Wheel.shape.radius 6"));
        rig.run("expect Red/Front.shape.radius == 6");
    }

    @Test
    void additionsAndDeletionsGoToAnInnerPrefabToo() {
        train.add("Bell", "Red/Front");
        rig.run("destroy Red/Back/Hub");
        rig.edit(gesture -> train.prefabs().apply(gesture, overrides().get(0), Train.WHEEL));
        rig.edit(gesture -> train.prefabs().apply(gesture, overrides().get(0), Train.WHEEL));
        assertThat(rig.bench.editable().world().named("Bell")).hasSize(5);
        assertThat(rig.bench.editable().world().named("Hub")).isEmpty();
        assertThat(listed()).isEmpty();
    }

    @Test
    void anAddedInstanceThatIsAppliedIsNested() {
        train.place(Train.WHEEL, "Spare", train.named("Cart"));
        rig.edit(gesture -> train.prefabs().apply(gesture, train.named("Cart")));
        train.change(Train.WHEEL, wheel -> wheel.run("set Hub.transform.x 2"));
        rig.run("expect Cart/Spare/Hub.transform.x == 2 and Red/Spare/Hub.transform.x == 2");
    }

    @Test
    void aMemberThatLeftTheInstanceIsTakenOutOfThePrefabAndStaysInTheScene() {
        move("Red/Back", rig.node(""));
        assertThat(listed()).containsExactly("MOVED_OUT Back ");
        rig.edit(gesture -> train.prefabs().apply(gesture, train.named("Red")));
        assertThat(rig.bench.prefabs().read(Train.RED).members()).hasSize(3);
        assertThat(rig.node("").children()).map(EntityNode::label).contains("Back");
    }

    @Test
    void inAPauseOnlyHandEditsAreListedAndAnApplyOutlastsStop() {
        Rig.script(project, "Wreck", """
                public void update(FrameInfo frame) {
                    Entity red = game().find("Red").orElseThrow();
                    red.rotateBy(1);
                    red.children().get(0).children().forEach(Entity::destroy);
                }
                """);
        SafeFile.write(
                rig.bench.document().file(),
                rig.text()
                        .replace(
                                "\"entities\": [",
                                "\"entities\": [{\"id\": \"w\", \"scripts\": [{\"class\": \"Wreck\"}]},"));
        Rig game = new Rig(rig.bench.document().file());
        List<String> before = train.texts();
        game.run("play; step 3; expect not exists(Red/Front/Hub); set Red/Back/Hub.transform.y 4");
        PrefabEdits prefabs = game.bench.prefabEdits();
        List<PrefabOverride> overrides =
                prefabs.overrides(game.node(train.named("Red").id()));
        assertThat(overrides).map(PrefabOverride::what).containsExactly("transform.y");

        game.edit(gesture -> prefabs.apply(gesture, overrides.get(0), Train.WHEEL));

        game.run("expect Cart/Front/Hub.transform.y == 4; back; expect Cart/Front/Hub.transform.y == 0");
        game.run("step; stop; expect Red/Front/Hub.transform.y == 4 and Red.transform.rotation == 0");
        assertThat(game.bench.playMode().pendingEdits().all()).isEmpty();
        game.run("undo; expect Cart/Front/Hub.transform.y == 0");
        assertThat(train.texts()).isEqualTo(before);
    }

    @Test
    void additionsThatAreAppliedInAPauseAreThereOnceAfterStop() {
        train.add("Bell", "Red/Front");
        Rig game = new Rig(rig.run("save").bench.document().file()).run("play; step");
        EntityNode front = game.node(train.named("Red/Front").id());
        game.edit(gesture -> game.bench.entityEdits().insert(gesture, List.of(EntityData.named("new", "Horn")), front));
        PrefabEdits prefabs = game.bench.prefabEdits();
        prefabs.overrides(front).forEach(added -> game.edit(gesture -> prefabs.apply(gesture, added, Train.WHEEL)));

        game.run("stop");

        assertThat(game.bench.playMode().pendingEdits().all()).isEmpty();
        assertThat(game.node(front.id()).children()).map(EntityNode::label).containsExactly("Hub", "Bell", "Horn");
        assertThat(game.bench.editable().world().named("Horn")).hasSize(5);
    }

    @Test
    void aVariantThatIsMadeInAPauseIsKeptWithOneRowForEachEntity() {
        Rig game = new Rig(rig.bench.document().file()).run("play; step");
        game.edit(
                gesture -> game.bench.prefabEdits().makeVariant(gesture, game.node("wheel"), "Big.prefab.json", "Big"));
        assertThat(game.run("stop").bench.playMode().pendingEdits().all())
                .map(KeepableEdit::after)
                .containsExactly("Big.prefab.json", "Big.prefab.json");
        game.bench.playMode().pendingEdits().keep(edit -> true);
        train.change(Train.WHEEL, wheel -> wheel.run("set Hub.transform.x 2"));
        game.bench.openProject().refresh();
        assertThat(game.node("hub").getOrInitial(Components.PREFAB).file()).isEqualTo("Big.prefab.json");
        game.run("expect @hub.transform.x == 2");
    }

    /** {@code -Dfermata.seeds=N} tries more. */
    @Test
    void afterRandomEditsEveryOverrideCanBeSettled() {
        for (long seed = 0; seed < Integer.getInteger("fermata.seeds", 4); seed++) {
            RandomGenerator random = new SplittableRandom(seed);
            Optional<Edit> start = rig.bench.editable().edits().latest();
            List<String> before = train.texts();
            String top = train.named("Red").id();
            RandomEdits edits = new RandomEdits(rig.bench, seed);
            IntStream.range(0, 25).forEach(i -> edits.next());
            for (int steps = 0; steps < 20 && rig.bench.editable().world().find(top) != null; steps++) {
                List<PrefabOverride> left = train.prefabs().overrides(rig.node(top));
                if (left.isEmpty()) {
                    break;
                }
                settle(left.get(random.nextInt(left.size())), random);
            }
            while (!rig.bench.editable().edits().latest().equals(start)) {
                rig.run("undo");
            }
            assertThat(train.texts()).as("the files with seed %d", seed).isEqualTo(before);
        }
    }

    private void settle(PrefabOverride override, RandomGenerator random) {
        List<String> targets = train.prefabs().targets(override);
        int choice = random.nextInt(targets.size() + 1);
        try {
            rig.edit(
                    choice == targets.size()
                            ? gesture -> train.prefabs().revert(gesture, override)
                            : gesture -> train.prefabs().apply(gesture, override, targets.get(choice)));
            assertThat(train.prefabs().overrides(rig.node(override.instance().instance())))
                    .noneMatch(left -> left.matches(override) && !refersOutside(left));
        } catch (BadInput refused) {
            assertThat(refused).hasMessageMatching(".*(contain|inside) itself.*");
        }
    }

    /** Such an entity's id may also be a member's in the prefab, where it then means that member. */
    private boolean refersOutside(PrefabOverride override) {
        Set<String> inside = rig.node(override.instance().instance()).subtree().stream()
                .map(EntityNode::id)
                .collect(Collectors.toSet());
        return override.changes().stream()
                .map(Change::after)
                .anyMatch(value -> value != null && !value.equals(value.remap(id -> inside.contains(id) ? id : "")));
    }

    private void overrideInEveryWay() {
        train.add("Bell", "Red/Front");
        rig.run("set Red.shape.width 1; destroy Red/Back/Hub");
        rig.edit(gesture ->
                gesture.write(new Address.OfPart(train.named("Red/Front").id(), Components.SHAPE), null));
        move("Red/Front/Hub", train.named("Red/Back"));
        move("Red/Front", train.named("Red"));
    }

    private void move(String path, EntityNode parent) {
        rig.edit(gesture -> rig.bench.entityEdits().reparent(gesture, List.of(train.named(path)), parent, null));
    }

    private List<PrefabOverride> overrides() {
        return train.prefabs().overrides(train.named("Red"));
    }

    private List<String> listed() {
        return overrides().stream()
                .map(override -> override.kind() + " " + override.label() + " " + override.what())
                .toList();
    }
}
