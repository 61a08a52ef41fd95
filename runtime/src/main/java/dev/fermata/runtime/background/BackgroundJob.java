package dev.fermata.runtime.background;

import dev.fermata.runtime.report.BadInput;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * At most one computation in the background, whose owner collects the result on its own thread. The work must use only
 * its own data.
 */
public final class BackgroundJob<T> {
    private final Executor executor;
    private @Nullable FutureTask<T> future;

    public BackgroundJob(Executor executor) {
        this.executor = executor;
    }

    /** Starts work. Earlier work is left to finish, and its result is dropped. */
    public void start(Callable<T> work) {
        future = new FutureTask<>(work);
        executor.execute(future);
    }

    /** Whether work has been started whose result hasn't been collected. */
    public boolean isPending() {
        return future != null;
    }

    /** Whether a result is ready to be collected. */
    public boolean isDone() {
        return future != null && future.isDone();
    }

    /** Collects the result if it is ready. A failure is thrown as in {@link #await}. */
    public Optional<T> poll() {
        return isDone() ? await() : Optional.empty();
    }

    /**
     * Waits for the result and collects it. It is empty if nothing is pending.
     *
     * @throws BadInput if the work threw that
     * @throws CompletionException if the work failed in another way
     */
    public Optional<T> await() {
        FutureTask<T> pending = future;
        future = null;
        try {
            return pending == null ? Optional.empty() : Optional.ofNullable(pending.get());
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof BadInput refused ? refused : new CompletionException(failed.getCause());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CompletionException(interrupted);
        }
    }

    /** Interrupts the work and drops its result. Work that hasn't begun never runs. */
    public void cancel() {
        if (future != null) {
            future.cancel(true);
            future = null;
        }
    }
}
