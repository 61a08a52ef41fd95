package dev.fermata.runtime.project;

import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.background.Progress;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Work that may take a while. It runs in the background, the status bar shows it, and the user can cancel it.
 *
 * <p>Tasks form groups: a project's contains its documents', and a document's contains its play's. Each method covers
 * the group that it is called on and the groups inside it.
 */
public final class BackgroundTasks implements AutoCloseable {
    private record Task<T>(
            BackgroundTasks group, String label, Optional<Progress> progress, BackgroundJob<T> job, Consumer<T> then) {
        void finish() {
            job.poll().ifPresent(then);
        }
    }

    private final Executor background;
    private final @Nullable BackgroundTasks parent;
    private final boolean awaited;
    private final Trigger changed = new Trigger();

    /** The tasks of all groups, oldest first. The groups share this list. */
    private final List<Task<?>> all;

    BackgroundTasks(Executor background) {
        this.background = background;
        parent = null;
        awaited = true;
        all = new ArrayList<>();
    }

    private BackgroundTasks(BackgroundTasks parent, boolean awaited) {
        this.parent = parent;
        this.awaited = awaited;
        background = parent.background;
        all = parent.all;
    }

    /** A group inside this one, for an owner with a shorter life. */
    public BackgroundTasks newGroup() {
        return new BackgroundTasks(this, awaited);
    }

    /** A group for work that the editor starts by itself, which no console command waits for. */
    public BackgroundTasks newUnawaitedGroup() {
        return new BackgroundTasks(this, false);
    }

    /** Emitted when a task has started, finished or been cancelled. */
    public Trigger changed() {
        return changed;
    }

    /**
     * Starts work, in place of this group's task with the same label. The work must use only its own data. Its result
     * is handed over in {@link #pulse}.
     */
    public <T> void start(String label, Callable<T> work, Consumer<T> then) {
        start(label, Optional.empty(), work, then);
    }

    /** Starts work that reports how far it has come. */
    public <T> void startWithProgress(String label, Function<Progress, T> work, Consumer<T> then) {
        Progress progress = new Progress();
        start(label, Optional.of(progress), () -> work.apply(progress), then);
    }

    private <T> void start(String label, Optional<Progress> progress, Callable<T> work, Consumer<T> then) {
        cancel(task -> task.group() == this && task.label().equals(label));
        BackgroundJob<T> job = new BackgroundJob<>(background);
        job.start(work);
        all.add(new Task<>(this, label, progress, job, then));
        emitChanged();
    }

    /** What the oldest task is doing, as in "Importing". */
    public Optional<String> label() {
        return all.stream().filter(this::contains).findFirst().map(Task::label);
    }

    /** How far the oldest task has come, from 0 to 1, if it reports that. */
    public Optional<Double> progress() {
        return all.stream()
                .filter(this::contains)
                .findFirst()
                .flatMap(Task::progress)
                .map(Progress::fraction);
    }

    /** Whether a task runs that the next console command must wait for. */
    public boolean isAwaited() {
        return all.stream().anyMatch(task -> contains(task) && task.group().awaited);
    }

    /** Interrupts the tasks and drops their results. */
    public void cancel() {
        cancel(this::contains);
    }

    /** Hands over the result of one finished task, or throws the {@link BadInput} that it failed with. */
    public void pulse() {
        all.stream()
                .filter(task -> contains(task) && task.job().isDone())
                .findFirst()
                .ifPresent(done -> {
                    remove(done);
                    done.finish();
                });
    }

    @Override
    public void close() {
        cancel();
    }

    private void cancel(Predicate<Task<?>> chosen) {
        for (Task<?> task : all.stream().filter(chosen).toList()) {
            task.job().cancel();
            remove(task);
        }
    }

    private void remove(Task<?> task) {
        all.remove(task);
        task.group().emitChanged();
    }

    private boolean contains(Task<?> task) {
        return task.group().withParents().anyMatch(group -> group == this);
    }

    private void emitChanged() {
        withParents().forEach(group -> group.changed.emit());
    }

    private Stream<BackgroundTasks> withParents() {
        return parent == null ? Stream.of(this) : Stream.concat(Stream.of(this), parent.withParents());
    }
}
