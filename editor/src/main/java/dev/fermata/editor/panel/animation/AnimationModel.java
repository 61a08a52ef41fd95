package dev.fermata.editor.panel.animation;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.TypedNumber;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The selected sprite's clips, with one clip and one of its frames chosen. Each change is a step of undo. */
final class AnimationModel {
    /** All that is shown. The entity is empty unless exactly one sprite is selected. */
    private record State(String entity, String image, List<Clip> clips, List<Clip> inFile, Animation animation) {}

    private static final State NOTHING = new State("", "", List.of(), List.of(), Animation.of(List.of()));

    private final ActiveWorld world;
    private final Selection selection;
    private final HandEdits edits;
    private final Trigger changed = new Trigger();
    private State state = NOTHING;
    private int chosen;
    private int frame;

    AnimationModel(HandEdits edits, Selection selection, Trigger filesChanged, Updates updates) {
        this.edits = edits;
        this.selection = selection;
        world = edits.world();
        updates.add(this::refresh).on(selection.changed(), world.changed(), filesChanged);
    }

    Trigger changed() {
        return changed;
    }

    /** The sprite's image; empty if there is nothing to animate. */
    String image() {
        return state.image();
    }

    List<String> names() {
        return state.clips().stream().map(Clip::name).toList();
    }

    int chosen() {
        return chosen;
    }

    Optional<Clip> clip() {
        return state.clips().stream().skip(chosen).findFirst();
    }

    List<ClipFrame> frames() {
        return clip().map(ClipFrame::allOf).orElse(List.of());
    }

    int frame() {
        return frame;
    }

    boolean hasFrames() {
        return frameCount() > 0;
    }

    /** Whether the entity holds the clip itself, and doesn't just read it from its image. */
    boolean isOwn() {
        return chosen < state.animation().clips().size();
    }

    /** Whether the image has a tag of the clip's name. */
    boolean isTag() {
        return clip().filter(clip -> indexOf(state.inFile(), clip.name()) >= 0).isPresent();
    }

    boolean isPlaying() {
        return clip().isPresent() && playingIndex() == chosen;
    }

    void choose(int clip) {
        chosen = clip;
        chooseFrame(0);
    }

    void chooseFrame(int index) {
        frame = Math.max(0, Math.min(index, frameCount() - 1));
        changed.emit();
    }

    void addClip() {
        put("Add clip", state.animation().clips().size(), () -> Clip.of(Texts.unusedName("clip", names()), List.of()));
    }

    void duplicateClip() {
        clip().ifPresent(clip -> put(
                "Duplicate clip",
                state.animation().clips().size(),
                () -> clip.withName(Texts.unusedName(clip.name(), names()))));
    }

    /** A tag of the same name then takes its place. */
    void deleteClip() {
        String name = clip().orElseThrow().name();
        List<Clip> own = new ArrayList<>(state.animation().clips());
        own.remove(chosen);
        String playing = !isTag() && state.animation().playing().equals(name)
                ? ""
                : state.animation().playing();
        write("Delete clip", () -> state.animation().withClips(own).withPlaying(playing));
        choose(Math.max(0, indexOf(state.clips(), name)));
    }

    /** Makes the chosen clip the one that the entity plays. */
    void play() {
        clip().ifPresent(clip -> write("Play clip", () -> state.animation().withPlaying(clip.name())));
    }

    void rename(String typed) {
        String name = typed.strip();
        change("Rename clip", clip -> {
            if (name.isEmpty() || (!name.equals(clip.name()) && names().contains(name))) {
                throw new BadInput("a clip needs a name that no other clip of its entity has");
            }
            return clip.withName(name);
        });
    }

    void setRate(String typed) {
        change("Set clip's rate", clip -> clip.withRate(number(typed, 0.01, 1000, "frames a second")));
    }

    void setLoop(boolean loop) {
        change("Loop clip", clip -> clip.withLoop(loop));
    }

    /** Inserts frames after the chosen one, and chooses the last of them. Without a clip, it makes one. */
    void addFrames(List<Rect> regions) {
        int at = hasFrames() ? frame + 1 : 0;
        List<ClipFrame> frames = new ArrayList<>(frames());
        frames.addAll(
                at,
                regions.stream()
                        .map(region -> new ClipFrame(region, 0, List.of()))
                        .toList());
        Clip clip = clip().orElse(Clip.of("clip", List.of()));
        put("Add frames", chosen, () -> ClipFrame.into(clip, frames));
        chooseFrame(at + regions.size() - 1);
    }

    void duplicateFrame() {
        int copy = frame + 1;
        changeFrames("Duplicate frame", frames -> frames.add(frame, frames.get(frame)));
        chooseFrame(copy);
    }

    void deleteFrame() {
        changeFrames("Delete frame", frames -> frames.remove(frame));
    }

    /** Moves the chosen frame so that it has this index. */
    void moveFrame(int index) {
        int to = Math.max(0, Math.min(index, frameCount() - 1));
        changeFrames("Move frame", frames -> frames.add(to, frames.remove(frame)));
        chooseFrame(to);
    }

    /** Sets the chosen frame's milliseconds. With no text, it goes by the rate. */
    void setDuration(String typed) {
        changeFrame(
                "Set frame's duration",
                old -> new ClipFrame(
                        old.region(),
                        typed.isBlank() ? 0 : number(typed, 1, 3_600_000, "milliseconds") / 1000,
                        old.events()));
    }

    /** Sets the chosen frame's events, whose names have commas between them. */
    void setEvents(String typed) {
        List<String> events = Arrays.stream(typed.split(",", -1))
                .map(String::strip)
                .filter(name -> !name.isEmpty())
                .toList();
        changeFrame("Set frame's events", old -> new ClipFrame(old.region(), old.seconds(), events));
    }

    private void changeFrame(String label, UnaryOperator<ClipFrame> change) {
        changeFrames(label, frames -> frames.set(frame, change.apply(frames.get(frame))));
    }

    private void changeFrames(String label, Consumer<List<ClipFrame>> change) {
        if (hasFrames()) {
            change(label, clip -> {
                List<ClipFrame> frames = new ArrayList<>(ClipFrame.allOf(clip));
                change.accept(frames);
                return ClipFrame.into(clip, frames);
            });
        }
    }

    private void change(String label, UnaryOperator<Clip> change) {
        clip().ifPresent(clip -> put(label, chosen, () -> change.apply(clip)));
    }

    /** Replaces one of the entity's own clips, or adds one if the index is beyond them, and chooses it. */
    private void put(String label, int index, Supplier<Clip> make) {
        Animation old = state.animation();
        int place = Math.min(index, old.clips().size());
        write(label, () -> {
            Clip clip = make.get();
            if (index == chosen && clip().equals(Optional.of(clip))) {
                return old;
            }
            List<Clip> own = new ArrayList<>(old.clips());
            String playing = old.playing();
            if (place < own.size()) {
                playing = !playing.isEmpty() && own.get(place).name().equals(playing) ? clip.name() : playing;
                own.set(place, clip);
            } else {
                // Own clips come first, so the tag that played for being first must now be named.
                playing = playing.isEmpty() && own.isEmpty() && !state.clips().isEmpty() ? names().get(0) : playing;
                own.add(clip);
            }
            return old.withClips(own).withPlaying(playing);
        });
        if (!state.animation().clips().equals(old.clips())) {
            chosen = place;
            chooseFrame(frame);
        }
    }

    private void write(String label, Supplier<Animation> make) {
        world.editable().find(List.of(state.entity())).stream()
                .filter(entity -> !entity.isRoot())
                .forEach(entity -> edits.perform(label, gesture -> {
                    Animation animation = make.get();
                    if (!animation.equals(state.animation())) {
                        gesture.write(entity, AnimationFeature.ANIMATION, animation);
                        showFirstFrame(gesture, entity);
                    }
                }));
        refresh();
        // A field whose text was refused must show its value again.
        changed.emit();
    }

    /** A sprite that shows its whole sheet would do so until the game runs. */
    private void showFirstFrame(Gesture gesture, EntityNode entity) {
        Sprite sprite = entity.getOrInitial(Components.SPRITE);
        world.clips()
                .playing(entity)
                .flatMap(clip -> clip.frames().stream().findFirst())
                .filter(region -> sprite.region().equals(Rect.EMPTY))
                .ifPresent(region -> gesture.write(entity, Components.SPRITE, sprite.withRegion(region)));
    }

    private void refresh() {
        State next = selection
                .single()
                .filter(entity ->
                        !entity.getOrInitial(Components.SPRITE).image().isEmpty())
                .map(entity -> new State(
                        entity.id(),
                        entity.getOrInitial(Components.SPRITE).image(),
                        world.clips().of(entity),
                        world.clips().inImageOf(entity),
                        entity.getOrInitial(AnimationFeature.ANIMATION)))
                .orElse(NOTHING);
        if (next.equals(state)) {
            return;
        }
        boolean sameEntity = next.entity().equals(state.entity());
        String name = clip().map(Clip::name).orElse("");
        state = next;
        if (!sameEntity) {
            choose(Math.max(0, playingIndex()));
            return;
        }
        // A clip keeps being chosen when it moves in the list, and when it is renamed.
        if (clip().filter(clip -> clip.name().equals(name)).isEmpty() && names().contains(name)) {
            chosen = names().indexOf(name);
        }
        chosen = Math.max(0, Math.min(chosen, state.clips().size() - 1));
        chooseFrame(frame);
    }

    private int frameCount() {
        return clip().map(clip -> clip.frames().size()).orElse(0);
    }

    private int playingIndex() {
        return state.animation().playing().isEmpty()
                ? 0
                : indexOf(state.clips(), state.animation().playing());
    }

    private static int indexOf(List<Clip> clips, String name) {
        return clips.stream().map(Clip::name).toList().indexOf(name);
    }

    private static double number(String typed, double least, double most, String unit) {
        return TypedNumber.of(typed)
                .filter(number -> number >= least && number <= most)
                .orElseThrow(() -> new BadInput("\"" + typed + "\" is no number of " + unit + " from "
                        + JsonWriter.number(least) + " to " + JsonWriter.number(most)));
    }
}
