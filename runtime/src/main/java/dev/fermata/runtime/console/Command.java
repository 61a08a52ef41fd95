package dev.fermata.runtime.console;

import dev.fermata.runtime.report.BadInput;
import java.util.function.Consumer;

/**
 * One word of the console.
 *
 * @param arguments how they are written in the help, with the optional ones in brackets
 * @param action gets the rest of the line, trimmed
 */
record Command(String name, String arguments, String help, Consumer<String> action) {
    static Command plain(String name, String help, Runnable action) {
        return new Command(name, "", help, rest -> action.run());
    }

    String usage() {
        return (name + " " + arguments).strip();
    }

    void run(String rest) {
        if (rest.isEmpty() ? !arguments.isEmpty() && !arguments.startsWith("[") : arguments.isEmpty()) {
            throw new BadInput("usage: " + usage());
        }
        action.accept(rest);
    }
}
