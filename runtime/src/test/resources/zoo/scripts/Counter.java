import dev.fermata.api.*;

/** Ignores the delta, so only being skipped can stop it. */
public class Counter extends Script {
    private int starts;
    private int updates;
    private int zeroDeltas;
    private int pauses;
    private int resumes;
    private double time;

    @Override
    public void start() {
        starts++;
    }

    @Override
    public void update(FrameInfo frame) {
        updates++;
        time = frame.time();
        if (frame.deltaTime() == 0) {
            zeroDeltas++;
        }
    }

    @Override
    public void onPause() {
        pauses++;
    }

    @Override
    public void onResume() {
        resumes++;
    }
}
