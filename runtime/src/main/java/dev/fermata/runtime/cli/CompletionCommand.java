package dev.fermata.runtime.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** {@code fermata completion}. */
@Command(name = "completion", description = "Prints Tab completion for bash and zsh: source <(fermata completion)")
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class CompletionCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        CommandSpec root = spec.root();
        spec.commandLine()
                .getOut()
                .append(AutoComplete.bash(root.name(), root.commandLine()))
                .flush();
    }
}
