package dev.fermata.runtime.console;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.FrameDiff;
import dev.fermata.runtime.debug.Goal;
import dev.fermata.runtime.debug.ValuePath;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.play.GhostPaths;
import dev.fermata.runtime.play.HistoryQueries;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.Recorder;
import dev.fermata.runtime.recording.RecordingFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** The commands that question the history, look ahead, and record. */
record DebugCommands(Workbench bench, Path folder) {
    /** Frames between the places that {@code ghost} prints. */
    private static final int GHOST_STEP = 15;

    List<Command> all() {
        return List.of(
                Command.plain("diff", "Lists what this frame changed.", this::diff),
                new Command("why", "PATH", "Gives the last change of a value, with its frame and writer.", this::why),
                new Command(
                        "find",
                        "CONDITION",
                        "Goes to the first recorded frame at which it holds. Then: find next, find previous",
                        this::find),
                new Command(
                        "plot",
                        "PATH",
                        "Draws a number as a curve on the timeline. plot clear removes all.",
                        this::plot),
                new Command("ghost", "ENTITY", "Prints where an entity will go in the next two seconds.", this::ghost),
                new Command(
                        "goal",
                        "[by N] CONDITION",
                        "Gives this play's recording a goal. goal clear removes all.",
                        this::goal),
                new Command(
                        "record",
                        "FILE",
                        "Saves the take as a recording.",
                        rest -> new Recorder(bench.playMode())
                                .save(Arguments.play(bench), Arguments.file(folder, rest))),
                new Command(
                        "replay",
                        "FILE",
                        "Opens a recording of this scene on the timeline.",
                        rest -> new Recorder(bench.playMode()).open(RecordingFile.read(Arguments.file(folder, rest)))),
                Command.plain(
                        "stats", "Prints the size of the world and its history, and each system's time.", this::stats));
    }

    private void diff() {
        FrameDiff diff = inquiry().diff(Set.of());
        for (FrameDiff.Group group : diff.groups()) {
            say(group.writer());
            group.lines()
                    .forEach(line -> bench.messages()
                            .emit(Message.info("  " + line.what() + " " + line.change())
                                    .about(line.entity())));
        }
        diff.omissions().forEach(this::say);
        if (diff.groups().isEmpty() && diff.omissions().isEmpty()) {
            say("this frame changed nothing");
        }
    }

    private void why(String rest) {
        inquiry().tellWhy(ValuePath.of(rest));
    }

    private void find(String rest) {
        if (rest.equals("next") || rest.equals("previous")) {
            inquiry().findAgain(rest.equals("next"));
        } else {
            inquiry().find(rest);
        }
    }

    private void plot(String rest) {
        if (rest.equals("clear")) {
            bench.plots().clear();
            return;
        }
        ValuePath path = ValuePath.of(rest);
        Value value = bench.scope().read(path).value();
        if (!(value instanceof Value.Num || value instanceof Value.Bool)) {
            throw new BadInput(path + " is no number");
        }
        if (!bench.plots().contains(path)) {
            bench.plots().add(path);
        }
    }

    private void ghost(String rest) {
        Play play = Arguments.play(bench);
        String id = Arguments.entity(bench, rest).id();
        GhostPaths paths = play.ghost().lookAhead(id);
        List<Vec2> path = paths.of(id);
        IntStream.range(1, path.size())
                .filter(ahead -> ahead % GHOST_STEP == 0 || ahead == path.size() - 1)
                .forEach(ahead -> say("frame " + (play.history().playhead() + ahead) + ": x "
                        + JsonWriter.brief(Value.of(path.get(ahead).x())) + ", y "
                        + JsonWriter.brief(Value.of(path.get(ahead).y()))));
        paths.failure().ifPresent(failure -> bench.messages().emit(failure.asWarning()));
    }

    private void goal(String rest) {
        Play play = Arguments.play(bench);
        if (rest.equals("clear")) {
            play.goals().clear();
        } else if (!rest.isEmpty()) {
            play.goals().add(Goal.parse(rest, play.history().playhead()));
        }
        play.goals().forEach(goal -> say("goal " + goal));
    }

    private void stats() {
        say("entities " + bench.stage().world().size());
        bench.playMode().current().ifPresent(play -> {
            History history = play.history();
            say(String.format(
                    Locale.ROOT,
                    "history frames %d to %d, %.1f of %d MB",
                    history.first(),
                    history.last(),
                    (double) history.bytes() / (1 << 20),
                    bench.settings().historyMegabytes()));
            play.simulation()
                    .systems()
                    .forEach(system -> say(String.format(
                            Locale.ROOT,
                            "%-12s %.3f ms",
                            system.name(),
                            play.simulation().millisecondsOf(system))));
        });
    }

    private HistoryQueries inquiry() {
        return Arguments.play(bench).queries();
    }

    private void say(String text) {
        bench.messages().emit(Message.info(text));
    }
}
