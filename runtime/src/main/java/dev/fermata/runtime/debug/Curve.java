package dev.fermata.runtime.debug;

import dev.fermata.runtime.value.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** A number's value in each frame of a play. */
public final class Curve {
    private final ValuePath path;
    private final BitSet known = new BitSet();
    private double[] values = {};

    public Curve(ValuePath path) {
        this.path = path;
    }

    /** Reads the value in every frame of a history. Any thread may call this. */
    public static Curve of(ValuePath path, HistoryScan scan) {
        Curve curve = new Curve(path);
        scan.run(List.of(path), curve::sample);
        return curve;
    }

    public ValuePath path() {
        return path;
    }

    /** Returns NaN if the value in that frame is unknown or not a number. */
    public double at(long frame) {
        return frame >= 0 && known.get((int) frame) ? values[(int) frame] : Double.NaN;
    }

    public void sample(long frame, Scope scope) {
        Value value = scope.tryRead(path).orElse(Value.NONE);
        put(
                (int) frame,
                value instanceof Value.Num number
                        ? number.value()
                        : value instanceof Value.Bool flag ? flag.value() ? 1 : 0 : Double.NaN);
    }

    /** Copies the frames that this curve lacks. It may have sampled newer ones while the other was being computed. */
    public void fillFrom(Curve earlier) {
        earlier.known.stream().filter(frame -> !known.get(frame)).forEach(frame -> put(frame, earlier.values[frame]));
    }

    private void put(int frame, double value) {
        values = frame < values.length ? values : Arrays.copyOf(values, 2 * frame + 1);
        values[frame] = value;
        known.set(frame);
    }
}
