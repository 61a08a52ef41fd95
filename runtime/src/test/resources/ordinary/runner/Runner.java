import dev.fermata.api.*;

/** Runs a program, and shows the digest of all programs so far as its entity's x, where the ghost path sees it. */
public class Runner extends Script {
    public String program = "Graph";
    public long seed;
    public String digest = "";
    private Trace trace;

    @Override
    public void update(FrameInfo frame) {
        try {
            trace = trace != null ? trace : new Trace(program, seed);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
        digest = trace.apply((int) frame.number());
        entity().setPosition(Math.floorMod(Trace.total, 99991), 0);
    }
}
