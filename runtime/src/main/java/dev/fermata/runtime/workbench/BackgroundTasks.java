package dev.fermata.runtime.workbench;

import dev.fermata.runtime.report.BadInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Work that may take a while. It runs in the background, the status bar shows it, and the user can cancel it. */
public final class BackgroundTasks {
    private record Chore<T>(String label, FutureTask<T> task, Consumer<T> then) {
        void finish() {
            try {
                then.accept(task.get());
            } catch (ExecutionException failed) {
                throw failed.getCause() instanceof BadInput refused
                        ? refused
                        : new CompletionException(failed.getCause());
            } catch (InterruptedException impossible) {
                throw new IllegalStateException(impossible);
            }
        }
    }

    private final Executor background;
    private final List<Chore<?>> running = new ArrayList<>();

    BackgroundTasks(Executor background) {
        this.background = background;
    }

    /** The work must use only its own data. Its result is handed over in a pulse. It takes the place of any of its label. */
    public <T> void start(String label, Callable<T> work, Consumer<T> then) {
        cancel(label::equals);
        FutureTask<T> task = new FutureTask<>(work);
        running.add(new Chore<>(label, task, then));
        background.execute(task);
    }

    /** What is being done, as in "Importing". */
    public Optional<String> label() {
        return running.stream().findFirst().map(Chore::label);
    }

    /** Interrupts them, and drops their results. */
    public void cancel() {
        cancel(label -> true);
    }

    /** Hands over the result of one that has finished, or throws its refusal. */
    public void pulse() {
        running.stream().filter(chore -> chore.task().isDone()).findFirst().ifPresent(done -> {
            running.remove(done);
            done.finish();
        });
    }

    private void cancel(Predicate<String> labels) {
        running.stream()
                .filter(chore -> labels.test(chore.label()))
                .forEach(chore -> chore.task().cancel(true));
        running.removeIf(chore -> labels.test(chore.label()));
    }
}
