package dev.fermata.runtime.script;

/**
 * Brings the next scripts' objects into the processor's cache. The collector scatters them, so each call of a script
 * would wait for several misses in turn. In these short loops the misses overlap.
 */
final class Prefetcher {
    /** The objects of this many scripts fit into the first-level cache. */
    static final int BATCH = 64;

    /** The objects of fewer scripts stay in the cache from frame to frame. */
    private static final int LEAST_SCRIPTS = 1024;

    /** Java has no instruction for prefetching, and drops a load whose result goes nowhere. */
    @SuppressWarnings("UnusedVariable")
    private int sink;

    void fetch(ScriptInstance[] scripts, int from, int to) {
        if (scripts.length < LEAST_SCRIPTS) {
            return;
        }
        int sum = 0;
        for (int i = from; i < to; i++) {
            sum += scripts[i].writer;
        }
        for (int i = from; i < to; i++) {
            sum += touch(scripts[i].script) + touch(scripts[i].entity);
        }
        sink = sum;
    }

    private static int touch(Object object) {
        return object.getClass() == Object.class ? 1 : 0;
    }
}
