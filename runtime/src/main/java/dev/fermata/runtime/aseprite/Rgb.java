package dev.fermata.runtime.aseprite;

import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;

/** A colour whose channels go from 0 to 1. */
record Rgb(double red, double green, double blue) {
    static Rgb of(int argb) {
        return new Rgb(((argb >> 16) & 0xff) / 255.0, ((argb >> 8) & 0xff) / 255.0, (argb & 0xff) / 255.0);
    }

    int argb(double alpha) {
        return (toByte(alpha) << 24) | (toByte(red) << 16) | (toByte(green) << 8) | toByte(blue);
    }

    /** Combines each channel with the other's. */
    Rgb with(Rgb other, DoubleBinaryOperator mix) {
        return new Rgb(
                mix.applyAsDouble(red, other.red),
                mix.applyAsDouble(green, other.green),
                mix.applyAsDouble(blue, other.blue));
    }

    double luminosity() {
        return 0.3 * red + 0.59 * green + 0.11 * blue;
    }

    double saturation() {
        return highest() - lowest();
    }

    Rgb withSaturation(double wanted) {
        double factor = saturation() == 0 ? 0 : wanted / saturation();
        return map(channel -> (channel - lowest()) * factor);
    }

    /** A colour that would leave the range is drawn towards the grey of that luminosity. */
    Rgb withLuminosity(double wanted) {
        double below = luminosity() - lowest();
        double above = highest() - luminosity();
        double factor = Math.min(below > wanted ? wanted / below : 1, above > 1 - wanted ? (1 - wanted) / above : 1);
        return map(channel -> wanted + (channel - luminosity()) * factor);
    }

    private Rgb map(DoubleUnaryOperator change) {
        return new Rgb(change.applyAsDouble(red), change.applyAsDouble(green), change.applyAsDouble(blue));
    }

    private double lowest() {
        return Math.min(red, Math.min(green, blue));
    }

    private double highest() {
        return Math.max(red, Math.max(green, blue));
    }

    private static int toByte(double channel) {
        return (int) Math.max(0, Math.min(255, Math.round(channel * 255)));
    }
}
