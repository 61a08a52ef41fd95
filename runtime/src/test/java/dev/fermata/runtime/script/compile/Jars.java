package dev.fermata.runtime.script.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;

/** Builds jars for a test's project. */
public final class Jars {
    private Jars() {}

    /** Compiles one source into {@code lib/NAME.jar}, with these text files beside its classes. */
    public static Path write(Path project, String name, String source, Map<String, String> resources)
            throws IOException {
        Path file = project.resolve("jar-sources/" + name + ".java");
        SafeFile.write(file, source);
        Path jar = Files.createDirectories(project.resolve("lib")).resolve(name + ".jar");
        return pack(ScriptCompiler.compilePlain(List.of(file), List.of()), resources, jar);
    }

    /** Compiles a project's scripts into a jar, as plain Java. */
    public static Path compile(Path project, Path jar) throws IOException {
        return pack(
                ScriptCompiler.compilePlain(
                        Folders.files(project.resolve("scripts")), Folders.files(project.resolve("lib"))),
                Map.of(),
                jar);
    }

    private static Path pack(ScriptBuild build, Map<String, String> resources, Path jar) throws IOException {
        assertThat(build.failed()).as("%s", build.problems()).isFalse();
        Map<String, byte[]> entries = new TreeMap<>();
        build.classes().forEach((type, code) -> entries.put(type.replace('.', '/') + ".class", code));
        resources.forEach((path, text) -> entries.put(path, text.getBytes(StandardCharsets.UTF_8)));
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                out.putNextEntry(new JarEntry(entry.getKey()));
                out.write(entry.getValue());
            }
        }
        return jar;
    }
}
