package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.file.FileTrees;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.pack.Installation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs this system's launcher in a copy of the app folder, whose one jar names the classes under test. */
class LauncherTest {
    @TempDir
    Path home;

    @BeforeEach
    void install() throws IOException {
        Installation running = Installation.running();
        FileTrees.copy(running.home(), home, file -> true);
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        running.code().stream()
                                .map(code -> code.toUri().toString())
                                .collect(Collectors.joining(" ")));
        Path jar = Files.createDirectory(home.resolve("lib")).resolve("fermata.jar");
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }

    @ParameterizedTest
    @CsvSource({
        "JAVA_OPTS, -XX:+UseGCOverheadLimit, check, Serial",
        "JAVA_OPTS, -XX:+UseG1GC -Xmx128m, check, G1",
        "JAVA_OPTS, -XX:+UseParallelGC, play, Parallel",
        "JAVA_TOOL_OPTIONS, -XX:+UseParallelGC, run, Parallel"
    })
    void theUsersCollectorAndHeapLimitWin(String variable, String options, String command, String collector)
            throws IOException, InterruptedException {
        // With --version Java ends once it has started.
        ProcessBuilder launch = launcher(command);
        launch.environment().put("JAVA_OPTS", "-Xlog:gc --version");
        launch.environment().merge(variable, options, (last, first) -> first + " " + last);
        assertThat(output(launch)).contains("Using " + collector);
    }

    @Test
    void fermataAndScriptsPrintUtf8WhateverTheSystemsEncoding() throws IOException, InterruptedException {
        Path scene = home.resolve("game/a.scene.json");
        SafeFile.write(scene, """
                {"format": 1, "entities": [{"id": "a", "name": "A", "scripts": [{"class": "Talk"}]}]}""");
        SafeFile.write(home.resolve("game/scripts/Talk.java"), """
                public class Talk extends dev.fermata.api.Script {
                    String word = "Größe";
                    public void start() { System.out.println("勇者"); }
                }""");
        ProcessBuilder launch = launcher("run", scene.toString(), "-c", "step; get A.Talk.word");
        launch.environment().put("JAVA_OPTS", "-Dfile.encoding=Cp1252 -Dstdout.encoding=Cp1252");
        assertThat(output(launch)).contains("勇者", "Größe");
    }

    private ProcessBuilder launcher(String... arguments) {
        List<String> command = new ArrayList<>(
                OS.WINDOWS.isCurrentOs()
                        ? List.of(home.resolve("bin/fermata.bat").toString())
                        : List.of("sh", home.resolve("bin/fermata").toString()));
        command.addAll(List.of(arguments));
        ProcessBuilder launch = new ProcessBuilder(command).redirectErrorStream(true);
        launch.environment().keySet().removeIf(name -> name.contains("JAVA"));
        launch.environment().put("JAVA_HOME", System.getProperty("java.home"));
        for (String folder : List.of("HOME", "XDG_CACHE_HOME", "LOCALAPPDATA")) {
            launch.environment().put(folder, home.toString());
        }
        return launch;
    }

    private static String output(ProcessBuilder launch) throws IOException, InterruptedException {
        Process process = launch.start();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
