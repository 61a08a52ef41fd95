package dev.fermata.editor.panel.inspector;

import dev.fermata.api.Clip;
import dev.fermata.api.Hint;
import dev.fermata.editor.model.OpenDocuments;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.MenuEntry;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.levels.LevelsFeature;
import dev.fermata.runtime.physics.PhysicsFeature;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.project.ParsedScene;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The names that a field with {@code @Hint(names)} offers, and those at which a door may arrive. */
record NameChoices(
        ActiveWorld world, Selection selection, OpenProject project, OpenDocuments documents, Reporter reporter) {
    /** A scene may have a tag for each of its entities, and a menu can't hold those. */
    private static final int MOST_OFFERED = 200;

    List<MenuEntry> entries(Hint.Name kind, ValueBinding binding) {
        return entries(names(kind), binding);
    }

    /** Whether it is the door's own field, and not a script's of the same name. */
    @SuppressWarnings("ReferenceEquality")
    static boolean isArrival(FieldType field) {
        return LevelsFeature.DOOR.description().field("arrival").orElseThrow() == field;
    }

    /** The names of the entities in the level that the selected doors lead to, if that is the same for all. */
    List<MenuEntry> arrivals(ValueBinding binding) {
        List<String> scenes = selection.entities().stream()
                .map(door -> door.getOrInitial(LevelsFeature.DOOR).scene())
                .distinct()
                .toList();
        List<String> names = new ArrayList<>();
        if (scenes.size() == 1 && !scenes.get(0).isEmpty()) {
            reporter.attempt(() -> level(scenes.get(0)).entities().stream()
                    .filter(NameChoices::marksAPlace)
                    .forEach(entity -> names.add(entity.info().name())));
        }
        return entries(names.stream().sorted(String.CASE_INSENSITIVE_ORDER), binding);
    }

    /** A tile layer doesn't, nor does a score or a backdrop that moves with the view. */
    private static boolean marksAPlace(EntityNode entity) {
        return !entity.has(Components.TILES) && !entity.selfOrAncestor(GameView::movesWithView);
    }

    /** An open level counts with its unsaved edits. */
    private World level(String scene) {
        Path file = project.folder().resolve(scene);
        return documents
                .find(file)
                .map(Document::editable)
                .orElseGet(() -> ParsedScene.readUpdated(file, project.scripts().classes(), note -> {})
                        .editable())
                .world();
    }

    private static List<MenuEntry> entries(Stream<String> names, ValueBinding binding) {
        return names.filter(name -> !name.isEmpty())
                .distinct()
                .limit(MOST_OFFERED)
                .map(name -> new MenuEntry(name, () -> binding.set(Value.of(name))))
                .toList();
    }

    private Stream<String> names(Hint.Name kind) {
        World active = world.editable().world();
        return switch (kind) {
            case CLIP -> sharedClips();
            case ACTION -> project.folder().settings().input().keySet().stream();
            case LAYER ->
                Stream.concat(
                        Stream.of(PhysicsFeature.COLLIDER.initial().layer()),
                        layers(active).sorted());
            case TAG ->
                active.entities().stream()
                        .flatMap(entity -> entity.info().tags().stream())
                        .sorted();
            case NONE -> Stream.empty();
        };
    }

    /** The clips that every selected entity with an animation has. */
    private Stream<String> sharedClips() {
        List<List<String>> each = selection.entities().stream()
                .filter(entity -> entity.has(AnimationFeature.ANIMATION))
                .map(entity -> world.clips().of(entity).stream().map(Clip::name).toList())
                .toList();
        return each.stream()
                .limit(1)
                .flatMap(List::stream)
                .filter(name -> each.stream().allMatch(clips -> clips.contains(name)));
    }

    private static Stream<String> layers(World world) {
        return Stream.concat(
                world.with(PhysicsFeature.COLLIDER).stream()
                        .map(entity -> entity.getOrInitial(PhysicsFeature.COLLIDER))
                        .flatMap(collider -> Stream.concat(Stream.of(collider.layer()), collider.ignores().stream())),
                world.with(Components.TILES).stream()
                        .map(entity -> entity.getOrInitial(Components.TILES).layer()));
    }
}
