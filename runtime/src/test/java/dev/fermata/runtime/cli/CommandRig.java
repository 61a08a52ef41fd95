package dev.fermata.runtime.cli;

import dev.fermata.runtime.Headless;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** Runs the command line, and holds what the last run printed. */
final class CommandRig {
    String out = "";
    String err = "";

    int run(Object... arguments) {
        StringWriter results = new StringWriter();
        StringWriter problems = new StringWriter();
        int status = Cli.run(
                new Headless(),
                new PrintWriter(results),
                new PrintWriter(problems),
                Stream.of(arguments).map(Object::toString).toArray(String[]::new));
        out = results.toString();
        err = problems.toString();
        return status;
    }
}
