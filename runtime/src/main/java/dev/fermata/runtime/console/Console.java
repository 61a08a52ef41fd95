package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.Scope;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.report.Suggestions;
import dev.fermata.runtime.workbench.Workbench;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs commands against a workbench. One that moves the loop has finished when the loop has settled. */
public final class Console {
    private final Workbench bench;
    private final Map<String, Command> commands = new LinkedHashMap<>();
    private final Queue<Runnable> waiting = new ArrayDeque<>();

    private Console(Workbench bench, boolean windowed, Path folder) {
        this.bench = bench;
        Stream.of(
                        new LoopCommands(bench, windowed, this::afterwards).all(),
                        new WorldCommands(bench, folder).all(),
                        new GameCommands(bench).all(),
                        new ScriptCommands(bench).all(),
                        new DebugCommands(bench, folder).all(),
                        List.of(Command.plain("help", "Lists these commands.", this::help)))
                .flatMap(List::stream)
                .forEach(command -> commands.put(command.name(), command));
    }

    /** For the editor. File names are relative to the project. */
    public static Console inWindow(Workbench bench) {
        return new Console(bench, true, bench.project().root());
    }

    /** For where nothing runs by itself. File names are relative to the working folder. */
    public static Console headless(Workbench bench) {
        return new Console(bench, false, Path.of(""));
    }

    /** The commands in a line, which semicolons outside quotes divide. A {@code #} in a command's place ends them. */
    public static List<String> split(String line) {
        List<String> parts = new ArrayList<>();
        Matcher command = Pattern.compile("(?:\"(?:[^\"\\\\]++|\\\\.)*+\"|(?<=[\\s/(])'[^']*+'|[^;])++")
                .matcher(line);
        while (command.find() && !command.group().strip().startsWith("#")) {
            parts.add(command.group().strip());
        }
        parts.removeIf(String::isEmpty);
        return parts;
    }

    /**
     * Runs a line to its end, pulsing the workbench.
     *
     * @throws BadInput at the first bad command
     */
    public void run(String line) {
        submit(line);
        do {
            bench.settle();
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
            bench.tasks().pulse();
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

    /** Each way to finish the last word of the line, as a whole line. */
    public List<String> complete(String line) {
        return new Completion(bench, commands.values()).of(line);
    }

    private boolean isIdle() {
        return bench.loop().isSettled() && bench.tasks().label().isEmpty();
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
                .forEach(command ->
                        say(command.usage() + " ".repeat(width - command.usage().length()) + command.help()));
        say("A path looks like Sun.transform.x, Sun.Spinner.speed or Sun.world.x, or is "
                + String.join(", ", Scope.KEYWORDS) + ".");
    }

    private void say(String text) {
        bench.messages().emit(Message.info(text));
    }
}
