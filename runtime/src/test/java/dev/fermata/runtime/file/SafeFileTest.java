package dev.fermata.runtime.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SafeFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource(SafeFile.Stage.class)
    void aFailureAtAnyStageLeavesTheOldFileWhole(SafeFile.Stage failing) throws IOException {
        Path file = Files.writeString(folder.resolve("a.scene.json"), "old");
        assertThatThrownBy(() -> SafeFile.write(file, new byte[100], stage -> {
                    if (stage == failing) {
                        throw new IOException("No space left on device");
                    }
                }))
                .hasMessageEndingWith("a.scene.json: can't be saved: No space left on device");
        assertThat(file).hasContent("old");
        try (Stream<Path> left = Files.list(folder)) {
            assertThat(left).containsExactly(file);
        }
    }

    @ParameterizedTest
    @EnumSource(SafeFile.Stage.class)
    void ofTwoSavesAtOnceOneWinsWhole(SafeFile.Stage interrupted) {
        Path file = folder.resolve("a.scene.json");
        SafeFile.write(file, "first".getBytes(StandardCharsets.UTF_8), stage -> {
            if (stage == interrupted) {
                SafeFile.write(file, "the second, which is longer");
            }
        });
        assertThat(file).hasContent("first");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void linksAndPermissionsStay() throws IOException {
        Path real = Files.writeString(folder.resolve("real"), "old");
        Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-rw----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), real);
        SafeFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(real).hasContent("new");
        assertThat(Files.getPosixFilePermissions(real)).isEqualTo(PosixFilePermissions.fromString("rw-rw----"));
    }

    @Test
    void aSaveClearsAwayTheDraftsOfKilledOnesAndNothingElse() throws IOException {
        Path killed = aged(TemporaryFiles.next(folder));
        Path underWay = Files.createFile(TemporaryFiles.next(folder));
        Path usersOwn = aged(folder.resolve(".fermata-notes.tmp"));

        SafeFile.write(folder.resolve("a.scene.json"), "new");

        assertThat(killed).doesNotExist();
        assertThat(underWay).exists();
        assertThat(usersOwn).exists();
    }

    @Test
    void theBackupsOfAKilledMoveAreClearedAwayByTheirOwnAge() throws IOException {
        Path file = Files.createDirectories(folder.resolve("levels")).resolve("a.scene.json");
        Path killed = Files.createFile(TemporaryFiles.backupOf(file, Instant.EPOCH));
        Path underWay = aged(TemporaryFiles.backupOf(file, Instant.now()));
        Path usersOwn = aged(folder.resolve(".fermata-notes-1.old"));

        TemporaryFiles.sweepAll(folder);

        assertThat(killed).doesNotExist();
        assertThat(underWay).exists();
        assertThat(usersOwn).exists();
    }

    @Test
    void aSaveWaitsForAProgramThatHoldsTheFile() throws IOException {
        Path file = Files.writeString(folder.resolve("a.scene.json"), "old");
        SafeFile.write(file, "new".getBytes(StandardCharsets.UTF_8), new Held(700, new FileSystemException("in use")));
        assertThat(file).hasContent("new");
    }

    @Test
    void aFileThatStaysHeldIsNamedAndKept() throws IOException {
        Path file = Files.writeString(folder.resolve("a.scene.json"), "old");
        Held held = new Held(60_000, new AccessDeniedException("a.scene.json"));
        assertThatThrownBy(() -> SafeFile.write(file, new byte[1], held))
                .hasMessageEndingWith(
                        "a.scene.json: can't be saved: permission denied, or another program has it open");
        assertThat(held.now).isBetween(1000L, 2000L);
        assertThat(file).hasContent("old");
    }

    /** Refuses the rename until some milliseconds have been waited. */
    private static final class Held implements SafeFile.Hooks {
        private final long until;
        private final IOException refusal;
        long now;

        Held(long until, IOException refusal) {
            this.until = until;
            this.refusal = refusal;
        }

        @Override
        public void before(SafeFile.Stage stage) throws IOException {
            if (stage == SafeFile.Stage.RENAME && now < until) {
                throw refusal;
            }
        }

        @Override
        public void sleep(long milliseconds) {
            now += milliseconds;
        }
    }

    private static Path aged(Path file) throws IOException {
        return Files.setLastModifiedTime(Files.createFile(file), FileTime.fromMillis(0));
    }
}
