package dev.fermata.runtime.pack;

import dev.fermata.runtime.file.FileTrees;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A temporary folder to work and to run programs in. Closing deletes it. */
record Scratch(Path folder) implements AutoCloseable {
    static Scratch create() throws IOException {
        return new Scratch(Files.createTempDirectory("fermata-pack"));
    }

    Path resolve(String relative) {
        return folder.resolve(relative);
    }

    /** Runs a program to its end, and returns its first words if it fails. An interrupt ends it. */
    Optional<String> run(List<String> command) throws IOException {
        Path log = resolve("output.log");
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            process.getOutputStream().close();
            if (process.waitFor() == 0) {
                return Optional.empty();
            }
        } catch (InterruptedException cancelled) {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("it was cancelled");
        }
        List<String> lines = new String(Files.readAllBytes(log), Charset.defaultCharset())
                .lines()
                .filter(line -> !line.isBlank())
                .toList();
        return Optional.of(Stream.concat(lines.stream().filter(line -> line.contains("ERROR")), lines.stream())
                .findFirst()
                .orElse("exit status " + process.exitValue()));
    }

    @Override
    public void close() {
        try {
            FileTrees.empty(folder);
            Files.delete(folder);
        } catch (IOException inUse) {
            // The system clears its temporary files, and the work itself is done.
        }
    }
}
