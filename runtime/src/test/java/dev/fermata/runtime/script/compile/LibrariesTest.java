package dev.fermata.runtime.script.compile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.report.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LibrariesTest {
    @TempDir
    Path project;

    @Test
    void aRunningGameNeedsNoJarOnDisk() throws IOException {
        Path jar = Jars.write(project, "Motto", """
                public class Motto {
                    public static String read() throws java.io.IOException {
                        return new String(Motto.class.getResourceAsStream("/texts/motto.txt").readAllBytes());
                    }
                }""", Map.of("texts/motto.txt", "Onward"));
        Rig.script(project, "Runner", """
                String motto;
                public void start() { try { motto = Motto.read(); } catch (Exception e) { throw new Error(e); } }""");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Runner")).run("play");
        Files.delete(jar);
        rig.run("step; expect A.Runner.motto == 'Onward'");
    }

    @Test
    void aJarThatIsCutShortIsNamed() throws IOException {
        Path jar = Jars.write(project, "Empty", "public class Empty {}", Map.of());
        Files.write(jar, Arrays.copyOf(Files.readAllBytes(jar), (int) Files.size(jar) - 30));
        Rig.script(project, "Runner", "");
        assertThat(Rig.of(project).bench.scriptProblems())
                .singleElement()
                .satisfies(problem ->
                        assertThat(problem.show(project)).contains("Empty.jar: can't be read: it is damaged"));
    }

    /** On x86, {@code Math} gives other sums over this many arguments. */
    @Test
    void scriptsJarsAndMethodReferencesComputeWithStrictMath() throws IOException {
        Jars.write(
                project,
                "Curve",
                "public class Curve { public static double at(double x) { return Math.pow(x, 0.3); } }",
                Map.of());
        Rig.script(project, "Runner", """
                int differences;
                public void start() {
                    java.util.function.DoubleUnaryOperator cosine = Math::cos;
                    for (double x = 0; x < 100; x += 0.01) {
                        differences += Math.sin(x) == StrictMath.sin(x) ? 0 : 1;
                        differences += cosine.applyAsDouble(x) == StrictMath.cos(x) ? 0 : 1;
                        differences += Curve.at(x) == StrictMath.pow(x, 0.3) ? 0 : 1;
                    }
                }""");
        Rig rig = Rig.of(project, Rig.entity("A", "", "Runner")).run("play; step; expect A.Runner.differences == 0");
        assertThat(rig.said(Message.Level.ERROR)).isEmpty();
    }
}
