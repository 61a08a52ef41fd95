package dev.fermata.runtime.game;

import dev.fermata.api.Entity;
import dev.fermata.api.Input;
import dev.fermata.api.Rect;
import dev.fermata.api.Text;
import dev.fermata.api.menu.Button;
import dev.fermata.api.menu.ButtonListener;
import dev.fermata.api.menu.Buttons;
import dev.fermata.runtime.menu.ButtonState;
import dev.fermata.runtime.menu.ButtonSystem;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The buttons as scripts see them. */
record ButtonsHandle(RunningGame game) implements Buttons, GameObject {
    static final String KIND = "buttons";

    /** Gives the button system the game's input and fonts, and passes its events on to scripts. */
    record Host(RunningGame game) implements ButtonSystem.Host {
        @Override
        public Input input() {
            return game.input;
        }

        @Override
        public Rect measure(Text text) {
            return game.services().files().layOutAsDrawn(text).bounds();
        }

        @Override
        public void focused(EntityNode button) {
            tell(button, "onFocus", listener -> listener.onFocus(game.handle(button)));
        }

        @Override
        public void clicked(EntityNode button) {
            tell(button, "onClick", listener -> listener.onClick(game.handle(button)));
        }

        private void tell(EntityNode button, String name, Consumer<ButtonListener> hook) {
            if (game.simulation.isEnabled(game.scripts)) {
                // The ancestors are listed first, since a listener may move the button.
                Stream.iterate(button, node -> node != null && !node.isRoot(), EntityNode::parent)
                        .toList()
                        .forEach(node -> game.scripts.tell(node, name, ButtonListener.class, hook));
            }
        }
    }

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

    private ButtonState state() {
        return game.world.global(ButtonState.TYPE);
    }

    private Optional<Entity> entity(String id) {
        return Optional.ofNullable(game.world.find(id))
                .filter(node -> !node.isRoot())
                .map(game::handle);
    }
}
