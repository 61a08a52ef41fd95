package dev.fermata.runtime.script.compile;

import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Keeps each project's last build, since starting the compiler takes longer than all the rest of a launch.
 *
 * @param folder the project's scripts
 */
record BuildCache(CacheFolder cache, Path folder) {
    private static final String ENDING = ".scripts.json";
    private static final String TOOLS = "tools";

    /** Returns the cached build if the sources, jars, Fermata and Java are unchanged, and else compiles. */
    ScriptBuild compile(List<Path> sources, List<Path> libraries) {
        Value tools = tools(libraries);
        return load(tools, libraries).filter(build -> matches(build, sources)).orElseGet(() -> {
            ScriptBuild build = ScriptCompiler.compilePlain(sources, libraries);
            if (!build.failed()) {
                store(new BuildFile(folder).allOf(build).with(TOOLS, tools));
            }
            return build;
        });
    }

    private Optional<ScriptBuild> load(Value tools, List<Path> libraries) {
        try {
            Fields all = AnyType.fieldsOf(TextFile.json(file()).parse());
            return tools.equals(all.get(TOOLS))
                    ? Optional.of(new BuildFile(folder).read(all, libraries))
                    : Optional.empty();
        } catch (BadInput | BadValue | IllegalArgumentException missingOrDamaged) {
            return Optional.empty();
        }
    }

    private static boolean matches(ScriptBuild build, List<Path> sources) {
        return build.files().size() == sources.size()
                && sources.stream().allMatch(file -> {
                    ProbedFile compiled = build.files().get(file);
                    return compiled != null && compiled.text().equals(TextFile.read(file));
                });
    }

    private void store(Fields build) {
        try {
            SafeFile.write(file(), JsonWriter.line(build));
            cache.sweep(ENDING);
        } catch (BadInput unwritable) {
            // The next launch compiles again.
        }
    }

    private Path file() {
        return cache.root()
                .resolve(UUID.nameUUIDFromBytes(folder.toString().getBytes(StandardCharsets.UTF_8)) + ENDING);
    }

    private static Value tools(List<Path> libraries) {
        return Value.of(Stream.concat(Stream.of(ScriptCompiler.codeOf(BuildCache.class)), libraries.stream())
                .map(jar -> {
                    FileStamp stamp = FileStamp.of(jar);
                    return jar + " " + stamp.size() + " " + stamp.modified().toMillis();
                })
                .collect(Collectors.joining(", ", "Java " + Runtime.version() + ", ", "")));
    }
}
