package dev.fermata.editor.tool;

import dev.fermata.api.Hint.Place;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.NumberType;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Tells from its name and unit whether a script's field is a place, where its hint doesn't say. */
final class PlaceGuess {
    private static final Set<String> OFFSETS = words("offset local relative travel reach");

    /** What a pair of numbers or a rectangle is called when it is no place. */
    private static final Set<String> QUANTITIES = words(
            "velocity vel speed acceleration accel force impulse gravity wind thrust push kick knockback recoil jump drift"
                    + " direction dir heading facing normal axis input delta step move movement motion"
                    + " size scale extent extents dimensions spacing padding margin gap factor parallax amplitude spread"
                    + " range damping friction cell tile grid uv region frame");

    /** What a number's range may be of, other than a distance. */
    private static final Set<String> NOT_LENGTHS =
            words("angle turn rotation spin time delay speed pitch volume damage scale zoom corner");

    private PlaceGuess() {}

    /**
     * Never gives {@code AUTO}.
     *
     * @param outer what the list or record around the field was taken for
     */
    static Place of(FieldType field, Place outer) {
        if (field.hint().place() != Place.AUTO) {
            return field.hint().place();
        }
        List<String> words = Arrays.stream(field.name().split("_+|(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Za-z])(?=[0-9])"))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
        if (words.isEmpty() || !Set.of("", "px").contains(field.hint().unit())) {
            return Place.NONE;
        }
        String last = words.get(words.size() - 1);
        if (field.type().core() instanceof NumberType) {
            boolean radius =
                    Set.of("radius", "range").contains(last) && words.stream().noneMatch(NOT_LENGTHS::contains);
            return radius ? Place.RELATIVE : Place.NONE;
        }
        if (words.stream().anyMatch(OFFSETS::contains)) {
            return Place.RELATIVE;
        }
        // The last word says what a thing is: a jump target is a place, and a target velocity is none.
        return QUANTITIES.contains(last)
                        || QUANTITIES.contains(last.replaceFirst("s$", "").replaceFirst("ie$", "y"))
                ? Place.NONE
                : outer;
    }

    private static Set<String> words(String text) {
        return Set.of(text.split(" "));
    }
}
