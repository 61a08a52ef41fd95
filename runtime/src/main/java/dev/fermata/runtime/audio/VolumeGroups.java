package dev.fermata.runtime.audio;

import dev.fermata.api.audio.Audio;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** The volumes of the groups that scripts have set, by name. */
public record VolumeGroups(Map<String, Group> groups) {
    static final VolumeGroups NONE = new VolumeGroups(Map.of());

    /** Each frame of a fade copies them all. */
    private static final int MAX_GROUPS = 100;

    /**
     * One group's volume.
     *
     * @param fades how many fades it has begun, which tells the present one from those that it replaced
     */
    public record Group(double volume, Fade fade, long fades) {
        Group after(double seconds) {
            return fade.isUnderWay() ? new Group(fade.advance(volume, seconds), fade.after(seconds), fades) : this;
        }
    }

    public VolumeGroups {
        groups = Collections.unmodifiableMap(new TreeMap<>(groups));
        if (groups.size() > MAX_GROUPS) {
            throw new IllegalArgumentException("a game has " + MAX_GROUPS + " volume groups at most");
        }
    }

    public double volume(String name) {
        Group group = groups.get(name);
        return group == null ? 1 : group.volume;
    }

    /** The number of the last fade that the group began, counting from 1. */
    public long lastFade(String name) {
        Group group = groups.get(name);
        return group == null ? 0 : group.fades;
    }

    /** Whether the group's fade with this number has neither arrived nor been replaced. */
    public boolean isUnderWay(String name, long number) {
        Group group = groups.get(name);
        return group != null && group.fades == number && group.fade.isUnderWay();
    }

    public VolumeGroups with(String name, Fade fade) {
        Map<String, Group> next = new TreeMap<>(groups);
        next.put(name, new Group(fade.isUnderWay() ? volume(name) : fade.target(), fade, lastFade(name) + 1));
        return new VolumeGroups(next);
    }

    /** What the volume of a sound in this group is multiplied by. */
    double gain(String name) {
        return volume(Audio.MASTER) * (name.equals(Audio.MASTER) ? 1 : volume(name));
    }

    boolean isFading() {
        return !groups.isEmpty() && groups.values().stream().anyMatch(group -> group.fade.isUnderWay());
    }

    VolumeGroups after(double seconds) {
        Map<String, Group> next = new TreeMap<>(groups);
        next.replaceAll((name, group) -> group.after(seconds));
        return new VolumeGroups(next);
    }
}
