package dev.fermata.runtime.console;

import dev.fermata.runtime.edit.KeepableEdit;
import dev.fermata.runtime.engine.EngineLoop;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.history.History;
import dev.fermata.runtime.report.BadInput;
import java.util.List;
import java.util.stream.Stream;

/** The commands that send the toolbar's signals. */
record LoopCommands(ConsoleContext context) {
    List<Command> all() {
        LoopSignals signals = signals();
        return List.of(
                Command.withoutArguments(
                        "play",
                        context.windowed() ? "Starts or resumes the game." : "Starts the game anew, paused at frame 0.",
                        this::play),
                Command.withoutArguments("pause", "Pauses between frames.", signals.pause::emit),
                Command.withoutArguments("resume", "Plays on from this frame with live input.", () -> {
                    context.play();
                    signals.play.emit();
                }),
                new Command(
                                "stop",
                                "[keep]",
                                "Brings the authored scene back. keep applies the hand edits to it.",
                                this::stop)
                        .completing(word -> Stream.of("keep")),
                new Command("step", "[N]", "Runs N frames, or until the game asks for a pause.", this::step),
                new Command(
                        "back",
                        "[N]",
                        "Goes N frames back.",
                        rest -> goTo(context.playMode().loop().state().frame()
                                - (rest.isEmpty() ? 1 : Arguments.count(rest)))),
                new Command(
                        "goto",
                        "FRAME",
                        "Shows a recorded frame.",
                        rest -> goTo(rest.matches("-\\d{1,18}") ? Long.parseLong(rest) : Arguments.count(rest))),
                Command.withoutArguments(
                        "retake", "Simulates again from here with the last take's input and later hand edits.", () -> {
                            context.play();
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
        if (context.windowed()) {
            signals().play.emit();
        } else {
            signals().stop.emit();
            signals().pause.emit();
        }
    }

    private void stop(String rest) {
        if (!rest.isEmpty() && !rest.equals("keep")) {
            throw new BadInput("usage: stop [keep]");
        }
        List<KeepableEdit> earlier = context.playMode().current().isPresent()
                ? context.playMode().pendingEdits().all()
                : List.of();
        signals().stop.emit();
        if (!rest.isEmpty()) {
            context.afterwards()
                    .accept(() -> context.playMode()
                            .pendingEdits()
                            .keep(edit -> edit.caveat() != KeepableEdit.Caveat.SPAWNED
                                    && earlier.stream().noneMatch(each -> each == edit)));
        }
    }

    private void step(String rest) {
        if (rest.isEmpty() && context.playMode().current().isEmpty()) {
            signals().step.emit();
        } else {
            signals().advance.emit(rest.isEmpty() ? 1 : Arguments.count(rest));
        }
    }

    private void goTo(long frame) {
        History history = context.play().history();
        if (frame < history.first() || frame > history.last()) {
            throw new BadInput("frame " + frame + " is outside the history, which goes from " + history.first() + " to "
                    + history.last());
        }
        history.gapAt(frame).ifPresent(gap -> {
            throw new BadInput("frame " + frame + " is outside the history, which has lost " + gap);
        });
        signals().seek.emit(frame);
    }

    private LoopSignals signals() {
        return context.playMode().signals();
    }
}
