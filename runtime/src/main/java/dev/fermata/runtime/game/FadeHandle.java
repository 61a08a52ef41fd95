package dev.fermata.runtime.game;

import dev.fermata.api.motion.Tween;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;
import org.jspecify.annotations.Nullable;

/** One fade of a volume group, as scripts see it. */
record FadeHandle(RunningGame game, String group, long number) implements Tween, GameObject {
    static final String KIND = "fade";

    static Tween resolve(RunningGame game, HeapValue.Handle handle) {
        String[] parts = handle.detail().split(" ", 2);
        return new FadeHandle(game, parts[1], Long.parseLong(parts[0]));
    }

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(KIND, "", number + " " + group);
    }

    @Override
    public boolean done() {
        return !game.audio.groups().isUnderWay(group, number);
    }

    @Override
    public void cancel() {
        if (!done()) {
            game.audioHandle.setVolume(group, game.audioHandle.volume(group));
        }
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof FadeHandle other
                && other.game == game
                && other.handle().equals(handle());
    }

    /** It leaves the game out, so that it is the same in every run. */
    @Override
    public int hashCode() {
        return 31 * group.hashCode() + Long.hashCode(number);
    }

    @Override
    public String toString() {
        return "fade " + number + " of " + group;
    }
}
