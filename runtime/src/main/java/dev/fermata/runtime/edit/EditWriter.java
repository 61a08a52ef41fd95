package dev.fermata.runtime.edit;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import dev.fermata.runtime.world.Writer;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Writes a value into a world as the user's hand, and tells what that really changed. */
record EditWriter(World world) {
    /** A removed entity's descendants are changes of their own, deepest first, so that undo brings them back. */
    void write(Address address, @Nullable Value value, Consumer<Change> changed) {
        EditValidator.check(address, value);
        world.writeAs(Writer.HAND);
        EntityNode node = world.find(address.entity());
        if (address instanceof Address.OfEntity && node != null && value == null) {
            List<EntityNode> doomed = node.subtree();
            for (int i = doomed.size() - 1; i >= 0; i--) {
                changed.accept(new Change(
                        new Address.OfEntity(doomed.get(i).id()),
                        doomed.get(i).data().toValue(),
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
        changed.accept(new Change(address, before, address.read(world)));
    }

    /** Like {@link #write}, but a value that has nowhere to go any more is passed over. Gives the reason if so. */
    Optional<String> tryWrite(Address address, @Nullable Value value, Consumer<Change> changed) {
        try {
            write(address, value, changed);
            return Optional.empty();
        } catch (BadValue gone) {
            return Optional.of(gone.explain(address.describe(world)));
        }
    }
}
