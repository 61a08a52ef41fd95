import dev.fermata.api.*;
import dev.fermata.api.audio.Audio;
import dev.fermata.api.motion.Ease;
import dev.fermata.api.motion.Tween;

/** Plays effects, and fades its own sound and a group. */
public class Jockey extends Script {
    private Audio audio;
    private Tween fade;

    @Override
    public void start() {
        audio = game().audio();
    }

    @Override
    public void update(FrameInfo frame) {
        if (input().held("fire")) {
            audio.play(Sound.of("ramp.wav")
                    .withPitch(input().held("jump") ? 2 : 1)
                    .withPan(input().axis("left", "right")));
        }
        if (input().pressed("down")) {
            if (fade == null || fade.done()) {
                fade = audio.fade("music", audio.volume("music") > 0.5 ? 0 : 1, 0.5);
            } else {
                fade.cancel();
            }
        }
        if (input().pressed("up")) {
            entity().tween("sound.volume", 0, 1, Ease.LINEAR);
        }
        if (input().pressed("jump")) {
            audio.setVolume(Audio.MASTER, 0.5);
        }
    }
}
