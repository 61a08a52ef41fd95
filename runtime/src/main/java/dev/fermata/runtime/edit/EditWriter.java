package dev.fermata.runtime.edit;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptState;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes values into a world as hand edits, and reports the changes that result. */
record EditWriter(World world) {
    /** Each descendant of a removed entity is reported as its own change, deepest first, so that undo restores it. */
    void write(Address address, @Nullable Value value, Consumer<Change> changed) {
        EditValidator.check(address, value);
        world.writeAs(Writer.HAND);
        EntityNode node = world.find(address.entity());
        if (address instanceof Address.OfEntity && node != null && value == null) {
            List<EntityNode> removed = node.subtree();
            for (int i = removed.size() - 1; i >= 0; i--) {
                changed.accept(new Change(
                        new Address.OfEntity(removed.get(i).id()),
                        removed.get(i).data().toValue(),
                        null));
            }
            world.destroy(node);
            return;
        }
        Value before = address.read(world);
        if (Objects.equals(before, value) && (node != null || address instanceof Address.OfEntity)) {
            return;
        }
        address.write(world, value);
        world.scriptState().ifPresent(ScriptState::afterEdit);
        changed.accept(new Change(address, before, address.read(world)));
    }

    /** Like {@link #write}, but returns the reason instead of throwing if the value can't be written. */
    Optional<String> tryWrite(Address address, @Nullable Value value, Consumer<Change> changed) {
        try {
            write(address, value, changed);
            return Optional.empty();
        } catch (BadValue invalid) {
            return Optional.of(invalid.explain(address.describe(world)));
        }
    }
}
