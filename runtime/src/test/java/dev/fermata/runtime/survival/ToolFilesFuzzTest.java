package dev.fermata.runtime.survival;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.check.Problem;
import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.file.CacheFolder;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.pack.Jdk;
import dev.fermata.runtime.project.HostServices;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.recording.SourceFingerprints;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.Precompiled;
import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does what {@link FuzzTest} does for the files that only programs write, and takes the same properties. */
class ToolFilesFuzzTest {
    @TempDir
    Path folder;

    @Test
    void aJdksReleaseFile() {
        SafeFile.write(folder.resolve("bin/java"), "");
        Fuzzer.write(folder.resolve("release"), """
                JAVA_VERSION="17.0.15"
                MODULES="java.base java.desktop"
                OS_ARCH="x86_64"
                OS_NAME="Linux"
                """);
        Fuzzer.file(
                folder.resolve("release"),
                file -> assertThat(Jdk.read(folder).feature()).isNotNegative());
    }

    @Test
    void anExportedGamesFingerprints() {
        Project exported = new Project(folder.resolve("exported"));
        SourceFingerprints.write(new Project(Fixtures.copy("format1", folder.resolve("game"))), exported);
        Fuzzer.file(
                exported.resolve(SourceFingerprints.PATH),
                file -> assertThat(SourceFingerprints.of(exported)).hasSizeLessThan(5));
    }

    @Test
    void anExportedGamesClasses() {
        Project game = new Project(folder);
        Rig.script(folder, "Runner", "public int speed = 3; enum Mood { CALM } Mood mood = Mood.CALM;");
        Path file = game.scripts().resolve(Precompiled.FILE);
        SafeFile.write(file, Precompiled.text(game.scripts(), Precompiled.compile(game.scripts(), game.libraries())));
        Folders.delete(game.scripts().resolve("Runner.java"));
        Path scene = Rig.writeScene(folder, "{'id': 'a', 'scripts': [{'class': 'Runner'}]}");
        Fuzzer.file(file, unused -> {
            Rig rig = new Rig(scene);
            try (Workbench bench = rig.bench) {
                if (bench.scripts().latest().failed()) {
                    throw new BadInput(bench.scriptProblems().get(0));
                }
                assertThat(rig.run("play; step").frame()).isEqualTo(1);
            }
        });
    }

    @Test
    void theCachedHashesOfFiles() {
        Project game = new Project(Fixtures.copy("rules", folder.resolve("game")));
        Folders.delete(game.scripts().resolve("Miner.java"));
        Optional<CacheFolder> cache = Optional.of(new CacheFolder(folder.resolve("cache")));
        ProjectCheck.Input input = ProjectCheck.Input.of(new OpenProject(game, HostServices.blocking()), List.of());
        List<Problem> problems = new ProjectCheck(game, cache).ofProject(input);
        Fuzzer.file(
                Folders.files(folder.resolve("cache")).get(0),
                file -> assertThat(new ProjectCheck(game, cache).ofProject(input))
                        .isEqualTo(problems));
    }
}
