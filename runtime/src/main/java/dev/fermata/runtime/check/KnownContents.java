package dev.fermata.runtime.check;

import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.Hashes;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;

/**
 * Remembers a hash of each file that is in use, by which it is found again after another program has moved it. The hashes
 * outlast the editor in the {@link CacheFolder}.
 */
final class KnownContents {
    private static final String ENDING = ".contents";

    private record Content(long size, long hash, long modified) {}

    private final Project project;
    private final Optional<Path> store;
    private final Map<String, Content> known = new TreeMap<>();
    private boolean changed;

    KnownContents(Project project, Optional<CacheFolder> cache) {
        this.project = project;
        String name = Long.toHexString(Hashes.of(project.root().toString())) + ENDING;
        store = cache.map(folder -> folder.root().resolve(name));
        store.filter(Files::isRegularFile).ifPresent(this::load);
    }

    /** Notes what the file holds now. A missing file keeps its last hash. */
    void remember(String path) {
        Optional<Content> current = current(path);
        if (current.isPresent() && !current.get().equals(known.put(path, current.get()))) {
            changed = true;
        }
    }

    /** Those of the files that hold what the path last did. Empty files are all alike, so they never count. */
    List<String> copiesOf(String path, List<String> files) {
        Content last = known.get(path);
        return last == null || last.size() == 0
                ? List.of()
                : files.stream()
                        .filter(file ->
                                FileStamp.of(project.resolveExactly(file)).size() == last.size())
                        .filter(file -> current(file)
                                .filter(now -> now.hash() == last.hash())
                                .isPresent())
                        .toList();
    }

    boolean isKnown(String path) {
        return known.containsKey(path);
    }

    /** Forgets the files that nothing uses any more. */
    void retain(Set<String> used) {
        changed |= known.keySet().retainAll(used);
    }

    void save() {
        if (!changed || store.isEmpty()) {
            return;
        }
        changed = false;
        StringBuilder text = new StringBuilder();
        known.forEach((path, content) ->
                text.append(content.size() + " " + content.hash() + " " + content.modified() + " " + path + "\n"));
        try {
            SafeFile.write(store.get(), text.toString());
        } catch (BadInput unwritable) {
            // A file is then found again only by its name after the next launch.
        }
    }

    private Optional<Content> current(String path) {
        try {
            Path file = project.resolveExactly(path);
            FileStamp stamp = FileStamp.of(file);
            long modified = stamp.modified().toMillis();
            Content last = known.get(path);
            if (last != null && last.size() == stamp.size() && last.modified() == modified) {
                return Optional.of(last);
            }
            return Files.isRegularFile(file)
                    ? Optional.of(new Content(stamp.size(), hash(file), modified))
                    : Optional.empty();
        } catch (IOException | BadInput unreadable) {
            return Optional.empty();
        }
    }

    private static long hash(Path file) throws IOException {
        try (CheckedInputStream input = new CheckedInputStream(Files.newInputStream(file), new CRC32C())) {
            input.transferTo(OutputStream.nullOutputStream());
            return input.getChecksum().getValue();
        }
    }

    private void load(Path file) {
        try {
            TextFile.read(file)
                    .lines()
                    .map(line -> line.split(" ", 4))
                    .filter(words -> words.length == 4)
                    .forEach(words -> known.put(
                            words[3],
                            new Content(Long.parseLong(words[0]), Long.parseLong(words[1]), Long.parseLong(words[2]))));
        } catch (BadInput | NumberFormatException damaged) {
            known.clear();
        }
    }
}
