package dev.fermata.runtime.vorbis;

/** Turns the spectrum of a block of one size into its samples, through a complex FFT of a quarter of that size. */
final class InverseMdct {
    final int size;

    /** The rising slope of the window, which is half a block long. */
    final float[] slope;

    /** The cosine of each of {@code 4 * size} steps round the circle. */
    private final float[] cosines;

    InverseMdct(int size) {
        this.size = size;
        cosines = new float[4 * size];
        for (int i = 0; i < cosines.length; i++) {
            cosines[i] = (float) StrictMath.cos(2 * Math.PI * i / cosines.length);
        }
        slope = new float[size / 2];
        for (int i = 0; i < slope.length; i++) {
            double sine = StrictMath.sin((i + 0.5) / size * Math.PI);
            slope[i] = (float) StrictMath.sin(Math.PI / 2 * sine * sine);
        }
    }

    /** The spectrum has half as many values as the block has samples. */
    float[] apply(float[] spectrum) {
        float[] folded = dct4(spectrum);
        int quarter = size / 4;
        float[] samples = new float[size];
        for (int i = 0; i < quarter; i++) {
            samples[i] = folded[quarter + i];
            samples[2 * quarter - 1 - i] = -folded[quarter + i];
            samples[3 * quarter - 1 - i] = -folded[i];
            samples[3 * quarter + i] = -folded[i];
        }
        return samples;
    }

    private float[] dct4(float[] values) {
        int count = values.length / 2;
        float[] real = new float[count];
        float[] imaginary = new float[count];
        for (int i = 0; i < count; i++) {
            int reversed = Integer.reverse(i) >>> (Integer.numberOfLeadingZeros(count) + 1);
            real[reversed] = values[2 * i];
            imaginary[reversed] = values[values.length - 1 - 2 * i];
            rotate(real, imaginary, reversed, 4 * i + 1);
        }
        fft(real, imaginary);
        float[] result = new float[values.length];
        for (int i = 0; i < count; i++) {
            rotate(real, imaginary, i, 4 * i);
            result[2 * i] = real[i];
            result[values.length - 1 - 2 * i] = -imaginary[i];
        }
        return result;
    }

    /** The values must come in bit-reversed order. */
    private void fft(float[] real, float[] imaginary) {
        for (int half = 1; half < real.length; half *= 2) {
            int steps = cosines.length / (2 * half);
            for (int start = 0; start < real.length; start += 2 * half) {
                for (int low = start; low < start + half; low++) {
                    int high = low + half;
                    rotate(real, imaginary, high, (low - start) * steps);
                    float x = real[high];
                    float y = imaginary[high];
                    real[high] = real[low] - x;
                    imaginary[high] = imaginary[low] - y;
                    real[low] += x;
                    imaginary[low] += y;
                }
            }
        }
    }

    /** Turns a complex number clockwise, by less than half a circle. */
    private void rotate(float[] real, float[] imaginary, int at, int steps) {
        float cosine = cosines[steps];
        float sine = -cosines[steps + size];
        float x = real[at];
        real[at] = x * cosine + imaginary[at] * sine;
        imaginary[at] = imaginary[at] * cosine - x * sine;
    }
}
