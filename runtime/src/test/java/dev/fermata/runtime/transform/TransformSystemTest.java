package dev.fermata.runtime.transform;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.Frame;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TreePosition;
import dev.fermata.runtime.world.World;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TransformSystemTest {
    private static final Frame ANY = new Frame(0, 0, 0, 0, 0, true);

    private final World world = new World(Snapshot.EMPTY);
    private final TransformSystem transforms = new TransformSystem(world);

    @Test
    void parentsScaleThenTurnThenMoveTheirChildren() {
        EntityNode parent =
                add("p", "", Transform.at(100, 100).withRotation(450).withScale(2, 3));
        EntityNode child = add("c", "p", Transform.at(10, 1).withRotation(10));
        assertThat(transforms.toWorld(child).origin()).isEqualTo(new Vec2(97, 120));
        assertThat(transforms.rotation(child)).isEqualTo(460);
        world.set(parent, Components.TRANSFORM, Transform.IDENTITY.withScale(-1, 1));
        assertThat(transforms.toWorld(child).origin()).as("never stale").isEqualTo(new Vec2(-10, 1));
        assertThat(transforms.rotation(child)).isEqualTo(-10);
    }

    @Test
    void aWorldThatIsNotDrawnComputesOnlyWhatIsRead() {
        EntityNode parent = add("p", "", Transform.IDENTITY);
        EntityNode child = add("c", "p", Transform.at(1, 0));
        add("other", "p", Transform.IDENTITY);
        for (int x = 1; x <= 3; x++) {
            world.setTransform(parent, x, 0, 0, 1, 1);
            transforms.update(ANY);
        }
        assertThat(transforms.computed()).isZero();
        assertThat(transforms.toWorld(child).x()).isEqualTo(4);
        assertThat(transforms.computed()).isEqualTo(2);
    }

    @Test
    void aNewEntityThatTakesADestroyedOnesNumberIsNeverStale() {
        EntityNode old = add("old", "", Transform.IDENTITY);
        int number = old.number();
        world.destroy(old);
        world.journal().flush();
        EntityNode young = add("young", "", Transform.IDENTITY);
        transforms.toWorld(young);
        transforms.toWorld(old);

        world.setTransform(young, 5, 0, 0, 1, 1);

        assertThat(young.number()).isEqualTo(number);
        assertThat(transforms.toWorld(young).x()).isEqualTo(5);
    }

    @Test
    void aDrawnWorldComputesOnlyDirtySubtrees() {
        transforms.setBlend(1);
        EntityNode parent = add("p", "", Transform.IDENTITY);
        add("c", "p", Transform.IDENTITY);
        IntStream.range(0, 100).forEach(i -> add("rest" + i, "", Transform.IDENTITY));
        transforms.update(ANY);
        long before = transforms.computed();
        world.set(parent, Components.TRANSFORM, Transform.at(1, 0));
        world.set(parent, Components.TRANSFORM, Transform.at(2, 0));
        transforms.update(ANY);
        transforms.update(ANY);
        assertThat(transforms.computed() - before).isEqualTo(2);
    }

    @Test
    void depthIsNoLimit() {
        IntStream.range(0, 50_000).forEach(i -> add("n" + i, i == 0 ? "" : "n" + (i - 1), Transform.at(1, 0)));
        assertThat(transforms.toWorld(world.find("n49999")).x()).isEqualTo(50_000);
        world.destroy(world.find("n0"));
        transforms.update(ANY);
        assertThat(world.size()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 30, 45, 100, 135, 200, 290, -20, -100, 725})
    void aRotationIsTheUsualOneAndCanBeReadBack(double degrees) {
        Transform transform = Transform.at(3, 4).withRotation(degrees).withScale(-2, 5);
        Matrix matrix = Matrix.of(transform);
        assertThat(matrix.xx()).isCloseTo(-2 * Math.cos(Math.toRadians(degrees)), within(1e-12));
        assertThat(matrix.xy()).isCloseTo(-2 * Math.sin(Math.toRadians(degrees)), within(1e-12));
        assertThat(matrix.toTransform(transform).rotation()).isCloseTo(degrees, within(1e-9));
        assertThat(matrix.toTransform(transform).scaleY()).isCloseTo(5, within(1e-9));
    }

    private EntityNode add(String id, String parent, Transform transform) {
        return world.write(EntityData.named(id, id)
                .with(Components.TREE_POSITION, new TreePosition(parent, world.size(), world.size()))
                .with(Components.TRANSFORM, transform));
    }

    @Test
    void threadsGiveTheVerySameTransforms() {
        RandomGenerator dice = new SplittableRandom(1);
        World world = new World(new Snapshot(
                Snapshot.EMPTY.root(),
                IntStream.range(0, 3000)
                        .mapToObj(i -> EntityData.named("e" + i, "")
                                .with(
                                        Components.TREE_POSITION,
                                        new TreePosition(i < 30 ? "" : "e" + dice.nextInt(i), i, i)))
                        .toList()));
        TransformSystem one = new TransformSystem(world, Integer.MAX_VALUE);
        TransformSystem many = new TransformSystem(world, 0);
        many.setBlend(1);
        for (int round = 0; round < 20; round++) {
            dice.ints(500, 0, 3000).forEach(i -> {
                EntityNode node = world.entities().get(i);
                world.set(
                        node,
                        Components.TRANSFORM,
                        Transform.at(dice.nextDouble(), 1).withRotation(dice.nextDouble(360)));
                many.toWorld(world.entities().get(i / 7));
            });
            many.afterFrame();
            assertThat(world.entities().stream().map(many::toWorld))
                    .containsExactlyElementsOf(
                            world.entities().stream().map(one::toWorld).toList());
        }
    }
}
