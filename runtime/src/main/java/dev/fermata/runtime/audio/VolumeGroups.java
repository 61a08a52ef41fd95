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

    public record Group(double volume, Fade fade) {
        Group after(double seconds) {
            return fade.isUnderWay() ? new Group(fade.advance(volume, seconds), fade.after(seconds)) : this;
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

    public VolumeGroups with(String name, Fade fade) {
        Map<String, Group> next = new TreeMap<>(groups);
        next.put(name, new Group(fade.isUnderWay() ? volume(name) : fade.target(), fade));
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
