package dev.fermata.runtime.console;

import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.engine.EngineLoop;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.workbench.Workbench;
import java.util.List;
import java.util.function.Consumer;

/** The commands that send the toolbar's signals. */
record LoopCommands(Workbench bench, boolean windowed, Consumer<Runnable> afterwards) {
    List<Command> all() {
        LoopSignals signals = bench.signals();
        return List.of(
                Command.plain(
                        "play",
                        windowed ? "Starts or resumes the game." : "Starts the game anew, paused at frame 0.",
                        this::play),
                Command.plain("pause", "Pauses between frames.", signals.pause::emit),
                Command.plain("resume", "Plays on from this frame with live input.", () -> {
                    Arguments.play(bench);
                    signals.play.emit();
                }),
                new Command(
                        "stop",
                        "[keep]",
                        "Brings the authored scene back. keep applies the hand edits to it.",
                        this::stop),
                new Command("step", "[N]", "Runs N frames, or until the game asks for a pause.", this::step),
                new Command(
                        "back",
                        "[N]",
                        "Goes N frames back.",
                        rest -> goTo(bench.loop().state().frame() - (rest.isEmpty() ? 1 : Arguments.count(rest)))),
                new Command(
                        "goto",
                        "FRAME",
                        "Shows a recorded frame.",
                        rest -> goTo(rest.matches("-\\d{1,18}") ? Long.parseLong(rest) : Arguments.count(rest))),
                Command.plain(
                        "retake", "Simulates again from here with the last take's input and later hand edits.", () -> {
                            Arguments.play(bench);
                            signals.retakeAtOnce.emit();
                        }),
                new Command(
                        "speed",
                        "X",
                        "Runs 0.1 to 8 times as many frames a second. The frames are the same.",
                        rest -> signals.speed.emit(Arguments.number(
                                rest.replaceFirst("x$", ""), EngineLoop.SLOWEST, EngineLoop.FASTEST))));
    }

    private void play() {
        if (windowed) {
            bench.signals().play.emit();
        } else {
            bench.signals().stop.emit();
            bench.signals().pause.emit();
        }
    }

    private void stop(String rest) {
        if (!rest.isEmpty() && !rest.equals("keep")) {
            throw new BadInput("usage: stop [keep]");
        }
        List<KeepableEdit> earlier = bench.playMode().current().isPresent()
                ? bench.playMode().pendingEdits().all()
                : List.of();
        bench.signals().stop.emit();
        if (!rest.isEmpty()) {
            afterwards.accept(() -> bench.playMode()
                    .pendingEdits()
                    .keep(offer -> offer.caveat() != KeepableEdit.Caveat.SPAWNED
                            && earlier.stream().noneMatch(each -> each == offer)));
        }
    }

    private void step(String rest) {
        if (rest.isEmpty() && bench.playMode().current().isEmpty()) {
            bench.signals().step.emit();
        } else {
            bench.signals().advance.emit(rest.isEmpty() ? 1 : Arguments.count(rest));
        }
    }

    private void goTo(long frame) {
        History history = Arguments.play(bench).history();
        if (frame < history.first() || frame > history.last()) {
            throw new BadInput("frame " + frame + " is outside the history, which goes from " + history.first() + " to "
                    + history.last());
        }
        bench.signals().seek.emit(frame);
    }
}
