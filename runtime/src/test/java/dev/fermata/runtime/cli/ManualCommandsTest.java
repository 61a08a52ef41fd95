package dev.fermata.runtime.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.fail;

import dev.fermata.runtime.console.Console;
import dev.fermata.runtime.debug.Condition;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Parses every command in the manual's examples, and runs those that play a new project or print a transcript. */
class ManualCommandsTest {
    private static final Path ROOT =
            Path.of(System.getProperty("fermata.samples")).resolve("..");
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```(?:sh|console|text)\n(.*?)^```");
    private static final Pattern COMMAND_LINE =
            Pattern.compile("(?m)^(?:\\$ |\\S*/)?fermata ((?:'[^']*'|[^'#<>|\n])*)");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    private static final Cli.Windows NO_WINDOWS = new Cli.Windows() {
        @Override
        public void edit(Optional<Path> scene) {
            fail("parsing opens no window");
        }

        @Override
        public void play(Workbench workbench) {
            fail("parsing opens no window");
        }
    };

    @Test
    void theCommandLinesParse() {
        assertThat(commandLines()).isNotEmpty().allSatisfy(words -> {
            String[] arguments = words.toArray(String[]::new);
            assertThatCode(() -> new Cli(NO_WINDOWS).parserFor(arguments).parseArgs(arguments))
                    .doesNotThrowAnyException();
            Stream.concat(valuesOf("--goal", words), valuesOf("--never", words)).forEach(Condition::parse);
        });
    }

    @Test
    void theConsoleHasTheCommandsAndParsesTheirConditions(@TempDir Path folder) {
        Path scene = folder.resolve("empty.scene.json");
        SafeFile.write(scene, "{\"format\": 1, \"entities\": []}");
        List<String> known = Console.headless(Workbench.open(scene).playMode()).complete("").stream()
                .map(String::strip)
                .toList();
        Stream<String> lines = Stream.of(
                        commandLines().stream().flatMap(words -> valuesOf("-c", words)),
                        matches("(?s)<<'END'\n(.*?)\nEND").flatMap(String::lines),
                        matches("(?m)^((?:expect|pausepoint) (?!failed).*)"))
                .flatMap(each -> each);

        assertThat(lines.flatMap(line -> Console.split(line).stream()))
                .isNotEmpty()
                .allSatisfy(command -> {
                    assertThat(command.split(" ", 2)[0]).isIn(known);
                    groups(Pattern.compile("(?:^expect|^goal by \\d+| if) (.*)"), command)
                            .forEach(Condition::parse);
                });
        assertThat(TextFile.read(ROOT.resolve("docs/console.md")))
                .contains(known.stream().map(name -> "`" + name).toList());
    }

    @Test
    void theCommandsOnANewProjectSucceed(@TempDir Path folder) {
        CommandRig fermata = new CommandRig();
        String project = folder.resolve("my-game").toString().replace('\\', '/');
        List<List<String>> lines = commandLinesIn(blocksOf("getting-started.md", "takes.md", "console.md")).stream()
                .filter(words -> List.of("new", "run", "replay", "render").contains(words.get(0)))
                .filter(words -> words.stream().anyMatch(word -> word.startsWith("my-game")))
                .toList();

        assertThat(lines).hasSizeGreaterThan(5);
        for (List<String> words : lines) {
            Object[] arguments = words.stream()
                    .map(word ->
                            word.matches("\\w+\\.(gif|xml)") ? folder.resolve(word) : word.replace("my-game", project))
                    .toArray();
            assertThat(fermata.run(arguments))
                    .as("%s: %s%s", words, fermata.out, fermata.err)
                    .isZero();
        }
    }

    @Test
    void theTranscriptIsWhatTheConsolePrints() {
        MatchResult transcript = Pattern.compile("(?s)fermata run (\\S+) <<'END'\n(.*?)\nEND\n(.*)")
                .matcher(blocksOf("console.md")
                        .filter(block -> block.contains("<<"))
                        .findFirst()
                        .orElseThrow())
                .results()
                .findFirst()
                .orElseThrow();
        CommandRig fermata = new CommandRig();

        fermata.run(
                "run",
                ROOT.resolve(transcript.group(1)),
                "-c",
                transcript.group(2).replace('\n', ';'));

        assertThat(fermata.out).isEqualToNormalizingNewlines(transcript.group(3));
    }

    private static List<List<String>> commandLines() {
        return commandLinesIn(blocks());
    }

    /** An N stands for any number. */
    private static List<List<String>> commandLinesIn(Stream<String> blocks) {
        return blocks.flatMap(
                        block -> groups(COMMAND_LINE, block.replace("\\\n", "").replace(" N ", " 1 ")))
                .map(line -> groups(WORD, line).toList())
                .toList();
    }

    private static Stream<String> matches(String regex) {
        return blocks().flatMap(block -> groups(Pattern.compile(regex), block));
    }

    private static Stream<String> blocks() {
        return Stream.concat(Stream.of(ROOT.resolve("README.md")), Folders.files(ROOT.resolve("docs")).stream())
                .filter(file -> Folders.name(file).endsWith(".md"))
                .flatMap(file -> groups(BLOCK, TextFile.read(file)));
    }

    private static Stream<String> blocksOf(String... pages) {
        return Stream.of(pages)
                .flatMap(
                        page -> groups(BLOCK, TextFile.read(ROOT.resolve("docs").resolve(page))));
    }

    /** The first group of each match, or else its last. */
    private static Stream<String> groups(Pattern pattern, String text) {
        return pattern.matcher(text)
                .results()
                .map(match -> Objects.requireNonNullElse(match.group(1), match.group(match.groupCount())));
    }

    private static Stream<String> valuesOf(String option, List<String> words) {
        return IntStream.range(1, words.size())
                .filter(index -> words.get(index - 1).equals(option))
                .mapToObj(words::get);
    }
}
