package dev.fermata.runtime.cli;

import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the same command in a new JVM that a debugger can attach to, since a running JVM can't start listening. */
final class DebugLaunch {
    private static final String AGENT = "-agentlib:jdwp";

    private DebugLaunch() {}

    static boolean isListening() {
        return options().stream().anyMatch(option -> option.startsWith(AGENT));
    }

    /** Returns the new process's exit status. */
    static int run(int port, List<String> arguments) {
        if (port < 0 || port > 0xffff) {
            throw new BadInput("--debug-port goes from 0 to 65535");
        }
        StackTraceElement[] stack = new Throwable().getStackTrace();
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        command.addAll(options());
        // Loopback only: whoever attaches can run any code.
        command.add(AGENT + "=transport=dt_socket,server=y,suspend=n,address=127.0.0.1:" + port);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), stack[stack.length - 1].getClassName()));
        command.addAll(arguments);
        try {
            Process child = new ProcessBuilder(command).inheritIO().start();
            Runtime.getRuntime().addShutdownHook(new Thread(child::destroy));
            return child.onExit().join().exitValue();
        } catch (IOException failure) {
            throw BadInput.of(Path.of(command.get(0)), "can't be started", failure);
        }
    }

    private static List<String> options() {
        return ManagementFactory.getRuntimeMXBean().getInputArguments();
    }
}
