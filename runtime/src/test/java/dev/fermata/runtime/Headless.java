package dev.fermata.runtime;

import dev.fermata.runtime.cli.Cli;
import dev.fermata.runtime.workbench.Workbench;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/** The command line without windows. */
public final class Headless implements Cli.Windows {
    public static void main(String[] arguments) {
        PrintWriter out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        System.exit(Cli.run(new Headless(), out, out, arguments));
    }

    @Override
    public void edit(Optional<Path> scene) {
        throw new AssertionError("no window was expected");
    }

    @Override
    public void play(Workbench bench) {
        edit(Optional.empty());
    }
}
