package dev.fermata.runtime.play;

import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.history.Take;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.World;
import java.util.Optional;
import java.util.function.Consumer;

/** Passes on what a play says, and knows why the editor should pause when the frame ends. */
final class PauseRequests implements Consumer<Message> {
    private final World world;
    private final Take take;
    private final Consumer<Message> out;
    private Optional<String> pauseFor = Optional.empty();

    PauseRequests(World world, Take take, Consumer<Message> out) {
        this.world = world;
        this.take = take;
        this.out = out;
    }

    /** Gives the first reason since the last call. */
    Optional<String> take() {
        Optional<String> reason = pauseFor;
        pauseFor = Optional.empty();
        return reason;
    }

    void pause(String reason) {
        pauseFor = pauseFor.or(() -> Optional.of(reason));
    }

    /** The same reason from many entities is said once. */
    @Override
    public void accept(Message message) {
        if (message.level() != Message.Level.PAUSE || !pauseFor.equals(Optional.of(message.text()))) {
            say(message);
        }
    }

    void say(Message message) {
        if (message.level() != Message.Level.PAUSE && message.level() != Message.Level.ERROR) {
            out.accept(message);
            return;
        }
        long frame = world.global(Clock.TYPE).frame();
        pause(message.text());
        take.mark(frame, message);
        String when = message.level() == Message.Level.PAUSE ? "paused at frame " : "frame ";
        out.accept(message.withText(when + frame + ": " + message.text()));
    }
}
