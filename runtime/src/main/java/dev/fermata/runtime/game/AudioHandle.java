package dev.fermata.runtime.game;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Sound;
import dev.fermata.api.audio.Audio;
import dev.fermata.api.motion.Tween;
import dev.fermata.runtime.audio.Fade;
import dev.fermata.runtime.world.heap.GameObject;
import dev.fermata.runtime.world.heap.HeapValue;

/** The game's sound as scripts see it. */
record AudioHandle(RunningGame game) implements Audio, GameObject {
    static final String KIND = "audio";

    @Override
    public HeapValue.Handle handle() {
        return new HeapValue.Handle(KIND, "", "");
    }

    @Override
    public void play(Sound effect) {
        game.audio.playEffect(effect, game.scripts.runsUnscaled());
    }

    @Override
    public double volume(String group) {
        return game.audio.groups().volume(requireNonNull(group, "group"));
    }

    @Override
    public void setVolume(String group, double volume) {
        fade(group, volume, 0);
    }

    @Override
    public Tween fade(String group, double volume, double seconds) {
        game.audio.fadeGroup(requireNonNull(group, "group"), Fade.to(volume, seconds));
        return new FadeHandle(game, group, game.audio.groups().lastFade(group));
    }

    @Override
    public String toString() {
        return KIND;
    }
}
