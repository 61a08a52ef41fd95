package dev.fermata.runtime.survival;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.script.compile.Jars;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The kinds of state that random graphs don't reach. They share one project and one play, to be quick. */
class OrdinaryJavaTest {
    /** {@code -Dfermata.programs=REGEX} runs only some, each in a play of its own, which tells which one fails. */
    private static final String ONLY = System.getProperty("fermata.programs");

    private static final Pattern PROGRAM = Pattern.compile("static class (\\w+) implements Program");

    @TempDir
    Path project;

    @TestFactory
    Stream<DynamicTest> everyDoorAgreesWithAStraightRunAndWithPlainJava() throws IOException {
        Programs programs = new Programs(project, "runner", "kinds");
        Jars.write(project, "Dice", """
                import java.util.*;
                public class Dice {
                    public static int thrown;
                    public final List<Integer> rolls = new ArrayList<>();
                    private final Random random = new Random(5);
                    public java.util.function.IntSupplier roller() {
                        return () -> { rolls.add(random.nextInt(6)); return ++thrown; };
                    }
                }""", Map.of());
        List<Programs.Program> all = Folders.files(project.resolve("scripts")).stream()
                .flatMap(file -> PROGRAM.matcher(TextFile.read(file))
                        .results()
                        .map(match -> new Programs.Program(Folders.stem(file) + "$" + match.group(1), 0)))
                .toList();
        return ONLY == null
                ? Stream.of(DynamicTest.dynamicTest("all", () -> programs.check(all, 50, 1)))
                : all.stream()
                        .filter(each -> each.className().matches(ONLY))
                        .map(each ->
                                DynamicTest.dynamicTest(each.className(), () -> programs.check(List.of(each), 50, 1)));
    }
}
