package dev.fermata.runtime.engine;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.World;
import java.util.List;
import java.util.stream.Stream;

/**
 * All that reaches one frame from outside.
 *
 * @param down the actions that are down, sorted
 * @param struck those that went down since the last frame, even if they were down in it too
 * @param pointer in the world
 */
public record FrameInput(List<String> down, List<String> struck, Vec2 pointer, List<EngineCommand> directives) {
    public static final ComponentType<Vec2> POINTER = ComponentType.register("pointer", Vec2.class, Vec2.ZERO);
    public static final FrameInput NOTHING = new FrameInput(List.of(), List.of(), Vec2.ZERO, List.of());

    public FrameInput {
        down = List.copyOf(down);
        struck = List.copyOf(struck);
        directives = List.copyOf(directives);
    }

    public FrameInput with(List<EngineCommand> more) {
        return new FrameInput(
                down,
                struck,
                pointer,
                Stream.concat(directives.stream(), more.stream()).toList());
    }

    /** The frames after this one, if nothing more happens. */
    public FrameInput held() {
        return new FrameInput(down, List.of(), pointer, List.of());
    }

    void applyTo(World world) {
        List<String> before = world.global(InputState.TYPE).held();
        world.setGlobal(
                InputState.TYPE,
                new InputState(
                        down,
                        down.stream()
                                .filter(action -> struck.contains(action) || !before.contains(action))
                                .toList(),
                        before.stream()
                                .filter(action -> struck.contains(action) || !down.contains(action))
                                .toList()));
        world.setGlobal(POINTER, pointer);
        directives.forEach(directive -> directive.applyTo(world));
    }
}
