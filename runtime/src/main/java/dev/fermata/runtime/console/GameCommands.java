package dev.fermata.runtime.console;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.engine.LiveInput;
import dev.fermata.runtime.engine.PlayerBindings;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.world.World;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands that control a running game's input and systems. */
record GameCommands(ConsoleContext context) {
    /** The limit of the pointer's coordinates, in pixels. */
    private static final double MAX_COORDINATE = 1e9;

    List<Command> all() {
        return List.of(
                new Command(
                                "press",
                                "ACTION [STRENGTH]",
                                "Holds an action down from the next frame on, fully or as far as a stick would.",
                                this::press)
                        .completing(context::completeAction),
                new Command(
                                "release",
                                "ACTION",
                                "Releases a held action.",
                                rest -> input().release(context.action(rest)))
                        .completing(context::completeAction),
                new Command(
                        "control",
                        "NAME",
                        "Presses a key or a button for a game that waits to rebind an action.",
                        this::control),
                new Command("point", "X Y", "Puts the game's pointer at a world position.", this::point),
                new Command(
                        "timescale",
                        "X",
                        "Scales the game clock from the next frame on. 0 is a game pause.",
                        rest -> input().send(new EngineCommand.TimeScale(
                                Arguments.number(rest, 0, GamePause.LARGEST_SCALE)))),
                Command.withoutArguments("systems", "Lists the systems in running order.", this::systems),
                new Command(
                                "disable",
                                "SYSTEM",
                                "Switches a system off from the next frame on.",
                                rest -> toggle(rest, false))
                        .completing(this::completeSystem),
                new Command("enable", "SYSTEM", "Switches a system on again.", rest -> toggle(rest, true))
                        .completing(this::completeSystem),
                Command.withoutArguments("checksum", "Prints a hash of the whole simulation state.", this::checksum));
    }

    /** An action's own name may end in a number. */
    private void press(String rest) {
        Matcher words = Pattern.compile("(.+?)\\s+([-.\\d]+)").matcher(rest);
        if (words.matches() && context.completeAction(rest).noneMatch(rest::equals)) {
            input().press(context.action(words.group(1)), Arguments.number(words.group(2), 0, 1));
        } else {
            input().press(context.action(rest));
        }
    }

    private void control(String rest) {
        String name = Arguments.unquoted(rest);
        if (name.isBlank() || name.contains(",")) {
            throw new BadInput("usage: control NAME");
        }
        if (!new PlayerBindings(context.play().editable().world()).isWaiting()) {
            throw new BadInput("the game isn't waiting to rebind an action; to hold an action down, use press");
        }
        input().send(new EngineCommand.Control(name));
    }

    private void point(String rest) {
        String[] both = rest.split("[\\s,]+", -1);
        if (both.length != 2) {
            throw new BadInput("usage: point X Y");
        }
        input().point(new Vec2(
                Arguments.number(both[0], -MAX_COORDINATE, MAX_COORDINATE),
                Arguments.number(both[1], -MAX_COORDINATE, MAX_COORDINATE)));
    }

    private void systems() {
        Play play = context.play();
        for (EngineSystem system : play.simulation().systems()) {
            String state = !system.canBeDisabled() ? "always on" : play.isEnabled(system) ? "enabled" : "disabled";
            context.print(String.format(Locale.ROOT, "%-12s %-10s %s", system.name(), system.priority(), state));
        }
    }

    private void toggle(String name, boolean enabled) {
        input().send(context.play().simulation().switchFor(name, enabled));
    }

    /** While editing, this prints the checksum that frame 0 would have. */
    private void checksum() {
        if (!context.scope().schema().trusted()) {
            throw new BadInput("a checksum needs the scripts' defaults; press Play or trust the project");
        }
        History history = context.playMode()
                .current()
                .map(Play::history)
                .orElseGet(
                        () -> new History(new World(context.world().snapshot().withCreationOrderReset()), 0));
        context.print(HexFormat.of().toHexDigits(history.checksum()));
    }

    private Stream<String> completeSystem(String word) {
        return context.playMode().current().stream()
                .flatMap(play -> play.simulation().systems().stream())
                .filter(EngineSystem::canBeDisabled)
                .map(EngineSystem::name);
    }

    private LiveInput input() {
        return context.playMode().input();
    }
}
