package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.FrameStep;
import dev.fermata.runtime.debug.FrameTimes;
import dev.fermata.runtime.engine.EngineSystem;
import dev.fermata.runtime.engine.FrameObserver;
import dev.fermata.runtime.play.FrameSteps;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The commands that look inside the playhead's frame. */
record FrameCommands(ConsoleContext context) {
    /** A list of steps leaves out the scripts beyond this many. */
    private static final int MOST_SCRIPTS = 200;

    private static final String END = "end";

    List<Command> all() {
        return List.of(
                new Command(
                                "inside",
                                "[STEP]",
                                "Lists this frame's steps, or shows the world after one. inside end goes back.",
                                this::inside)
                        .completing(word -> Stream.concat(
                                Stream.of(FrameObserver.INPUT, END),
                                context.playMode().current().stream()
                                        .flatMap(play -> play.simulation().systems().stream())
                                        .map(EngineSystem::name))),
                Command.withoutArguments(
                        "frametime", "Prints what this frame cost, by system and script class.", this::frameTime));
    }

    private void inside(String rest) {
        FrameSteps steps = context.play().queries().steps();
        if (rest.equals(END)) {
            steps.leave();
            return;
        }
        context.playMode().signals().pause.emit();
        context.afterwards()
                .accept(() -> steps.withSteps(all -> {
                    if (rest.isEmpty()) {
                        list(all, steps.position());
                    } else {
                        steps.show(indexOf(rest, all));
                    }
                }));
    }

    private void list(List<FrameStep> steps, OptionalInt shown) {
        int scripts = 0;
        for (int i = 0; i < steps.size(); i++) {
            FrameStep step = steps.get(i);
            if (step.isSystem() || scripts++ < MOST_SCRIPTS) {
                context.print((i + 1)
                        + (step.isSystem() ? " " : "   ")
                        + step
                        + (shown.equals(OptionalInt.of(i)) ? "  (shown)" : ""));
            }
        }
        if (scripts > MOST_SCRIPTS) {
            context.print("and " + (scripts - MOST_SCRIPTS) + " more scripts");
        }
    }

    /** A step is given by its number, or by its name with or without its entity. */
    private static int indexOf(String name, List<FrameStep> steps) {
        if (name.matches("\\d{1,9}")) {
            return Integer.parseInt(name) - 1;
        }
        return IntStream.range(0, steps.size())
                .filter(i -> steps.get(i).name().equals(name)
                        || steps.get(i).toString().equals(name))
                .findFirst()
                .orElseThrow(() -> new BadInput("this frame has no step \"" + name + "\""
                        + Suggestions.hint(
                                name,
                                steps.stream().map(FrameStep::name).distinct().toList())));
    }

    private void frameTime() {
        long frame = context.play().history().playhead();
        FrameTimes times = context.playMode().frameTimes();
        if (!times.isOn()) {
            throw new BadInput("only the editor measures each frame; stats gives the systems' mean times");
        }
        if (!times.frames().contains(frame)) {
            throw new BadInput("frame " + frame + " has no time");
        }
        context.print("frame " + frame + ": " + FrameTimes.Cost.format(times.millisecondsOf(frame)));
        times.costsOf(frame).forEach(system -> print(system, "  "));
    }

    private void print(FrameTimes.Cost cost, String indent) {
        context.print(indent + cost.name() + " " + FrameTimes.Cost.format(cost.milliseconds()));
        cost.scripts().forEach(script -> print(script, indent + "  "));
    }
}
