package dev.fermata.editor.viewport;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.runtime.play.SoundOutput;
import javafx.beans.property.BooleanProperty;

/** Plays the running game's sounds unless the user has muted them. */
public final class SoundFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        SoundOutput sound = new SoundOutput(context.playMode());
        BooleanProperty muted = context.settings().flag("muted", false);
        context.actions().bindSwitch(PlayActions.MUTE, muted);
        context.updates().eachPulse(now -> sound.pulse(muted.get()));
        context.updates().own(sound::close);
    }
}
