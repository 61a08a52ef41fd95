package dev.fermata.runtime.cli;

import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.workbench.Workbench;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine;

/** Sends results to standard output and problems to standard error, and remembers whether anything failed. */
final class Printer implements Consumer<Message> {
    private final PrintWriter out;
    private final PrintWriter err;
    private boolean failed;

    Printer(CommandLine line) {
        out = line.getOut();
        err = line.getErr();
    }

    @Override
    public void accept(Message message) {
        (message.level().isProblem() ? err : out).println(message.show());
        failed |= message.level() == Message.Level.ERROR || message.level() == Message.Level.FAILURE;
    }

    /** Prints the problems, and returns whether any is an error. */
    boolean printAndCheckErrors(List<Message> problems) {
        problems.forEach(this);
        return problems.stream().anyMatch(problem -> problem.level() == Message.Level.ERROR);
    }

    /**
     * Prints the problems, and returns whether they prevent a play. Only script errors do; a missing image or sound
     * doesn't.
     */
    boolean printAndCheckPlayErrors(Workbench workbench) {
        workbench.sceneProblems().forEach(problem -> accept(problem.asWarning()));
        return printAndCheckErrors(workbench.scriptProblems());
    }

    int status() {
        return failed ? Exit.FAILED : Exit.OK;
    }
}
