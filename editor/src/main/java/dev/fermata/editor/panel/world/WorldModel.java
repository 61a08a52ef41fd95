package dev.fermata.editor.panel.world;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.levels.PlacedLevel;
import dev.fermata.runtime.levels.WorldFile;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The levels of one of the project's worlds, with those that have no place yet. Points are in the world's pixels. */
final class WorldModel {
    /** A level as it shows. One that isn't placed lies under those that are. */
    record Card(PlacedLevel level, boolean placed) {
        String scene() {
            return level.scene();
        }
    }

    /**
     * A field of one level that names another.
     *
     * @param to empty if that level doesn't show, since it is in another world or is missing
     */
    record Link(LevelPreview.Exit exit, Card source, Vec2 from, Optional<Card> to) {}

    private final WorldFile file;
    private final LevelPreviews previews;
    private final ActiveWorld edits;
    private final UnplacedLayout unplaced = new UnplacedLayout();
    private final Trigger changed = new Trigger();
    private final Set<String> selected = new LinkedHashSet<>();
    private Map<String, PlacedLevel> placed = Map.of();
    private Map<String, Card> cards = Map.of();
    private String world = "";
    private boolean previewsDue;
    private @Nullable LevelDrag drag;
    private List<PlacedLevel> dragged = List.of();

    WorldModel(WorldFile file, LevelPreviews previews, ActiveWorld edits) {
        this.file = file;
        this.previews = previews;
        this.edits = edits;
    }

    /** A scene's path without its folders and its ending. */
    static String nameOf(String scene) {
        String name = Relocation.nameOf(scene);
        return name.endsWith(Project.SCENE_ENDING)
                ? name.substring(0, name.length() - Project.SCENE_ENDING.length())
                : name;
    }

    Trigger changed() {
        return changed;
    }

    /** Takes up what has changed in the world's file, the project's scenes or their previews. */
    void refresh() {
        placed = file.get().orElse(WorldMap.EMPTY).byScene();
        world = worlds().contains(world) ? world : worlds().get(0);
        List<PlacedLevel> here = placed.values().stream()
                .filter(level -> level.world().equals(world))
                .toList();
        Map<String, Rect> sizes = new LinkedHashMap<>();
        previews.sources().scenes().stream()
                .filter(scene -> !placed.containsKey(scene))
                .forEach(scene -> sizes.put(scene, contentOf(scene).orElse(LevelPreview.UNKNOWN)));
        Map<String, Card> next = new LinkedHashMap<>();
        here.forEach(level -> next.put(level.scene(), new Card(level, true)));
        unplaced.layOut(sizes, world, here).forEach(level -> next.put(level.scene(), new Card(level, false)));
        cards = next;
        previewsDue = true;
        selected.retainAll(cards.keySet());
        changed.emit();
    }

    /** Takes over the previews that are ready. After a refresh, it has those made that are missing or outdated. */
    void pulse() {
        if (!previews.collect() || !previewsDue) {
            return;
        }
        previewsDue = false;
        Map<String, Optional<Rect>> wanted = new LinkedHashMap<>();
        cards.forEach((scene, card) ->
                wanted.put(scene, Optional.of(card.level().localBounds()).filter(unused -> card.placed())));
        previews.request(wanted);
    }

    Optional<String> problem() {
        return file.problem();
    }

    /** The names of the worlds. There is always one. */
    List<String> worlds() {
        return placed.isEmpty()
                ? List.of("")
                : placed.values().stream().map(PlacedLevel::world).distinct().toList();
    }

    String world() {
        return world;
    }

    void showWorld(String name) {
        world = name;
        refresh();
    }

    /** Shows the world that has this level, and selects it. */
    void show(String scene) {
        refresh();
        selected.clear();
        selected.add(scene);
        showWorld(placed.containsKey(scene) ? placed.get(scene).world() : world);
    }

    /** Bottom first, each where a drag has it now. */
    List<Card> cards() {
        Map<String, Card> shown = new LinkedHashMap<>(cards);
        for (PlacedLevel level : dragged) {
            shown.remove(level.scene());
            shown.put(level.scene(), new Card(level, true));
        }
        return List.copyOf(shown.values());
    }

    Optional<LevelPreview> previewOf(Card card) {
        return previews.of(card.scene());
    }

    Optional<Rect> bounds() {
        return cards.values().stream().map(card -> card.level().bounds()).reduce(Rect::union);
    }

    List<Link> links() {
        Map<String, Card> byScene = new LinkedHashMap<>();
        cards().forEach(card -> byScene.put(card.scene(), card));
        List<Link> links = new ArrayList<>();
        for (Card card : byScene.values()) {
            previewOf(card).stream()
                    .flatMap(preview -> preview.exits().stream())
                    .filter(exit -> !exit.scene().equals(card.scene()))
                    .forEach(exit -> links.add(new Link(
                            exit,
                            card,
                            card.level().origin().plus(exit.from()),
                            Optional.ofNullable(byScene.get(exit.scene())))));
        }
        return links;
    }

    boolean exists(String scene) {
        return previews.sources().scenes().contains(scene);
    }

    boolean isSelected(Card card) {
        return selected.contains(card.scene());
    }

    List<Card> selection() {
        return selected.stream().map(cards::get).toList();
    }

    /** A selected level comes first, so that its edges can be held where another touches them. */
    Optional<Card> at(Vec2 point, double reach) {
        return selection().stream()
                .filter(card -> card.level().bounds().grown(reach).contains(point))
                .findFirst()
                .or(() -> cards.values().stream()
                        .filter(card -> card.level().bounds().contains(point))
                        .reduce((lower, upper) -> upper));
    }

    /** Only a level that is selected alone has edges to hold. */
    LevelDrag.Grip gripAt(Vec2 point, double reach) {
        return at(point, reach)
                .filter(card -> selection().equals(List.of(card)))
                .map(card -> LevelDrag.Grip.at(card.level().bounds(), point, reach))
                .orElse(LevelDrag.Grip.WHOLE);
    }

    /** Selects the level at a point, and gets ready to drag it. Returns false if there is none. */
    boolean press(Vec2 point, double reach, boolean toggle) {
        Optional<Card> hit = at(point, toggle ? 0 : reach);
        LevelDrag.Grip grip = gripAt(point, reach);
        if (!toggle && hit.filter(this::isSelected).isEmpty()) {
            selected.clear();
        }
        hit.ifPresent(card -> {
            if (!selected.add(card.scene()) && toggle) {
                selected.remove(card.scene());
            }
            List<PlacedLevel> others = cards.values().stream()
                    .filter(other -> !isSelected(other))
                    .map(Card::level)
                    .toList();
            drag = toggle ? null : new LevelDrag(card.level(), grip, selectedLevels(), point, others);
        });
        changed.emit();
        return hit.isPresent();
    }

    /** Selects the level after the selected one. */
    void selectNext() {
        List<String> scenes = List.copyOf(cards.keySet());
        int index = selected.stream().findFirst().map(scenes::indexOf).orElse(-1);
        selected.clear();
        if (!scenes.isEmpty()) {
            selected.add(scenes.get((index + 1) % scenes.size()));
        }
        changed.emit();
    }

    void dragTo(Vec2 point, LevelDrag.Snap snap) {
        try {
            dragged = drag == null ? List.of() : drag.to(point, snap);
        } catch (IllegalArgumentException pastTheLimit) {
            // The levels stay where the drag last had them.
        }
        changed.emit();
    }

    void release() {
        List<PlacedLevel> dropped = dragged;
        boolean resized = drag != null && !drag.grip().equals(LevelDrag.Grip.WHOLE);
        cancel();
        change(resized ? "Resize a level" : "Move levels", dropped);
    }

    /** Ends a drag without a change. Returns false if there is none. */
    boolean cancel() {
        boolean wasDragging = drag != null;
        drag = null;
        dragged = List.of();
        changed.emit();
        return wasDragging;
    }

    void nudge(Vec2 by) {
        changeSelected("Move levels", level -> level.movedBy(by));
    }

    void fitToContent() {
        changeSelected(
                "Fit levels to their content",
                level -> contentOf(level.scene())
                        .map(content -> PlacedLevel.of(level.scene(), world, level.origin(), content))
                        .orElse(level));
    }

    void moveToWorld(String name) {
        List<String> moved = List.copyOf(selected);
        changeSelected("Move levels to another world", level -> level.withWorld(name));
        selected.addAll(moved);
        showWorld(name);
    }

    boolean canRemove() {
        return selection().stream().anyMatch(Card::placed);
    }

    /** Their scenes stay, and show without a place. */
    void remove() {
        edits.fileEdits()
                .changeLevels(
                        "Take levels out of the world",
                        selection().stream()
                                .filter(Card::placed)
                                .map(Card::level)
                                .toList(),
                        List.of());
        refresh();
    }

    private void changeSelected(String label, UnaryOperator<PlacedLevel> change) {
        try {
            change(label, selectedLevels().stream().map(change).toList());
        } catch (IllegalArgumentException pastTheLimit) {
            throw new BadInput("a level's " + pastTheLimit.getMessage());
        }
    }

    /** An unplaced level that another is put against gets its place too, or the two would be no neighbours. */
    private void change(String label, List<PlacedLevel> changedLevels) {
        Map<String, PlacedLevel> after = new LinkedHashMap<>();
        cards.values().stream()
                .filter(card -> !card.placed()
                        && changedLevels.stream()
                                .anyMatch(level -> level.neighbor(card.level()).isPresent()))
                .forEach(card -> after.put(card.scene(), card.level()));
        changedLevels.forEach(level -> after.put(level.scene(), level));
        List<PlacedLevel> before = after.keySet().stream()
                .flatMap(scene -> Stream.ofNullable(placed.get(scene)))
                .toList();
        if (!before.equals(List.copyOf(after.values()))) {
            edits.fileEdits().changeLevels(label, before, List.copyOf(after.values()));
            refresh();
        }
    }

    private List<PlacedLevel> selectedLevels() {
        return selection().stream().map(Card::level).toList();
    }

    private Optional<Rect> contentOf(String scene) {
        return previews.of(scene).filter(preview -> preview.problem().isEmpty()).map(LevelPreview::content);
    }
}
