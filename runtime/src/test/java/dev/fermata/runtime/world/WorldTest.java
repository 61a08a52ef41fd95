package dev.fermata.runtime.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Transform;
import java.util.ArrayList;
import java.util.List;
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
                        move -> heard.add(
                                move.writer().name() + " moves " + move.node().id() + " in fields " + move.fields()
                                        + " from " + Double.longBitsToDouble(move.before(0)) + " to "
                                        + Double.longBitsToDouble(move.after(0))));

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

    private EntityNode add(String id, String parent, int age) {
        return world.write(EntityData.named(id, id).with(Components.TREE_POSITION, new TreePosition(parent, age, age)));
    }
}
