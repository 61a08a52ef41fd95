package dev.fermata.runtime.background;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.report.BadInput;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BackgroundJobTest {
    private final Deque<Runnable> queued = new ArrayDeque<>();
    private final BackgroundJob<String> job = new BackgroundJob<>(queued::add);

    @Test
    void aResultIsCollectedOnce() {
        job.start(() -> "done");
        assertThat(job.poll()).isEmpty();
        queued.remove().run();

        assertThat(job.isPending()).isTrue();
        assertThat(job.poll()).contains("done");
        assertThat(job.isPending()).isFalse();
        assertThat(job.await()).isEmpty();
    }

    @Test
    void onlyTheNewestWorkCounts() {
        job.start(() -> "old");
        job.start(() -> "new");
        queued.remove().run();
        assertThat(job.poll()).isEmpty();

        queued.remove().run();
        assertThat(job.poll()).contains("new");
    }

    @Test
    void cancelledWorkNeverBegins() {
        AtomicInteger runs = new AtomicInteger();
        job.start(() -> "run " + runs.incrementAndGet());
        job.cancel();
        queued.remove().run();

        assertThat(runs).hasValue(0);
        assertThat(job.isPending()).isFalse();
    }

    @Test
    void badInputReachesTheOwnerAsItIs() {
        BadInput refusal = new BadInput("no such map");
        job.start(() -> {
            throw refusal;
        });
        queued.remove().run();

        assertThatThrownBy(job::poll).isSameAs(refusal);
        assertThat(job.isPending()).isFalse();
    }
}
