package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.ConditionMonitor;
import dev.fermata.runtime.debug.Pausepoint;
import dev.fermata.runtime.debug.Pausepoints;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.SourceLine;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands for pausepoints, their past hits, and reloading. */
record ScriptCommands(ConsoleContext context) {
    private static final Pattern FILE_AND_LINE = Pattern.compile("(?s)(.+?):(\\d{1,9})(?!\\S)(.*)");

    private static final String HITS = "FILE:LINE [on ENTITY] [if CONDITION]";

    List<Command> all() {
        return List.of(
                new Command(
                                "pausepoint",
                                "FILE:LINE [OPTIONS]",
                                "Pauses after a frame in which the line ran. Options: " + Pausepoint.AtLine.OPTIONS,
                                this::atLine)
                        .completing(this::completeFile),
                new Command(
                                "hits",
                                HITS,
                                "Lists each time that the line ran in this take, with its locals.",
                                this::hits)
                        .completing(this::completeFile),
                new Command(
                                "pausewhen",
                                "CONDITION",
                                "Pauses when it turns true. Also: pausewhen PATH changes",
                                this::when)
                        .completing(context::completePath),
                new Command("pausepoints", "[clear]", "Lists both kinds, or removes them all.", this::list)
                        .completing(word -> Stream.of("clear")),
                Command.withoutArguments("reload", "Compiles the scripts and swaps them in.", () -> {
                    context.document().project().scripts().rebuild();
                    context.document().project().scripts().poll();
                }));
    }

    private void atLine(String rest) {
        pausepoints().add(parse(rest, "pausepoint FILE:LINE " + Pausepoint.AtLine.OPTIONS, "the pausepoint is at "));
    }

    private void hits(String rest) {
        Play play = context.play();
        Pausepoint.AtLine point = parse(rest, "hits " + HITS, "these are the hits of ");
        if (!point.equals(point.everyHit())) {
            throw new BadInput("usage: hits " + HITS);
        }
        play.queries().lines().tellHits(point);
    }

    /** A line without code gives way to the next that has some, and the user is told with these words. */
    private Pausepoint.AtLine parse(String rest, String usage, String moved) {
        Matcher parts = FILE_AND_LINE.matcher(rest);
        if (!parts.matches() || Integer.parseInt(parts.group(2)) == 0) {
            throw new BadInput("usage: " + usage);
        }
        Pausepoints pausepoints = pausepoints();
        SourceLine wanted =
                new SourceLine(pausepoints.file(Arguments.unquoted(parts.group(1))), Integer.parseInt(parts.group(2)));
        Pausepoint.AtLine point = Pausepoint.AtLine.of(pausepoints.lineWithCode(wanted), parts.group(3));
        if (!point.place().equals(wanted)) {
            context.print(wanted + " has no code, so " + moved + point.place());
        }
        return point;
    }

    /** A pausepoint that can't be evaluated now is kept, since its entity may be spawned later. */
    private void when(String rest) {
        Pausepoint point = Pausepoint.when(rest);
        pausepoints().add(point);
        try {
            new ConditionMonitor(pausepoints(), context::scope).read(point);
        } catch (BadInput absent) {
            context.print(
                    Message.warning("this can't fire yet: " + absent.problem().text()));
        }
    }

    private void list(String rest) {
        if (rest.equals("clear")) {
            pausepoints().removeIf(point -> true);
        } else if (!rest.isEmpty()) {
            throw new BadInput("usage: pausepoints [clear]");
        } else if (pausepoints().all().isEmpty()) {
            context.print("there are no pausepoints");
        }
        pausepoints()
                .all()
                .forEach(entry -> context.print(entry.point().command() + (entry.enabled() ? "" : "  (off)")));
    }

    private Stream<String> completeFile(String word) {
        return pausepoints().files().keySet().stream().map(file -> Folders.name(file) + ":");
    }

    private Pausepoints pausepoints() {
        return context.playMode().pausepoints();
    }
}
