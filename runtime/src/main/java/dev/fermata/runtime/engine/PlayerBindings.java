package dev.fermata.runtime.engine;

import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The controls that the player has chosen for actions. They are texts in the game's storage, so they rewind, and are kept
 * between launches.
 */
public record PlayerBindings(World world) {
    /** The key that ends a wait for a control, and binds nothing. */
    private static final String CANCEL = "Esc";

    static final ComponentType<Waiting> WAITING = ComponentType.state("rebinding", Waiting.class, Waiting.NONE);

    private static final String KEY_PREFIX = "fermata.input.";
    private static final String SEPARATOR = ", ";

    /** An action that waits for the player's next control, with the controls that it has until then. */
    public record Waiting(boolean active, String action, List<String> controls) {
        static final Waiting NONE = new Waiting(false, "", List.of());

        public Waiting {
            controls = List.copyOf(controls);
        }
    }

    /** The player's controls for an action, or else the project's. */
    public List<String> of(String action, List<String> ofProject) {
        return world.global(StoredTexts.TYPE)
                .get(KEY_PREFIX + action)
                .map(text -> text.isEmpty() ? List.<String>of() : List.of(text.split(SEPARATOR, -1)))
                .orElse(ofProject);
    }

    public void set(String action, List<String> controls) {
        for (String control : controls) {
            if (control.isBlank() || control.contains(",")) {
                throw new IllegalArgumentException("\"" + control + "\" is not the name of one key or button");
            }
        }
        store(action, String.join(SEPARATOR, controls));
    }

    public void reset(String action) {
        store(action, null);
    }

    public boolean isWaiting() {
        return world.global(WAITING).active();
    }

    public void waitFor(String action, List<String> controls) {
        world.setGlobal(WAITING, new Waiting(true, action, controls));
    }

    public void stopWaiting() {
        world.setGlobal(WAITING, Waiting.NONE);
    }

    /** Gives the control to the action that waits for one, in place of that action's controls on the same device. */
    void offer(String control) {
        Waiting waiting = world.global(WAITING);
        stopWaiting();
        if (waiting.active() && !control.equalsIgnoreCase(CANCEL)) {
            boolean ofPad = PadControl.named(control).isPresent();
            List<String> controls = new ArrayList<>(PadControl.filter(waiting.controls(), !ofPad));
            controls.add(ofPad ? controls.size() : 0, control);
            try {
                set(waiting.action(), controls);
            } catch (IllegalArgumentException | IllegalStateException refused) {
                // No script is running that could be told. The game shows the old binding, which still holds.
            }
        }
    }

    private void store(String action, @Nullable String text) {
        try {
            world.setGlobal(
                    StoredTexts.TYPE,
                    world.global(StoredTexts.TYPE)
                            .with(KEY_PREFIX + action, text)
                            .checked());
        } catch (BadValue full) {
            throw new IllegalStateException("the binding isn't stored: " + full.reason(), full);
        }
    }
}
