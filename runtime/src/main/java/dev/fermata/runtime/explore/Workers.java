package dev.fermata.runtime.explore;

import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.report.BadInput;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Threads that have a copy of the game each. A job must restore the state that it starts from. */
final class Workers implements AutoCloseable {
    /** A job's result, with the frames that it simulated and how much of a budget it used. */
    record Done<T>(T result, long frames, long cost) {}

    private final ExecutorService threads;
    private final Supplier<Simulator> newSimulator;
    private final Queue<Simulator> idle = new ConcurrentLinkedQueue<>();
    private long frames;
    private long cost;

    @SuppressWarnings("ThreadPriorityCheck") // It only lets the window go first, and no result depends on it.
    Workers(Origin origin, Optional<EntityName> player, int count) {
        newSimulator = () -> new Simulator(origin, player);
        threads = Executors.newFixedThreadPool(count, work -> {
            Thread thread = new Thread(work, "fermata-explorer");
            thread.setDaemon(true);
            thread.setPriority(Thread.MIN_PRIORITY);
            return thread;
        });
    }

    <T> Future<Done<T>> submit(Function<Simulator, T> job) {
        return threads.submit(() -> {
            Simulator game = Objects.requireNonNullElseGet(idle.poll(), newSimulator);
            long framesBefore = game.frames();
            long costBefore = game.cost();
            try {
                return new Done<>(job.apply(game), game.frames() - framesBefore, game.cost() - costBefore);
            } finally {
                game.discardWrites();
                idle.add(game);
            }
        });
    }

    /** Waits for a job and counts its frames. An interrupt cancels the waiting. */
    <T> T collect(Future<Done<T>> job) {
        Cancellation.check();
        try {
            Done<T> done = job.get();
            frames += done.frames();
            cost += done.cost();
            return done.result();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof BadInput refused ? refused : new CompletionException(failed.getCause());
        }
    }

    <T> T run(Function<Simulator, T> job) {
        return collect(submit(job));
    }

    /** Runs a job for each item, side by side, and returns the results in order. */
    <I, T> List<T> map(List<I> items, BiFunction<Simulator, I, T> job) {
        List<Future<Done<T>>> jobs = items.stream()
                .map(item -> submit(game -> job.apply(game, item)))
                .toList();
        return jobs.stream().map(this::collect).toList();
    }

    /** The frames of the jobs that have been collected. */
    long frames() {
        return frames;
    }

    long cost() {
        return cost;
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }
}
