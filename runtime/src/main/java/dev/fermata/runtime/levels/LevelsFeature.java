package dev.fermata.runtime.levels;

import dev.fermata.api.entity.Persistent;
import dev.fermata.api.level.Door;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EngineFeature;
import java.util.List;

/** What carries a game from one level to the next. */
public final class LevelsFeature implements EngineFeature {
    public static final ComponentType<Persistent> PERSISTENT =
            ComponentType.addable("persistent", Persistent.class, Persistent.create());

    public static final ComponentType<Door> DOOR = ComponentType.addable("door", Door.class, Door.to(""));

    /** A door opens only after the player has been outside it, so that arriving in one doesn't lead straight back. */
    public record DoorState(boolean playerOutside) {}

    public static final ComponentType<DoorState> DOOR_STATE =
            ComponentType.state("doorState", DoorState.class, new DoorState(false));

    @Override
    public List<ComponentType<?>> components() {
        return List.of(PERSISTENT, DOOR, DOOR_STATE);
    }
}
