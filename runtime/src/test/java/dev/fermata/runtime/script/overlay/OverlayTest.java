package dev.fermata.runtime.script.overlay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.script.compile.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OverlayTest {
    @TempDir
    Path project;

    private Path save;

    @BeforeEach
    void writeSavedGame() {
        save = project.resolve("saves/slot.txt");
        SafeFile.write(save, "real");
    }

    /** Runs the code in frame 2, and moves by what it has put in {@code x}. */
    private Rig gameThatRuns(String code) {
        SafeFile.write(project.resolve("scripts/Saver.java"), """
                import dev.fermata.api.*; import java.io.*; import java.nio.file.*;
                public class Saver extends Script {
                    public void update(FrameInfo frame) {
                        if (frame.number() != 2) return;
                        String name = "%s"; File file = new File(name); Path path = file.toPath(); long x = 0;
                        try { %s } catch (Exception e) { throw new Error(e); }
                        entity().moveBy(x, 0);
                    }
                }""".formatted(
                        save.toString().replace('\\', '/'), code));
        return Rig.of(project, Rig.entity("A", "", "Saver")).run("play; step");
    }

    private void assertUntouched() {
        assertThat(save).hasContent("real");
        assertThat(save.getParent().toFile().list()).containsExactly("slot.txt");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Files.writeString(path, "ab"); x = Files.size(path);                                                 | 2
            try (Writer out = new FileWriter(name, true)) { out.write("ab"); } x = file.length();                | 6
            try (var out = new PrintWriter(file)) { out.print(7); } x = new java.util.Scanner(path).nextInt();   | 7
            try (var out = new RandomAccessFile(name, "rw")) { out.setLength(3); } x = Files.readString(path).length(); | 3
            java.util.List.of(file).forEach(File::delete); x = file.exists() ? 1 : 5;                            | 5
            Path next = Files.writeString(Path.of(name + ".new"), "a"); Files.move(next, path, StandardCopyOption.REPLACE_EXISTING); x = file.length(); | 1
            File deep = new File(name + "s/a/b"); deep.mkdirs(); x = deep.getParentFile().isDirectory() ? 4 : 0; | 4
            Files.copy(path, Path.of(name + ".bak")); for (File each : file.getParentFile().listFiles()) x += each.length(); | 8
            Thread writer = new Thread(file::delete); writer.start(); writer.join(); x = file.exists() ? 1 : 9;  | 9
            """)
    void theGhostSeesItsOwnWritesAndTheDiskDoesNot(String code, int x) {
        Rig rig = gameThatRuns(code);
        for (int run = 0; run < 2; run++) {
            assertThat(rig.ask("ghost A")).isEqualTo("frame 121: x " + x + ", y 0");
            assertUntouched();
        }
        rig.run("step; expect A.transform.x == " + x);
    }

    @Test
    void aJarsWritesAreCaughtToo() throws IOException {
        Jars.write(project, "Store", """
                public class Store {
                    public static void put(String name) throws Exception { new java.io.FileOutputStream(name).close(); }
                }""", Map.of());
        gameThatRuns("Store.put(name);").run("ghost A");
        assertUntouched();
    }

    @Test
    void askingWhyDoesNotWriteAgain() {
        Rig rig = gameThatRuns("Files.writeString(path, \"!\", StandardOpenOption.APPEND); x = 1;");
        assertThat(rig.run("step").ask("why A.transform.x")).contains("Saver.java:7");
        assertThat(save).hasContent("real!");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            new ProcessBuilder("no-such-program").start();                 | starts a process
            try { new java.net.Socket().close(); } catch (Throwable t) {}  | opens a socket
            java.nio.channels.SocketChannel.open().close();                | opens a socket
            """)
    void whatNoOverlayTakesBackEndsTheCopyWithTheReason(String code, String reason) {
        assertThat(gameThatRuns(code).ask("ghost A")).startsWith("frame 2: ").contains("it " + reason);
    }
}
