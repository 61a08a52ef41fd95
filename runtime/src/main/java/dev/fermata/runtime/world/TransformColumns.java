package dev.fermata.runtime.world;

import dev.fermata.api.Transform;
import java.util.Arrays;

/**
 * The numbers of a world's transforms, by the number of a node. They change too often to be records, and a script that
 * moves its entity reaches them without a visit to the node.
 */
public final class TransformColumns {
    double[] x = {};
    double[] y = {};
    double[] rotation = {};
    double[] scaleX = {};
    double[] scaleY = {};

    /** Whether the numbers have changed since the node's record was made. */
    boolean[] recordIsStale = {};

    TransformColumns() {}

    public double x(int number) {
        return x[number];
    }

    public double y(int number) {
        return y[number];
    }

    public double rotation(int number) {
        return rotation[number];
    }

    public double scaleX(int number) {
        return scaleX[number];
    }

    public double scaleY(int number) {
        return scaleY[number];
    }

    Transform newRecord(int number) {
        return new Transform(x[number], y[number], rotation[number], scaleX[number], scaleY[number]);
    }

    /** Takes the numbers of the record that the node now holds. */
    void store(int number, Transform record) {
        if (number >= x.length) {
            growTo(2 * number + 1);
        }
        x[number] = record.x();
        y[number] = record.y();
        rotation[number] = record.rotation();
        scaleX[number] = record.scaleX();
        scaleY[number] = record.scaleY();
        recordIsStale[number] = false;
    }

    private void growTo(int length) {
        y = Arrays.copyOf(y, length);
        rotation = Arrays.copyOf(rotation, length);
        scaleX = Arrays.copyOf(scaleX, length);
        scaleY = Arrays.copyOf(scaleY, length);
        recordIsStale = Arrays.copyOf(recordIsStale, length);
        x = Arrays.copyOf(x, length);
    }
}
