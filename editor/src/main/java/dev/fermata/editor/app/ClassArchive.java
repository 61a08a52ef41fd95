package dev.fermata.editor.app;

import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.file.Folders;
import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;

/** Maintains the archive of loaded classes (AppCDS) that shortens a launch. The launcher passes it to Java if it exists, and otherwise has Java list the classes that it loads. A failure here costs only time, so it isn't reported. */
record ClassArchive(Path file) {
    private static final String LIST = ".classlist";

    static Optional<ClassArchive> ofThisLaunch() {
        return Optional.ofNullable(System.getProperty("fermata.archive")).map(file -> new ClassArchive(Path.of(file)));
    }

    /** Call this as the process ends. Only a run of the editor has loaded enough to be worth an archive. */
    void finish(boolean edited) {
        Path list = Path.of(file + ".pid" + ProcessHandle.current().pid() + LIST);
        if (Files.exists(list)) {
            if (edited) {
                startDump(list);
            }
            Folders.discard(list);
        } else if (!System.getProperty("java.vm.info", "").contains("sharing")) {
            // Java has rejected the archive, as it does after an update.
            Folders.discard(file);
        }
    }

    /** Starts a process that writes the archive and outlives this one. Java ignores a half-written archive. */
    private void startDump(Path list) {
        Path finished = Path.of(file + LIST);
        try {
            Files.copy(list, finished, StandardCopyOption.REPLACE_EXISTING);
            new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:VMOptionsFile=" + Path.of(System.getProperty("fermata.home", ""), "jvm.options"),
                            "-Xshare:dump",
                            "-XX:SharedClassListFile=" + finished,
                            "-XX:SharedArchiveFile=" + file,
                            "-cp",
                            System.getProperty("java.class.path"))
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException unwritable) {
            return;
        }
        CacheFolder.installed().ifPresent(cache -> {
            cache.sweep(".jsa");
            cache.sweep(LIST);
        });
    }
}
