package dev.fermata.runtime.engine;

import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.World;

/** Whether the game has ended itself. In the frames after that, no system runs. */
public record Quit(boolean done) {
    public static final ComponentType<Quit> TYPE = ComponentType.state("quit", Quit.class, new Quit(false));

    /** Why the editor pauses. */
    public static final String REASON = "the game has quit";

    /** The frame that is running still goes to its end. */
    public static void request(World world) {
        world.setGlobal(TYPE, new Quit(true));
    }

    public static boolean isDone(World world) {
        return world.global(TYPE).done();
    }
}
