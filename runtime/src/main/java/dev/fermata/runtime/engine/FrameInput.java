package dev.fermata.runtime.engine;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything that enters one frame from outside the game.
 *
 * @param down the actions that are down, sorted
 * @param pressed the actions that went down since the last frame, even if they were down in it too
 * @param pointer the pointer's position in world coordinates
 */
public record FrameInput(List<String> down, List<String> pressed, Vec2 pointer, List<EngineCommand> commands) {
    public static final ComponentType<Vec2> POINTER = ComponentType.state("pointer", Vec2.class, Vec2.ZERO);
    public static final FrameInput NOTHING = new FrameInput(List.of(), List.of(), Vec2.ZERO, List.of());

    public FrameInput {
        down = List.copyOf(down);
        pressed = List.copyOf(pressed);
        commands = List.copyOf(commands);
    }

    public FrameInput with(List<EngineCommand> more) {
        return new FrameInput(
                down,
                pressed,
                pointer,
                Stream.concat(commands.stream(), more.stream()).toList());
    }

    /** Returns the input of the following frames if nothing changes. */
    public FrameInput held() {
        return new FrameInput(down, List.of(), pointer, List.of());
    }

    public FrameInput withDown(String action) {
        return new FrameInput(
                Stream.concat(down.stream(), Stream.of(action))
                        .distinct()
                        .sorted()
                        .toList(),
                pressed,
                pointer,
                commands);
    }

    public FrameInput withUp(String action) {
        return new FrameInput(without(down, action), without(pressed, action), pointer, commands);
    }

    /** The action no longer counts as pressed anew if it was down in the frame before. */
    public FrameInput withoutNewPress(String action) {
        return new FrameInput(down, without(pressed, action), pointer, commands);
    }

    /** Takes the state of one action from another input. */
    public FrameInput withActionOf(FrameInput other, String action) {
        FrameInput rest = withUp(action);
        return !other.down.contains(action)
                ? rest
                : new FrameInput(
                        withDown(action).down,
                        Stream.concat(
                                        rest.pressed.stream(),
                                        other.pressed.stream().filter(action::equals))
                                .sorted()
                                .toList(),
                        pointer,
                        commands);
    }

    private static List<String> without(List<String> actions, String action) {
        return actions.stream().filter(each -> !each.equals(action)).toList();
    }

    void applyTo(World world) {
        List<String> before = world.global(InputState.TYPE).held();
        world.setGlobal(
                InputState.TYPE,
                new InputState(
                        down,
                        down.stream()
                                .filter(action -> pressed.contains(action) || !before.contains(action))
                                .toList(),
                        before.stream()
                                .filter(action -> pressed.contains(action) || !down.contains(action))
                                .toList()));
        world.setGlobal(POINTER, pointer);
        commands.forEach(command -> command.applyTo(world));
    }
}
