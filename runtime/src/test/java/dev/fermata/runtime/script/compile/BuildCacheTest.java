package dev.fermata.runtime.script.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildCacheTest {
    @TempDir
    Path project;

    @TempDir
    Path cache;

    @BeforeEach
    void writeScript() {
        Rig.script(
                project, "Dice", "/** How many. */ public int sides = 6;\npublic void start() { System.nanoTime(); }");
    }

    @Test
    void aKeptBuildIsAsTheCompilerMadeIt() {
        ScriptBuild first = compile();
        FileStamp written = FileStamp.of(kept());
        assertThat(first.problems()).isNotEmpty();
        assertThat(compile()).usingRecursiveComparison().ignoringFields("woven").isEqualTo(first);
        assertThat(FileStamp.of(kept())).isEqualTo(written);
    }

    @Test
    void itServesOnlyTheSameSourcesAndJars() throws IOException {
        assertThat(isServedAfter(() -> {})).isTrue();
        assertThat(isServedAfter(() -> Rig.script(project, "More", ""))).isFalse();
        assertThat(isServedAfter(() -> Rig.script(project, "More", "int a;"))).isFalse();
        assertThat(isServedAfter(() -> Folders.delete(project.resolve("scripts/More.java"))))
                .isFalse();
        Path jar = project.resolve("a.jar");
        new ZipOutputStream(Files.newOutputStream(jar)).close();
        assertThat(isServedAfter(() -> Folders.copy(jar, project.resolve("lib/a.jar"))))
                .isFalse();
    }

    @Test
    void aDamagedOrUnwritableCacheOnlyCostsTime() {
        compile();
        SafeFile.write(kept(), TextFile.read(kept()).replace("\"code\": \"", "\"code\": \"?"));
        assertThat(compile().classes()).containsOnlyKeys("Dice");
        cache = kept().resolve("under a file");
        assertThat(compile().classes()).containsOnlyKeys("Dice");
    }

    @Test
    void oldBuildsAreSweptAway() throws IOException {
        Path old = cache.resolve("gone.scripts.json");
        Files.setLastModifiedTime(Files.createFile(old), FileTime.fromMillis(0));
        compile();
        assertThat(Folders.files(cache)).hasSize(1).doesNotContain(old);
    }

    /** Marks the kept build, and looks for the mark. */
    private boolean isServedAfter(Runnable change) {
        compile();
        SafeFile.write(kept(), TextFile.read(kept()).replace("\"How many.\"", "\"Kept.\""));
        change.run();
        return compile().fields().get("Dice.sides").doc().equals("Kept.");
    }

    private ScriptBuild compile() {
        Path scripts = project.resolve("scripts");
        List<Path> jars = Folders.files(project.resolve("lib"));
        return new BuildCache(new CacheFolder(cache), scripts).compile(Folders.files(scripts), jars);
    }

    private Path kept() {
        return Folders.files(cache).get(0);
    }
}
