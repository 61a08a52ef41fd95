package dev.fermata.runtime.script.probe;

import java.util.NavigableSet;

/**
 * One source file as it was compiled.
 *
 * @param lines those that have code
 * @param flags the generated class with a flag for each of them; arming a line mustn't initialise the user's class
 */
public record ProbedFile(String text, NavigableSet<Integer> lines, String flags) {
    /** The line that stands for the end of any method. */
    public static final int METHOD_END = 0;

    /** Stands for each place where a line goes on after a wait, or after a routine that it has started has begun to wait. */
    static final int AFTER_WAIT = -1;

    static String flagOf(int line) {
        return "line" + line;
    }
}
