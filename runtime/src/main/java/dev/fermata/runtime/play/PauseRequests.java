package dev.fermata.runtime.play;

import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.take.Take;
import dev.fermata.runtime.world.World;
import java.util.Optional;
import java.util.function.Consumer;

/** Passes on a play's messages, and remembers the first that asks the editor to pause at the frame's end. */
final class PauseRequests implements Consumer<Message> {
    private final World world;
    private final Take take;
    private final Consumer<Message> out;
    private Optional<String> firstReason = Optional.empty();
    private boolean quiet;

    PauseRequests(World world, Take take, Consumer<Message> out) {
        this.world = world;
        this.take = take;
        this.out = out;
    }

    /** Returns the first reason to pause since the last call. */
    Optional<String> take() {
        Optional<String> reason = firstReason;
        firstReason = Optional.empty();
        return reason;
    }

    void pause(String reason) {
        firstReason = firstReason.or(() -> Optional.of(reason));
    }

    /** Reports a message. The same reason to pause from many entities is reported once. */
    @Override
    public void accept(Message message) {
        if (message.level() != Message.Level.PAUSE || !firstReason.equals(Optional.of(message.text()))) {
            report(message);
        }
    }

    /** While it is quiet, only warnings and errors are passed on. Pauses still show on the timeline. */
    void setQuiet(boolean quiet) {
        this.quiet = quiet;
    }

    void report(Message message) {
        if (message.level() != Message.Level.PAUSE && message.level() != Message.Level.ERROR) {
            pass(message);
            return;
        }
        long frame = world.global(Clock.TYPE).frame();
        pause(message.text());
        take.addMessage(frame, message);
        String when = message.level() == Message.Level.PAUSE ? "paused at frame " : "frame ";
        pass(message.withText(when + frame + ": " + message.text()));
    }

    private void pass(Message message) {
        if (!quiet || message.level().isProblem()) {
            out.accept(message);
        }
    }
}
