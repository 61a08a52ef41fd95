package dev.fermata.runtime.audio;

import dev.fermata.api.Sound;
import java.util.ArrayList;
import java.util.List;

/**
 * The latest effects in a ring buffer, so that a new one is a small change in the history.
 *
 * @param styles of those effects that have more than a volume. They lie apart, since more fields in an effect would
 *     change the checksums of stored recordings.
 */
public record Effects(long started, List<Effect> ring, List<Style> styles) {
    static final Effects NONE = new Effects(0, List.of(), List.of());

    /** The number of effects that can play at once. Beyond it, each new one replaces the oldest. */
    private static final int MAX_EFFECTS = 32;

    /** An effect that began when its clock read {@code start} seconds. */
    public record Effect(long number, String file, double volume, boolean unscaled, double start) {}

    /** The other fields of an effect's {@link Sound}. */
    public record Style(long number, double pitch, double pan, double fadeIn, String group) {}

    public Effects {
        ring = List.copyOf(ring);
        styles = List.copyOf(styles);
    }

    Effects with(Sound sound, boolean unscaled, double start) {
        List<Effect> nextRing = new ArrayList<>(ring);
        Effect effect = new Effect(started, sound.file(), sound.volume(), unscaled, start);
        if (ring.size() < MAX_EFFECTS) {
            nextRing.add(effect);
        } else {
            nextRing.set((int) (started % MAX_EFFECTS), effect);
        }
        List<Style> nextStyles = new ArrayList<>(styles);
        nextStyles.removeIf(style -> style.number <= started - MAX_EFFECTS);
        if (!sound.equals(soundOf(effect))) {
            nextStyles.add(new Style(started, sound.pitch(), sound.pan(), sound.fadeIn(), sound.group()));
        }
        return new Effects(started + 1, nextRing, nextStyles);
    }

    Sound soundOf(Effect effect) {
        Sound plain = Sound.of(effect.file).withVolume(effect.volume);
        for (Style style : styles) {
            if (style.number == effect.number) {
                return plain.withPitch(style.pitch)
                        .withPan(style.pan)
                        .withFadeIn(style.fadeIn)
                        .withGroup(style.group);
            }
        }
        return plain;
    }
}
