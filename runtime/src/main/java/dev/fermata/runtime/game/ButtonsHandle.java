package dev.fermata.runtime.game;

import dev.fermata.api.Entity;
import dev.fermata.api.menu.Button;
import dev.fermata.api.menu.Buttons;
import dev.fermata.runtime.menu.ButtonState;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.Optional;

/** The buttons as scripts see them. */
record ButtonsHandle(RunningGame game) implements Buttons, GameObject {
    static final String KIND = "buttons";

    @Override
    public Optional<Entity> focused() {
        return entity(state().focused());
    }

    @Override
    public void focus(Entity button) {
        if (!button.has(Button.class)) {
            throw new IllegalArgumentException(button.name() + " has no button, so it can't have the focus");
        }
        game.world.setGlobal(ButtonState.TYPE, state().withFocused(button.id()));
    }

    @Override
    public Optional<Entity> clicked() {
        return entity(state().clicked());
    }

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(KIND, "", "");
    }

    @Override
    public String toString() {
        return KIND;
    }

    private ButtonState state() {
        return game.world.global(ButtonState.TYPE);
    }

    private Optional<Entity> entity(String id) {
        return Optional.ofNullable(game.world.find(id))
                .filter(node -> !node.isRoot())
                .map(game::entity);
    }
}
