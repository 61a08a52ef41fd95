package dev.fermata.runtime.console;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.FrameDiff;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.play.GhostPaths;
import dev.fermata.runtime.play.HistoryQueries;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.Recordings;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** The commands that query the history, predict paths and handle recordings. */
record DebugCommands(ConsoleContext context) {
    /** The number of frames between the positions that {@code ghost} prints. */
    private static final int GHOST_STEP = 15;

    List<Command> all() {
        return List.of(
                Command.withoutArguments("diff", "Lists what this frame changed.", this::diff),
                new Command("why", "PATH", "Gives the last change of a value, with its frame and writer.", this::why)
                        .completing(context::completePath),
                new Command(
                                "find",
                                "CONDITION",
                                "Goes to the first recorded frame at which it holds. Then: find next, find previous",
                                this::find)
                        .completing(context::completePath),
                new Command(
                                "plot",
                                "PATH",
                                "Draws a number as a curve on the timeline. plot clear removes all.",
                                this::plot)
                        .completing(context::completePath),
                new Command("ghost", "ENTITY", "Prints where an entity will go in the next two seconds.", this::ghost)
                        .completing(context::completeEntity),
                new Command(
                                "goal",
                                "[by N] CONDITION",
                                "Gives this play's recording a goal. goal clear removes all.",
                                this::goal)
                        .completing(context::completePath),
                new Command(
                        "record",
                        "FILE",
                        "Saves the take as a recording.",
                        rest -> new Recordings(context.playMode()).save(context.play(), context.file(rest))),
                new Command(
                        "replay",
                        "FILE",
                        "Opens a recording of this scene on the timeline.",
                        rest -> new Recordings(context.playMode()).open(RecordingFile.read(context.file(rest)))),
                Command.withoutArguments(
                        "stats", "Prints the size of the world and its history, and each system's time.", this::stats));
    }

    private void diff() {
        FrameDiff diff = queries().diff(Set.of());
        for (FrameDiff.Group group : diff.groups()) {
            context.print(group.writer());
            group.lines()
                    .forEach(line -> context.print(Message.info("  " + line.what() + " " + line.change())
                            .about(line.entity())));
        }
        diff.omissions().forEach(context::print);
        if (diff.groups().isEmpty() && diff.omissions().isEmpty()) {
            context.print("this frame changed nothing");
        }
    }

    private void why(String rest) {
        queries().tellWhy(ValuePath.of(rest));
    }

    private void find(String rest) {
        if (rest.equals("next") || rest.equals("previous")) {
            queries().findAgain(rest.equals("next"));
        } else {
            queries().find(rest);
        }
    }

    private void plot(String rest) {
        if (rest.equals("clear")) {
            context.playMode().plots().clear();
            return;
        }
        context.playMode().plots().addNumber(ValuePath.of(rest), context.scope());
    }

    private void ghost(String rest) {
        Play play = context.play();
        String id = context.entity(rest).id();
        GhostPaths paths = play.ghost().lookAhead(id);
        List<Vec2> path = paths.of(id);
        IntStream.range(1, path.size())
                .filter(ahead -> ahead % GHOST_STEP == 0 || ahead == path.size() - 1)
                .forEach(ahead -> context.print("frame " + (play.history().playhead() + ahead) + ": x "
                        + JsonWriter.brief(Value.of(path.get(ahead).x())) + ", y "
                        + JsonWriter.brief(Value.of(path.get(ahead).y()))));
        paths.failure().ifPresent(failure -> context.print(failure.asWarning()));
    }

    private void goal(String rest) {
        Play play = context.play();
        if (rest.equals("clear")) {
            play.goals().clear();
        } else if (!rest.isEmpty()) {
            play.goals().add(Goal.parse(rest, play.history().playhead()));
        }
        play.goals().forEach(goal -> context.print("goal " + goal));
    }

    private void stats() {
        context.print("entities " + context.world().size());
        context.playMode().current().ifPresent(play -> {
            History history = play.history();
            context.print(String.format(
                    Locale.ROOT,
                    "history frames %d to %d, %.1f of %d MB",
                    history.first(),
                    history.last(),
                    (double) history.bytes() / (1 << 20),
                    context.document().project().settings().historyMegabytes()));
            if (history.first() < history.firstInMemory()) {
                context.print("frames before " + history.firstInMemory() + " are simulated again on demand");
            }
            play.simulation()
                    .systems()
                    .forEach(system -> context.print(String.format(
                            Locale.ROOT,
                            "%-12s %.3f ms",
                            system.name(),
                            play.simulation().millisecondsOf(system))));
        });
    }

    private HistoryQueries queries() {
        return context.play().queries();
    }
}
