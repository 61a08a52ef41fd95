package dev.fermata.runtime.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Transform;
import dev.fermata.runtime.value.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorldTest {
    private final World world = new World(Snapshot.EMPTY);

    @Test
    void theJournalHasEachChangeWithItsOldValueAndItsWriter() {
        EntityNode node = add("a", "", 0);
        List<String> heard = new ArrayList<>();
        world.journal()
                .follow(
                        (changed, type, before, after, writer) ->
                                heard.add(writer.name() + " renames " + ((EntityInfo) before).name()),
                        move -> {
                            while (move.next()) {
                                heard.add(move.writer().name() + " moves "
                                        + move.node().id() + " in fields " + move.fields()
                                        + " from " + Double.longBitsToDouble(move.before(0)) + " to "
                                        + Double.longBitsToDouble(move.after(0)));
                            }
                        });

        world.writeAs(new Writer("Mover"));
        world.set(node, Components.TRANSFORM, Transform.at(1, 2));
        world.set(node, Components.INFO, EntityInfo.named("b"));
        world.writeAs(new Writer("Turner"));
        world.setTransform(node, 1, 2, 90, 1, 1);
        world.setTransform(node, 1, 2, 90, 1, 1);
        world.journal().flush();
        world.journal().flush();

        assertThat(heard)
                .containsExactly(
                        "Mover moves a in fields 3 from 0.0 to 1.0",
                        "Mover renames a",
                        "Turner moves a in fields 4 from 0.0 to 90.0");
        assertThat(node.transform()).isEqualTo(Transform.at(1, 2).withRotation(90));
    }

    @Test
    void entitiesGoByAgeAndChildrenByOrderWhateverHappenedToThem() {
        add("c", "", 2);
        EntityData b = add("b", "", 1).data();
        EntityNode a = add("a", "", 0);
        world.destroy(world.find("b"));
        world.write(b);
        world.set(a, Components.TREE_POSITION, a.treePosition().under("", 9));
        assertThat(world.entities()).map(EntityNode::id).containsExactly("a", "b", "c");
        assertThat(world.root().children()).map(EntityNode::id).containsExactly("b", "c", "a");
    }

    @Test
    void anEntityCannotGoUnderItsOwnDescendant() {
        EntityNode a = add("a", "", 0);
        add("b", "a", 1);
        assertThatThrownBy(() ->
                        world.set(a, Components.TREE_POSITION, a.treePosition().under("b", 0)))
                .hasMessageContaining("inside itself");
        assertThat(a.parent()).isSameAs(world.root());
    }

    @Test
    void restoringASnapshotUndoesSwappedParentsBirthsAndDeaths() {
        EntityNode a = add("a", "", 0);
        EntityNode b = add("b", "a", 1);
        add("c", "b", 2);
        Snapshot before = world.snapshot();
        world.destroy(world.find("c"));
        add("d", "", 3);
        world.set(b, Components.TREE_POSITION, b.treePosition().under("d", 0));
        world.set(a, Components.TREE_POSITION, a.treePosition().under("b", 0));
        world.restore(before);
        assertThat(world.snapshot()).isEqualTo(before);
    }

    @Test
    void theIndexesAgreeWithASearchAfterAnyChange() {
        RandomGenerator random = new SplittableRandom(1);
        Snapshot earlier = world.snapshot();
        for (int step = 0; step < 3000; step++) {
            String id = "e" + random.nextInt(20);
            EntityNode node = world.find(id);
            String word = "w" + random.nextInt(3);
            switch (node == null ? -1 : random.nextInt(9)) {
                case -1 -> add(id, world.find("e0") == null ? "" : "e0", random.nextInt(30));
                case 0 -> world.destroy(node);
                case 1 -> world.set(node, Components.INFO, node.info().withName(word));
                case 2 -> world.set(node, Components.INFO, node.info().withVisible(random.nextBoolean()));
                case 3 ->
                    world.set(
                            node,
                            Components.INFO,
                            new EntityInfo("", PauseMode.INHERIT, true, false, List.of(word, "w0"), Fields.EMPTY));
                case 4 -> world.put(node, Components.INFO, null);
                case 5 -> world.put(node, Components.SCRIPTS, random.nextBoolean() ? Scripts.NONE : null);
                case 6 ->
                    world.set(
                            node,
                            Components.TREE_POSITION,
                            new TreePosition("", random.nextInt(30), random.nextInt(30)));
                case 7 -> earlier = world.snapshot();
                default -> world.restore(earlier);
            }
            List<EntityNode> all = IntStream.range(0, 20)
                    .mapToObj(i -> world.find("e" + i))
                    .filter(Objects::nonNull)
                    .sorted(EntityNode.BY_AGE)
                    .toList();
            assertThat(world.entities()).isEqualTo(all);
            assertThat(world.named(word))
                    .isEqualTo(where(all, each -> each.info().name().equals(word)));
            assertThat(world.oldestNamed(word))
                    .isEqualTo(world.named(word).stream().findFirst());
            assertThat(world.tagged(word))
                    .isEqualTo(where(all, each -> each.info().tags().contains(word)));
            assertThat(world.with(Components.SCRIPTS)).isEqualTo(where(all, each -> each.has(Components.SCRIPTS)));
            assertThat(world.visible())
                    .hasSameElementsAs(where(
                            all,
                            each -> !each.selfOrAncestor(above -> !above.info().visible())));
            assertThat(world.root().children())
                    .isSortedAccordingTo(EntityNode.BY_ORDER)
                    .hasSameElementsAs(where(all, each -> each.parent() == world.root()));
        }
    }

    @Test
    void aChangeOfOneEntityLeavesTheListsThatItIsNotInAlone() {
        EntityNode a = add("a", "", 0);
        EntityNode b = add("b", "", 1);
        List<EntityNode> named = world.named("a");
        List<EntityNode> visible = world.visible();
        world.set(b, Components.INFO, b.info().withName("c"));
        assertThat(world.visible()).isSameAs(visible);
        world.destroy(b);
        add("d", "", 2);
        world.set(a, Components.TREE_POSITION, a.treePosition().under("d", 0));
        assertThat(world.named("a")).isSameAs(named);
    }

    private static List<EntityNode> where(List<EntityNode> nodes, Predicate<EntityNode> test) {
        return nodes.stream().filter(test).toList();
    }

    private EntityNode add(String id, String parent, int age) {
        return world.write(EntityData.named(id, id).with(Components.TREE_POSITION, new TreePosition(parent, age, age)));
    }
}
