package dev.fermata.editor.recovery;

import dev.fermata.editor.model.OpenScripts;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Keeps the unsaved typing in a project's scripts outside it, for after a crash. A file has the script's path in its
 * first line, and then its text.
 */
final class DraftRecovery {
    /** Nanoseconds between two writes while the user goes on typing. */
    private static final long INTERVAL = 2_000_000_000;

    private final OpenScripts openScripts;

    private final Project project;
    private final Path folder;

    /** Each editor has files of its own, so that none overwrites what a crashed one left. */
    private final long owner = ThreadLocalRandom.current().nextLong();

    private final Map<Path, String> written = new HashMap<>();
    private long lastWrite;

    DraftRecovery(OpenScripts openScripts, Project project, Path folder) {
        this.openScripts = openScripts;

        this.folder = folder;
        this.project = project;
    }

    /** The files that crashed editors have left. Call this before the first pulse. */
    List<Path> leftovers() {
        return Folders.files(folder).stream()
                .filter(file -> Folders.name(file).startsWith(prefix()))
                .toList();
    }

    /** Types a leftover's text into its script, where undo takes it back. */
    void restore(Path leftover) {
        String[] pathAndText = TextFile.read(leftover).split("\n", 2);
        Path script = scriptAt(pathAndText[0])
                .filter(any -> pathAndText.length == 2)
                .orElseThrow(() -> new BadInput(leftover, 1, "this names no script of the project"));
        if (!Files.exists(script)) {
            SafeFile.write(script, pathAndText[1]);
        }
        openScripts.recovered().emit(new OpenScripts.Draft(script, pathAndText[1]));
        Folders.delete(leftover);
    }

    /** Call this on every pulse, with the wall time in nanoseconds. A failure is thrown once for each change. */
    void pulse(long now) {
        Map<Path, String> drafts = openScripts.drafts();
        keepOnly(drafts.keySet());
        if (Math.abs(now - lastWrite) >= INTERVAL) {
            lastWrite = now;
            drafts.forEach((script, text) -> {
                if (!text.equals(written.put(script, text))) {
                    SafeFile.write(fileOf(script), project.relative(script) + "\n" + text);
                }
            });
        }
    }

    /** Removes the files, when the scene is closed on purpose. */
    void close() {
        keepOnly(Set.of());
    }

    private Optional<Path> scriptAt(String path) {
        try {
            return Optional.of(project.resolve(path))
                    .filter(file -> file.startsWith(project.scripts()) && path.endsWith(".java"));
        } catch (BadInput notAPath) {
            return Optional.empty();
        }
    }

    private void keepOnly(Set<Path> scripts) {
        for (Path script : List.copyOf(written.keySet())) {
            if (!scripts.contains(script) && written.remove(script) != null && Files.exists(fileOf(script))) {
                Folders.delete(fileOf(script));
            }
        }
    }

    private Path fileOf(Path script) {
        return folder.resolve(prefix() + Long.toHexString(owner) + "_" + digest(script) + ".txt");
    }

    private String prefix() {
        return digest(project.scripts()) + "_";
    }

    private static UUID digest(Path path) {
        return UUID.nameUUIDFromBytes(path.toString().getBytes(StandardCharsets.UTF_8));
    }
}
