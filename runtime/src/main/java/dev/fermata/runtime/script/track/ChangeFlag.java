package dev.fermata.runtime.script.track;

/** Says whether one object has changed since it was last captured. */
public class ChangeFlag {
    private final ChangeList list;

    boolean raised;

    /** The number of the writer that raised it. */
    int writer;

    protected ChangeFlag(ChangeList list) {
        this.list = list;
    }

    public final void raise() {
        if (!raised) {
            list.add(this);
        }
    }

    public final int writer() {
        return writer;
    }
}
