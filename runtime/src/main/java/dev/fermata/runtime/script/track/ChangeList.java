package dev.fermata.runtime.script.track;

import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The flags of one game that have been raised. A thread that a script has started may raise one too. */
public final class ChangeList {
    private ChangeFlag[] flags = new ChangeFlag[64];
    private int size;
    private final Queue<ChangeFlag> fromOtherThreads = new ConcurrentLinkedQueue<>();
    private @Nullable Thread engineThread;
    private int writer;

    /** Says that the game runs on the calling thread. */
    public void claim() {
        engineThread = Thread.currentThread();
    }

    public boolean isEngineThread() {
        return engineThread == Thread.currentThread();
    }

    /** The number of whoever raises flags from now on. */
    public void writeAs(int number) {
        writer = number;
    }

    /** Hands over each flag, also one that is raised meanwhile, and then lowers them all. */
    public void drain(Consumer<ChangeFlag> changed) {
        for (ChangeFlag flag = fromOtherThreads.poll(); flag != null; flag = fromOtherThreads.poll()) {
            append(flag);
        }
        for (int i = 0; i < size; i++) {
            changed.accept(flags[i]);
        }
        for (int i = 0; i < size; i++) {
            flags[i].raised = false;
        }
        Arrays.fill(flags, 0, size, null);
        size = 0;
    }

    void add(ChangeFlag flag) {
        // Were it listed first, a drain could pass it before it is raised, and it would stay raised for good.
        flag.writer = writer;
        flag.raised = true;
        if (isEngineThread()) {
            append(flag);
        } else {
            fromOtherThreads.add(flag);
        }
    }

    private void append(ChangeFlag flag) {
        if (size == flags.length) {
            flags = Arrays.copyOf(flags, 2 * size);
        }
        flags[size++] = flag;
    }
}
