package dev.fermata.editor.panel.animation;

import dev.fermata.api.Clip;
import dev.fermata.api.Rect;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.animation.ClipTiming;
import dev.fermata.runtime.engine.Trigger;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import javafx.beans.property.BooleanProperty;

/** Plays the chosen clip by the wall clock, apart from the game. While it stands, it shows the chosen frame. */
final class PreviewModel {
    private final AnimationModel clips;
    private final BooleanProperty onionSkin;
    private final Trigger changed = new Trigger();
    private boolean running;
    private OptionalLong began = OptionalLong.empty();
    private long step;

    PreviewModel(AnimationModel clips, BooleanProperty onionSkin, Updates updates) {
        this.clips = clips;
        this.onionSkin = onionSkin;
        updates.add(changed::emit).on(clips.changed()).on(onionSkin);
        updates.eachPulse(this::advance);
    }

    Trigger changed() {
        return changed;
    }

    boolean isRunning() {
        return running;
    }

    void setRunning(boolean run) {
        running = run;
        began = OptionalLong.empty();
        step = 0;
        changed.emit();
    }

    /** The index of the frame that shows. */
    int frame() {
        return running && clips.hasFrames()
                ? (int) (step % clips.clip().orElseThrow().frames().size())
                : clips.frame();
    }

    /** The frame that shows faintly at this distance from the chosen one. A loop's ends are neighbours. */
    Optional<Rect> neighbour(int offset) {
        return clips.clip()
                .filter(clip -> onionSkin.get() && !running && clip.frames().size() > 1)
                .flatMap(clip -> {
                    int index = Math.floorMod(frame() + offset, clip.frames().size());
                    return Optional.of(clip.frames().get(index))
                            .filter(region -> clip.loop() || index == frame() + offset);
                });
    }

    private void advance(long now) {
        if (!running) {
            return;
        }
        if (began.isEmpty()) {
            began = OptionalLong.of(now);
        }
        Clip clip = clips.clip().orElse(Clip.of("", List.of()));
        long next = ClipTiming.step(clip, (now - began.getAsLong()) / 1e9);
        if (clip.frames().isEmpty() || (!clip.loop() && next >= clip.frames().size())) {
            setRunning(false);
        } else if (next != step) {
            step = next;
            changed.emit();
        }
    }
}
