package dev.fermata.runtime.edit;

import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.World;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One change of a hand edit, which a retake, a ghost or a replay applies again at the end of its frame.
 *
 * @param scene as {@code LoadedScene} names it
 * @param value null removes what is there
 */
public record PlannedEdit(
        long frame, String scene, Address address, @Nullable Value value) {
    /** Applies the change, or returns the reason why it can't be applied. */
    public Optional<String> applyTo(World world) {
        return scene.equals(world.global(Components.LOADED).file())
                ? new EditWriter(world).tryWrite(address, value, change -> {})
                : Optional.of("its scene isn't running");
    }
}
