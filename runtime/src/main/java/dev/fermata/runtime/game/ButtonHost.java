package dev.fermata.runtime.game;

import dev.fermata.api.Input;
import dev.fermata.api.Rect;
import dev.fermata.api.Text;
import dev.fermata.api.menu.ButtonListener;
import dev.fermata.runtime.menu.ButtonSystem;
import dev.fermata.runtime.world.EntityNode;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Gives the button system the game's input and fonts, and passes its events on to scripts. */
record ButtonHost(RunningGame game) implements ButtonSystem.Host {
    @Override
    public Input input() {
        return game.input;
    }

    @Override
    public Rect measure(Text text) {
        return game.services().files().fonts().layOutAsDrawn(text).bounds();
    }

    @Override
    public void focused(EntityNode button) {
        tell(button, "onFocus", listener -> listener.onFocus(game.entity(button)));
    }

    @Override
    public void clicked(EntityNode button) {
        tell(button, "onClick", listener -> listener.onClick(game.entity(button)));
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
