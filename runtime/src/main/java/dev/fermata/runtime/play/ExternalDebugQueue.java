package dev.fermata.runtime.play;

import dev.fermata.api.Debug;
import dev.fermata.api.host.DebugMark;
import dev.fermata.api.host.DebugTarget;
import dev.fermata.runtime.report.Message;
import java.lang.invoke.MethodHandles;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.function.Consumer;

/** Queues the calls of {@code Debug} from outside any frame, such as a debugger's on another thread. */
final class ExternalDebugQueue extends DebugTarget {
    private static final int MAX_WAITING = 100;

    private final Queue<Message> waiting = new ArrayBlockingQueue<>(MAX_WAITING);

    /** Starts to receive the calls of every thread that runs no game. */
    void install() {
        // A debugger can call only a class that has been loaded, and no script may have used this one yet.
        try {
            MethodHandles.lookup().ensureInitialized(Debug.class);
        } catch (IllegalAccessException impossible) {
            throw new LinkageError("Debug is public", impossible);
        }
        becomeFallback();
    }

    @Override
    public void pause(String reason) {
        waiting.offer(Message.of(Message.Level.PAUSE, reason));
    }

    @Override
    public void log(String message) {
        waiting.offer(Message.info(message));
    }

    /** A mark belongs to a frame, so one from outside any is dropped. */
    @Override
    public void draw(DebugMark mark) {}

    /** Passes on the queued calls. Call this on the project's thread. */
    void drainTo(Consumer<Message> out) {
        for (int left = waiting.size(); left > 0; left--) {
            out.accept(waiting.remove());
        }
    }
}
