package dev.fermata.runtime.engine;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.World;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Everything that enters one frame from outside the game.
 *
 * @param down the actions that are down, however slightly, sorted
 * @param pressed the actions that went down since the last frame, even if they were down in it too
 * @param strengths of the actions that are only partly down, as by a stick: above 0 and below 1
 * @param pointer the pointer's position in world coordinates
 */
public record FrameInput(
        List<String> down,
        List<String> pressed,
        Map<String, Double> strengths,
        Vec2 pointer,
        List<EngineCommand> commands) {
    public static final ComponentType<Vec2> POINTER = ComponentType.state("pointer", Vec2.class, Vec2.ZERO);
    public static final FrameInput NOTHING = new FrameInput(List.of(), List.of(), Vec2.ZERO, List.of());

    public FrameInput {
        down = List.copyOf(down);
        pressed = List.copyOf(pressed);
        strengths = sorted(strengths);
        commands = List.copyOf(commands);
    }

    /** Every action that is down is fully down. */
    public FrameInput(List<String> down, List<String> pressed, Vec2 pointer, List<EngineCommand> commands) {
        this(down, pressed, Map.of(), pointer, commands);
    }

    /** From 0 for an action that is up to 1 for one that is fully down. */
    public double strength(String action) {
        return strengths.getOrDefault(action, down.contains(action) ? 1.0 : 0.0);
    }

    public FrameInput with(List<EngineCommand> more) {
        return withCommands(Stream.concat(commands.stream(), more.stream()).toList());
    }

    public FrameInput withCommands(List<EngineCommand> others) {
        return new FrameInput(down, pressed, strengths, pointer, others);
    }

    /** Returns the input of the following frames if nothing changes. */
    public FrameInput held() {
        return new FrameInput(down, List.of(), strengths, pointer, List.of());
    }

    public FrameInput withDown(String action) {
        return withStrength(action, 1);
    }

    public FrameInput withUp(String action) {
        return withStrength(action, 0);
    }

    public FrameInput withStrength(String action, double strength) {
        Map<String, Double> partly = new TreeMap<>(strengths);
        partly.compute(action, (name, old) -> strength > 0 && strength < 1 ? strength : null);
        return strength > 0
                ? new FrameInput(including(down, action), pressed, partly, pointer, commands)
                : new FrameInput(without(down, action), without(pressed, action), partly, pointer, commands);
    }

    /** The action no longer counts as pressed anew if it was down in the frame before. */
    public FrameInput withoutNewPress(String action) {
        return withPressed(without(pressed, action));
    }

    /** Takes the state of one action from another input. */
    public FrameInput withActionOf(FrameInput other, String action) {
        FrameInput next = withStrength(action, other.strength(action)).withoutNewPress(action);
        return other.down.contains(action) && other.pressed.contains(action)
                ? next.withPressed(including(next.pressed, action))
                : next;
    }

    static Map<String, Double> sorted(Map<String, Double> strengths) {
        return strengths.isEmpty() ? Map.of() : Collections.unmodifiableMap(new TreeMap<>(strengths));
    }

    private FrameInput withPressed(List<String> others) {
        return new FrameInput(down, others, strengths, pointer, commands);
    }

    private static List<String> including(List<String> actions, String action) {
        return Stream.concat(actions.stream(), Stream.of(action))
                .distinct()
                .sorted()
                .toList();
    }

    private static List<String> without(List<String> actions, String action) {
        return actions.stream().filter(each -> !each.equals(action)).toList();
    }

    void applyTo(World world) {
        world.setGlobal(InputState.TYPE, world.global(InputState.TYPE).next(this));
        world.setGlobal(POINTER, pointer);
        commands.forEach(command -> command.applyTo(world));
    }
}
