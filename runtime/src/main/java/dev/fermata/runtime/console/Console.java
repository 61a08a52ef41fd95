package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.world.EngineFeatures;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Runs commands on a document and its play. A command that moves the loop has finished when the loop has settled. */
public final class Console {
    private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\.)*+\"|(?<=[\\s\\h/(])'[^']*+'";
    private static final Pattern COMMAND = Pattern.compile("(?:" + QUOTED + "|[^;])++");
    private static final Pattern QUOTED_OR_ODD_SPACE = Pattern.compile("(" + QUOTED + ")|[\\h&&[^ \\t]]");

    private final ConsoleContext context;
    private final Map<String, Command> commands = new LinkedHashMap<>();
    private final Queue<Runnable> waiting = new ArrayDeque<>();

    private Console(PlayMode playMode, boolean windowed, Path folder) {
        context = new ConsoleContext(playMode, windowed, folder, this::afterwards);
        EngineFeatures.implementing(CommandProvider.class)
                .forEach(feature -> feature.commands(context).forEach(this::add));
        add(Command.withoutArguments("help", "Lists these commands.", this::help));
    }

    /** Creates the editor's console. File names are relative to the project. */
    public static Console inWindow(PlayMode playMode) {
        return new Console(
                playMode, true, playMode.document().project().folder().root());
    }

    /**
     * Creates a console for a program without a window, where frames run only on command. File names are relative to
     * the working folder.
     */
    public static Console headless(PlayMode playMode) {
        return new Console(playMode, false, Path.of(""));
    }

    /**
     * Splits a line into commands at semicolons outside quotes. A {@code #} at the start of a command begins a comment.
     */
    public static List<String> split(String line) {
        List<String> parts = new ArrayList<>();
        Matcher command = COMMAND.matcher(withPlainSpaces(line));
        while (command.find() && !command.group().strip().startsWith("#")) {
            parts.add(command.group().strip());
        }
        parts.removeIf(String::isEmpty);
        return parts;
    }

    /**
     * Runs a line to its end, pulsing the loop.
     *
     * @throws BadInput at the first bad command
     */
    public void run(String line) {
        submit(line);
        do {
            context.playMode().settle();
            proceed();
        } while (!waiting.isEmpty() || !isIdle());
    }

    /** Queues a line's commands for {@link #proceed}. */
    public void submit(String line) {
        split(line).forEach(command -> waiting.add(() -> execute(command)));
    }

    /**
     * Runs the waiting commands until one has to wait for the loop. Call this after each pulse.
     *
     * @throws BadInput for a bad command, after which none is waiting
     */
    public void proceed() {
        try {
            context.document().tasks().pulse();
            while (!waiting.isEmpty() && isIdle()) {
                waiting.remove().run();
            }
        } catch (BadInput refused) {
            cancel();
            throw refused;
        }
    }

    /** Forgets the waiting commands. */
    public void cancel() {
        waiting.clear();
    }

    /** Lists the completions of the line's last word, each as a whole line. */
    public List<String> complete(String line) {
        return new Completion(commands).of(line);
    }

    /** Text that is copied from a web page may have no-break spaces. Those in quotes stay. */
    private static String withPlainSpaces(String line) {
        return QUOTED_OR_ODD_SPACE.matcher(line).replaceAll(found -> found.group(1) == null ? " " : "$1");
    }

    private void add(Command command) {
        if (commands.put(command.name(), command) != null) {
            throw new IllegalStateException("two console commands have the name \"" + command.name() + "\"");
        }
    }

    private boolean isIdle() {
        return context.playMode().loop().isSettled()
                && !context.document().tasks().isAwaited();
    }

    private void execute(String text) {
        String[] words = text.split("\\s+", 2);
        Command command = commands.get(words[0]);
        if (command == null) {
            String hint = Suggestions.hint(words[0], commands.keySet());
            throw new BadInput("unknown command \"" + words[0] + "\"" + (hint.isEmpty() ? "; help lists them" : hint));
        }
        command.run(words.length > 1 ? words[1] : "");
    }

    /** Runs the work once the loop has settled, before any other waiting command. */
    private void afterwards(Runnable work) {
        List<Runnable> later = List.copyOf(waiting);
        waiting.clear();
        waiting.add(work);
        waiting.addAll(later);
    }

    private void help() {
        int width = commands.values().stream()
                        .mapToInt(command -> command.usage().length())
                        .max()
                        .orElseThrow()
                + 2;
        commands.values()
                .forEach(command -> context.print(
                        command.usage() + " ".repeat(width - command.usage().length()) + command.help()));
        context.print("A path looks like Sun.transform.x, Sun.Spinner.speed or Sun.world.x, or is "
                + String.join(", ", Scope.KEYWORDS) + ".");
    }
}
