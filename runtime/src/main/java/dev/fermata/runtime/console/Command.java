package dev.fermata.runtime.console;

import dev.fermata.runtime.report.BadInput;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * One console command.
 *
 * @param arguments how they are written in the help; a line without any is refused unless they start with a bracket
 * @param action gets the rest of the line, trimmed, and throws {@link BadInput} if that is wrong
 * @param completer gets the word that is being typed, and returns candidates; the console keeps those that match
 */
public record Command(
        String name,
        String arguments,
        String help,
        Consumer<String> action,
        Function<String, Stream<String>> completer) {
    public Command(String name, String arguments, String help, Consumer<String> action) {
        this(name, arguments, help, action, word -> Stream.empty());
    }

    public static Command withoutArguments(String name, String help, Runnable action) {
        return new Command(name, "", help, rest -> action.run());
    }

    /** Returns this command with Tab completion for its arguments. */
    public Command completing(Function<String, Stream<String>> completer) {
        return new Command(name, arguments, help, action, completer);
    }

    String usage() {
        return (name + " " + arguments).strip();
    }

    void run(String rest) {
        boolean needsArguments = !arguments.isEmpty() && !arguments.startsWith("[");
        boolean takesArguments = !arguments.isEmpty();
        if (rest.isEmpty() ? needsArguments : !takesArguments) {
            throw new BadInput("usage: " + usage());
        }
        action.accept(rest);
    }
}
