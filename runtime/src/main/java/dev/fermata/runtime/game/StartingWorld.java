package dev.fermata.runtime.game;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.LaunchState;
import dev.fermata.runtime.recording.Recording;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.SceneSettings;
import java.util.Optional;

/** Makes the world of a game's frame 0. What is set here comes before that frame, so it is not an edit and is never kept. */
public final class StartingWorld {
    private StartingWorld() {}

    /**
     * The files' first scene.
     *
     * @param start where "Play from here" puts the player
     */
    public static EditableWorld of(GameFiles files, LaunchState launch, Optional<Vec2> start) {
        EditableWorld editable = EditableWorld.of(files.scene("").withCreationOrderReset());
        launch.applyTo(editable.world());
        start.ifPresent(position -> PlayerEntity.moveTo(editable, position));
        return editable;
    }

    /** The files' first scene, with the recording's storage, seeds and starting position. */
    public static EditableWorld of(GameFiles files, Recording recording) {
        EditableWorld editable = of(files, recording.launch(), recording.start());
        SceneSettings settings = editable.world().global(Components.SETTINGS);
        editable.world()
                .setGlobal(
                        Components.SETTINGS,
                        new SceneSettings(recording.seed(), settings.gravity(), settings.background()));
        return editable;
    }
}
