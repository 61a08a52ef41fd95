package dev.fermata.editor.panel.animation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.animation.ClipEvent;
import dev.fermata.editor.panel.ViewModelTest;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.world.Components;
import java.util.List;
import java.util.stream.LongStream;
import javafx.beans.property.SimpleBooleanProperty;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class AnimationModelTest extends ViewModelTest {
    private static final Rect A = new Rect(0, 0, 16, 16);
    private static final Rect B = new Rect(16, 0, 16, 16);
    private static final Rect C = new Rect(32, 0, 16, 16);

    private AnimationModel model;

    @BeforeEach
    void selectASprite() {
        model = new AnimationModel(edits, selection, project.assets().clips().changed(), updates);
        edits.perform("Add", gesture -> gesture.write(entity("hero"), Components.SPRITE, Sprite.of("sheet.png")));
        select("hero");
        model.addFrames(List.of(A, B, C));
    }

    @Test
    void aFrameTakesItsDurationAndEventsAlongAndEachChangeIsOneUndo() {
        assertThat(entity("hero").getOrInitial(Components.SPRITE).region()).isEqualTo(A);
        model.setDuration("250");
        model.setEvents(" step, dust,");
        model.moveFrame(0);
        Clip moved = Clip.of("clip", List.of(C, A, B))
                .withDurations(List.of(0.25, 0.0, 0.0))
                .withEvents(List.of(ClipEvent.at(0, "step"), ClipEvent.at(0, "dust")));
        assertThat(animation().clips()).containsExactly(moved);
        model.deleteFrame();
        assertThat(animation().clips()).containsExactly(Clip.of("clip", List.of(A, B)));
        run("undo");
        assertThat(model.clip()).contains(moved);
        run("undo; undo; undo; undo");
        assertThat(entity("hero").has(AnimationFeature.ANIMATION)).isFalse();
        assertThat(model.frames()).isEmpty();
    }

    @Test
    void theEntityKeepsPlayingARenamedClipAndBadTextChangesNothing() {
        model.duplicateClip();
        model.play();
        model.rename("run");
        Animation before = animation();
        assertThat(before.playing()).isEqualTo("run");
        model.rename("clip");
        model.setDuration("soon");
        model.setRate("0");
        assertThat(animation()).isEqualTo(before);
        assertThat(messages)
                .filteredOn(message -> message.level() == Message.Level.ERROR)
                .hasSize(3);
        model.deleteClip();
        assertThat(animation()).isEqualTo(Animation.of(List.of(Clip.of("clip", List.of(A, B, C)))));
    }

    @Test
    void aChangeInAPauseShowsInTheNextFramesAndLeavesTheSceneAlone() {
        run("step 2");
        model.chooseFrame(0);
        model.setDuration("40");
        run("step 2");
        expect("Hero.sprite.region.x == 16");
        run("stop");
        assertThat(model.clip().orElseThrow().durations()).isEmpty();
    }

    @Test
    void thePreviewGoesByTheDurationsAndTheOnionSkinShowsWhileItStands() {
        PreviewModel preview = new PreviewModel(model, new SimpleBooleanProperty(true), updates);
        assertThat(preview.neighbour(1)).contains(A);
        model.setLoop(false);
        assertThat(preview.neighbour(1)).isEmpty();
        model.chooseFrame(0);
        model.setDuration("500");
        preview.setRunning(true);
        assertThat(LongStream.of(1000, 1499, 1500, 1650).mapToObj(millis -> {
                    updates.tick(millis * 1_000_000);
                    return preview.frame();
                }))
                .containsExactly(0, 0, 1, 2);
        assertThat(preview.neighbour(-1)).isEmpty();
        updates.tick(1_700_000_000);
        assertThat(preview.isRunning()).isFalse();
    }

    private Animation animation() {
        return entity("hero").getOrInitial(AnimationFeature.ANIMATION);
    }
}
