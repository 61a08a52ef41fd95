package dev.fermata.runtime.console;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.EngineCommand;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.GamePause;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.World;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;

/** The commands that give the game input, and those that tell of it as a whole. */
record GameCommands(Workbench bench) {
    /** Pixels. */
    private static final double FARTHEST = 1e9;

    List<Command> all() {
        return List.of(
                new Command(
                        "press",
                        "ACTION",
                        "Holds an action down from the next frame on.",
                        rest -> bench.input().press(action(rest))),
                new Command(
                        "release",
                        "ACTION",
                        "Lets it go.",
                        rest -> bench.input().release(action(rest))),
                new Command("point", "X Y", "Puts the game's pointer at a world position.", this::point),
                new Command(
                        "timescale",
                        "X",
                        "Scales the game clock from the next frame on. 0 is a game pause.",
                        rest -> bench.input()
                                .send(new EngineCommand.TimeScale(Arguments.number(rest, 0, GamePause.LARGEST_SCALE)))),
                Command.plain("systems", "Lists the systems in running order.", this::systems),
                new Command(
                        "disable",
                        "SYSTEM",
                        "Switches a system off from the next frame on.",
                        rest -> toggle(rest, false)),
                new Command("enable", "SYSTEM", "Switches it on again.", rest -> toggle(rest, true)),
                Command.plain("checksum", "Prints a hash of the whole simulation state.", this::checksum));
    }

    private String action(String text) {
        return bench.settings().action(Arguments.unquoted(text));
    }

    private void point(String rest) {
        String[] both = rest.split("[\\s,]+", -1);
        if (both.length != 2) {
            throw new BadInput("usage: point X Y");
        }
        bench.input()
                .point(new Vec2(
                        Arguments.number(both[0], -FARTHEST, FARTHEST),
                        Arguments.number(both[1], -FARTHEST, FARTHEST)));
    }

    private void systems() {
        Play play = Arguments.play(bench);
        for (EngineSystem system : play.simulation().systems()) {
            String state = !system.canBeDisabled() ? "always on" : play.isEnabled(system) ? "enabled" : "disabled";
            say(String.format(Locale.ROOT, "%-12s %-10s %s", system.name(), system.priority(), state));
        }
    }

    private void toggle(String name, boolean enabled) {
        bench.input().send(Arguments.play(bench).simulation().switchFor(name, enabled));
    }

    /** While editing it is that of frame 0. */
    private void checksum() {
        if (!bench.schema().trusted()) {
            throw new BadInput("a checksum needs the scripts' defaults; press Play or trust the project");
        }
        History history = bench.playMode()
                .current()
                .map(Play::history)
                .orElseGet(() -> new History(
                        new World(bench.stage().world().snapshot().withCreationOrderReset()),
                        bench.schema().classes(),
                        0));
        say(HexFormat.of().toHexDigits(history.checksum()));
    }

    private void say(String text) {
        bench.messages().emit(Message.info(text));
    }
}
