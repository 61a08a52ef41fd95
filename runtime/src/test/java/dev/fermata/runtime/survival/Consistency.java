package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.ComponentRegistry;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.function.Predicate;

/** What holds for every world, whatever has been done to it. */
final class Consistency {
    private Consistency() {}

    /** The tree, the lists and the world transforms agree with the entities' own components. */
    static void check(EditableWorld stage) {
        World world = stage.world();
        List<EntityNode> tree = world.root().subtree();
        List<EntityNode> byAge = tree.stream().skip(1).sorted(EntityNode.BY_AGE).toList();
        assertThat(world.size()).isEqualTo(byAge.size());
        assertThat(world.entities()).isEqualTo(byAge);
        for (ComponentType<?> type : ComponentRegistry.editable()) {
            assertThat(world.with(type))
                    .isEqualTo(byAge.stream().filter(node -> node.has(type)).toList());
        }
        EditableWorld fresh = EditableWorld.of(world.snapshot());
        for (EntityNode node : byAge) {
            // Plain tests, since this runs for each entity after each of a million actions.
            if (world.find(node.id()) != node || world.find(node.treePosition().parent()) != node.parent()) {
                throw new AssertionError(node.data() + " is not where its place says");
            }
            if (!node.has(Components.INFO) || !node.has(Components.TRANSFORM)) {
                throw new AssertionError(node.data() + " lacks what every entity has");
            }
            if (differ(
                    stage.transforms().toWorld(node),
                    fresh.transforms().toWorld(fresh.world().find(node.id())))) {
                throw new AssertionError("the world transform of " + node + " is stale");
            }
        }
    }

    /** Each authored instance of a prefab that can be read has a base, which a later change of that prefab is compared with. */
    static void checkBases(Document document, Predicate<String> files) {
        World world = document.editable().world();
        for (EntityNode node : world.with(Components.PREFAB)) {
            String file = node.getOrInitial(Components.PREFAB).file();
            if (files.test(file) && world.global(Components.BASES).byFile().get(file) == null) {
                assertThatThrownBy(() -> document.prefabs().read(file), "%s has no base of %s", node, file)
                        .isInstanceOf(BadInput.class);
            }
        }
    }

    /** The checksum that is kept up change by change is that of the world as it stands. */
    static void checkChecksum(Play play) {
        History fresh = new History(new World(play.editable().world().snapshot()), 0);
        assertThat(play.history().checksum()).as("the running checksum").isEqualTo(fresh.checksum());
    }

    /** The text reads back as this very scene, and is written again byte for byte. */
    static void checkLoadsEqual(Snapshot scene, String text) {
        Snapshot loaded = SceneFile.parse(text).content();
        assertThat(SceneWriter.write(loaded)).isEqualTo(text);
        assertThat(stored(loaded)).isEqualTo(stored(scene));
    }

    /** By where they send a point, since 0 and -0 are the same place. */
    private static boolean differ(Matrix one, Matrix other) {
        Vec2 point = new Vec2(3, 7);
        return one.apply(point).minus(other.apply(point)).length() > 0;
    }

    /** A file has the order of siblings, but not the numbers that stand for it. */
    private static List<EntityData> stored(Snapshot scene) {
        return scene.withCreationOrderReset().entities().stream()
                .map(entity -> entity.with(
                        Components.TREE_POSITION,
                        entity.treePosition().under(entity.treePosition().parent(), 0)))
                .map(entity -> entity.with(Components.SCRIPTS, null).with(Components.UNKNOWN, null))
                .toList();
    }
}
