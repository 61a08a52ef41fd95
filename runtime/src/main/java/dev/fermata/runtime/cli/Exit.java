package dev.fermata.runtime.cli;

/** The exit statuses. */
public final class Exit {
    public static final int OK = 0;

    /** An {@code expect} or a script failed. */
    public static final int FAILED = 1;

    /** Bad usage, a bad command or a bad file. */
    public static final int REFUSED = 2;

    private Exit() {}
}
