package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.Rig;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Schema;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.Snapshot;
import java.util.List;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;

/** A group of the monkey's actions, with the choices that all groups make. */
abstract class MonkeyActions {
    record Field(String path, FieldType type) {}

    static final String SHOT = "prefabs/Shot.prefab.json";

    final Monkey monkey;
    final Rig rig;
    final Workbench bench;
    final RandomGenerator random;

    MonkeyActions(Monkey monkey) {
        this.monkey = monkey;
        rig = monkey.rig;
        bench = rig.bench;
        random = monkey.random;
    }

    abstract void addAll();

    /** An action is chosen as often as its weight says. */
    void add(int weight, String name, Runnable work) {
        monkey.add(weight, name, work);
    }

    void note(String line) {
        monkey.note(line);
    }

    /** A refused edit changes nothing. */
    void edit(Consumer<Gesture> work) {
        Snapshot before = bench.editable().world().snapshot();
        try {
            rig.edit(work);
        } catch (BadInput refused) {
            assertThat(before.changesTo(bench.editable().world().snapshot()))
                    .as("what a refused edit changed")
                    .isEmpty();
            throw refused;
        }
    }

    void command(String line) {
        note("  " + line);
        rig.run(line);
    }

    Field field() {
        EntityNode entity = entity();
        Schema schema = bench.schema();
        String part = pick(schema.parts(entity).stream()
                .filter(each -> !schema.slots(entity, each).isEmpty())
                .toList());
        FieldType type = pick(schema.slots(entity, part)).type();
        String suffix = new Address.OfPart(entity.id(), part).field(type.name()).suffix();
        return new Field("@" + quoted(entity.id()) + suffix, type);
    }

    static String quoted(String text) {
        return JsonWriter.line(Value.of(text.replace('\\', '/')));
    }

    EntityNode entity() {
        return entity(Components.TREE_POSITION);
    }

    EntityNode entity(ComponentType<?> with) {
        List<EntityNode> all = bench.editable().world().with(with);
        if (all.isEmpty()) {
            throw new BadInput("there is no entity with a " + with.key());
        }
        return pick(all);
    }

    Vec2 point() {
        return new Vec2(random.nextInt(-100, 100), random.nextInt(-100, 100));
    }

    <T> T pick(List<T> list) {
        return list.get(random.nextInt(list.size()));
    }
}
