package dev.fermata.runtime.edit;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Makes seeded edits of every kind in the world that is showing. */
public final class RandomEdits {
    private static final List<String> NAMES = List.of("A", "Crate 2", "é \"q\" <&>\n\\", "", "🎮");

    private final Workbench bench;
    private final RandomGenerator random;

    public RandomEdits(Workbench bench, long seed) {
        this.bench = bench;
        random = new SplittableRandom(seed);
    }

    public void next() {
        EditableWorld stage = bench.editable();
        EntityEdits entities = bench.entityEdits();
        List<EntityNode> all = stage.world().root().subtree();
        EntityNode parent = pick(all);
        List<EntityNode> some = all.stream()
                .skip(1)
                .filter(node -> random.nextInt(all.size()) < 2)
                .toList();
        stage.edits().perform("Random", gesture -> {
            switch (some.isEmpty() ? 0 : random.nextInt(all.size() > 60 ? 3 : 0, 9)) {
                case 0 -> entities.insert(gesture, List.of(EntityData.named("new", pick(NAMES))), parent);
                case 1 -> entities.duplicate(gesture, some);
                case 2 ->
                    entities.paste(
                            gesture,
                            SceneFile.parse(SceneWriter.write(entities.copy(some)))
                                    .content(),
                            parent);
                case 3 -> entities.delete(gesture, some.subList(0, 1));
                case 4 -> {
                    if (!parent.selfOrAncestor(some::contains)) {
                        entities.reparent(
                                gesture, some, parent, parent.children().isEmpty() ? null : pick(parent.children()));
                    }
                }
                case 5 -> transform(new TransformEdit(stage, gesture, some));
                case 6 ->
                    toggle(gesture, some.get(0), pick(List.of(Components.SHAPE, Components.SPRITE, Components.TEXT)));
                case 7 -> script(gesture, some.get(0));
                default ->
                    gesture.write(
                            new Address.OfField(some.get(0).id(), Components.INFO, "properties"),
                            Fields.of(pick(NAMES), new Value.Ref(parent.id())));
            }
        });
    }

    private void transform(TransformEdit edit) {
        switch (random.nextInt(3)) {
            case 0 -> edit.move(new Vec2(random.nextDouble(-50, 50), random.nextDouble(-50, 50)));
            case 1 -> edit.rotate(Vec2.ZERO, random.nextDouble(-400, 400));
            default -> edit.scale(Vec2.ZERO, random.nextDouble(0.5, 2), -1);
        }
    }

    private static void toggle(Gesture gesture, EntityNode entity, ComponentType<?> type) {
        gesture.write(new Address.OfPart(entity.id(), type), entity.has(type) ? null : type.defaults());
    }

    private void script(Gesture gesture, EntityNode entity) {
        List<ScriptEntry> entries = entity.scripts().entries();
        if (entries.isEmpty() || random.nextInt(3) == 0) {
            ScriptEntry entry = entity.scripts().newEntry("Spinner");
            gesture.write(new Address.OfPart(entity.id(), entry.key()), Address.OfPart.valueOf(entry, entries.size()));
        } else if (random.nextBoolean()) {
            gesture.write(new Address.OfPart(entity.id(), pick(entries).key()), null);
        } else {
            gesture.write(
                    new Address.OfPart(entity.id(), pick(entries).key()).field("speed"), Value.of(random.nextDouble()));
        }
    }

    private <T> T pick(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
