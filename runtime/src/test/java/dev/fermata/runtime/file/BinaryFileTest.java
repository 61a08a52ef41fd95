package dev.fermata.runtime.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BinaryFileTest {
    private static final int LIMIT = 1 << 20;

    @Test
    void readsUpToTheLimitAndSaysWhyItRefusesAnythingElse(@TempDir Path folder) throws IOException {
        Path file = Files.write(folder.resolve("a.wav"), new byte[LIMIT]);
        assertThat(BinaryFile.read(file, LIMIT)).hasSize(LIMIT);
        Files.write(file, new byte[LIMIT + 1]);
        assertThatThrownBy(() -> BinaryFile.read(file, LIMIT)).hasMessageContainingAll("a.wav", "limit of 1 MB");
        assertThatThrownBy(() -> BinaryFile.read(folder, LIMIT)).hasMessageContaining("not a file");
        assertThatThrownBy(() -> BinaryFile.read(folder.resolve("b.wav"), LIMIT))
                .hasMessageContaining("no such file");
    }
}
