package dev.fermata.api;

import dev.fermata.api.host.ScriptHost;
import org.jspecify.annotations.Nullable;

/**
 * Behaviour for an entity. Put a subclass in the project's {@code scripts} folder and add it in the inspector.
 *
 * <pre>{@code
 * public class Spinner extends Script {
 *     public double speed = 180;
 *
 *     public void update(FrameInfo frame) {
 *         entity().rotateBy(speed * frame.deltaTime());
 *     }
 * }
 * }</pre>
 *
 * <p>Public fields are edited in the inspector and saved in the scene. All that a script can reach is rewound when
 * the user steps back: private and static fields, objects, collections, lambdas and waiting routines. A {@code transient}
 * field is left out of that.
 */
public abstract class Script {
    // The runtime sets this by reflection, which keeps a setter out of every script's view.
    @SuppressWarnings("FieldCanBeFinal")
    private @Nullable ScriptHost host = null;

    /** Most scripts need their entity in every frame, and going through the host would cost a cache miss. */
    @SuppressWarnings("FieldCanBeFinal")
    private @Nullable Entity entity = null;

    protected Script() {}

    /** Runs once, in the script's first frame, before any script's {@link #update}. */
    public void start() {}

    /** Runs once in every frame in which the script isn't paused. */
    public void update(FrameInfo frame) {}

    /** Runs once when the game's own pause switches this script off. The editor's pause calls no hook. */
    public void onPause() {}

    /** Runs once when the game's own pause has ended and this script is back on. */
    public void onResume() {}

    /** Runs after a physics step in which this entity's collider has begun to touch another, a sensor too. */
    public void onContactBegin(Hit hit) {}

    /** Runs after a physics step in which the two have parted. The other may no longer exist. */
    public void onContactEnd(Entity other) {}

    /** The entity that this script is on. */
    public final Entity entity() {
        return entity != null ? entity : host().entity();
    }

    /** Time, randomness, physics, sound, and the other entities. */
    public final Game game() {
        return host().game();
    }

    /** What the player does in this frame. */
    public final Input input() {
        return host().input();
    }

    private ScriptHost host() {
        if (host == null) {
            throw new IllegalStateException("the game isn't there yet in a constructor or initialiser; use start()");
        }
        return host;
    }
}
