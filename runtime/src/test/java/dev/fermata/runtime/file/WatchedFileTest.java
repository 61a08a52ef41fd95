package dev.fermata.runtime.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.report.BadInput;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchedFileTest {
    @TempDir
    Path folder;

    @Test
    void eachChangeIsPolledOnce() {
        WatchedFile watched = new WatchedFile(folder.resolve("a.txt"));
        assertThat(watched.hasChanged()).isFalse();

        SafeFile.write(watched.path(), "new");
        assertThat(watched.hasChanged()).isTrue();
        assertThat(watched.pollChange()).isTrue();
        assertThat(watched.pollChange()).isFalse();

        Folders.delete(watched.path());
        assertThat(watched.pollChange()).isTrue();
    }

    @Test
    void aCacheReadsTheCurrentContentOnlyAfterAChange() {
        AtomicInteger reads = new AtomicInteger();
        FileCache<String> cache =
                new FileCache<>(folder::resolve, file -> TextFile.read(file) + reads.incrementAndGet());
        assertThatThrownBy(() -> cache.getCurrent("a.txt")).isInstanceOf(BadInput.class);

        SafeFile.write(folder.resolve("a.txt"), "short ");
        assertThat(cache.getCurrent("a.txt")).isEqualTo("short 1");
        assertThat(cache.getCurrent("a.txt")).isEqualTo("short 1");

        SafeFile.write(folder.resolve("a.txt"), "longer ");
        assertThat(cache.getCurrent("a.txt")).isEqualTo("longer 2");
    }
}
