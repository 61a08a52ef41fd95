package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.ConditionMonitor;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.workbench.Workbench;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The commands for pausepoints and reloading. */
record ScriptCommands(Workbench bench) {
    private static final Pattern PLACE = Pattern.compile("(?s)(.+?):(\\d{1,9})(?!\\S)(.*)");

    List<Command> all() {
        return List.of(
                new Command(
                        "pausepoint",
                        "FILE:LINE [OPTIONS]",
                        "Pauses after a frame in which the line ran. Options: " + Pausepoint.AtLine.OPTIONS,
                        this::atLine),
                new Command(
                        "pausewhen",
                        "CONDITION",
                        "Pauses when it turns true. Also: pausewhen PATH changes",
                        this::when),
                new Command("pausepoints", "[clear]", "Lists both kinds, or removes them all.", this::list),
                Command.plain("reload", "Compiles the scripts and swaps them in.", () -> {
                    bench.scripts().rebuild();
                    bench.scripts().poll();
                }));
    }

    private void atLine(String rest) {
        Matcher parts = PLACE.matcher(rest);
        if (!parts.matches() || Integer.parseInt(parts.group(2)) == 0) {
            throw new BadInput("usage: pausepoint FILE:LINE " + Pausepoint.AtLine.OPTIONS);
        }
        Pausepoints pausepoints = bench.pausepoints();
        SourceLine wanted =
                new SourceLine(pausepoints.file(Arguments.unquoted(parts.group(1))), Integer.parseInt(parts.group(2)));
        SourceLine place = pausepoints.lineWithCode(wanted);
        pausepoints.add(Pausepoint.AtLine.of(place, parts.group(3)));
        if (!place.equals(wanted)) {
            bench.messages().emit(Message.info(wanted + " has no code, so the pausepoint is at " + place));
        }
    }

    /** One that can't be read now is kept, since its entity may be spawned later. */
    private void when(String rest) {
        Pausepoint point = Pausepoint.when(rest);
        bench.pausepoints().add(point);
        try {
            new ConditionMonitor(bench.pausepoints(), bench::scope).read(point);
        } catch (BadInput absent) {
            bench.messages()
                    .emit(Message.warning(
                            "this can't fire yet: " + absent.problem().text()));
        }
    }

    private void list(String rest) {
        if (rest.equals("clear")) {
            bench.pausepoints().removeIf(point -> true);
        } else if (!rest.isEmpty()) {
            throw new BadInput("usage: pausepoints [clear]");
        } else if (bench.pausepoints().all().isEmpty()) {
            bench.messages().emit(Message.info("there are no pausepoints"));
        }
        bench.pausepoints()
                .all()
                .forEach(entry -> bench.messages()
                        .emit(Message.info(entry.point().command() + (entry.enabled() ? "" : "  (off)"))));
    }
}
