package dev.fermata.editor.model;

import dev.fermata.api.Rect;
import dev.fermata.api.Sound;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.audio.AudioFeature;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds new entities and scripts to the active world, and selects them. */
public final class EntityPlacer {
    private final ActiveWorld world;
    private final HandEdits edits;
    private final Selection selection;
    private final Project project;
    private final Settings settings;

    public EntityPlacer(HandEdits edits, Selection selection, Project project, Settings settings) {
        this.edits = edits;
        this.selection = selection;
        this.project = project;
        this.settings = settings;
        world = edits.world();
    }

    /** Adds an entity at a world position. */
    public void create(EntityData entity, Vec2 position, EntityNode parent) {
        edits.perform("Create " + entity.label(), gesture -> selection.set(insert(gesture, entity, position, parent)));
    }

    private String insert(Gesture gesture, EntityData entity, Vec2 position, EntityNode parent) {
        EntityData placed = entity.with(Components.TRANSFORM, Transform.at(position.x(), position.y()));
        return world.entityEdits().insert(gesture, List.of(placed), parent).get(0);
    }

    /** Adds a tile layer at the origin, so that its cells line up with the grid and with other layers. */
    public void createLayer(TileLayer layer) {
        create(
                EntityData.named("new", "Tiles").with(Components.TILES, layer),
                Vec2.ZERO,
                world.editable().world().root());
    }

    /** Adds a sprite for an image, a source for a sound, a text for a font, or an instance of a prefab. Other assets have no place in a scene. */
    public void place(Asset asset, Vec2 position) {
        place(asset, position, world.editable().world().root());
    }

    public void place(Asset asset, Vec2 position, EntityNode parent) {
        if (canPlace(asset)) {
            edits.perform(labelFor(asset), gesture -> selection.set(add(gesture, asset, position, parent)));
        }
    }

    public static boolean canPlace(Asset asset) {
        return EnumSet.of(Asset.Kind.IMAGE, Asset.Kind.SOUND, Asset.Kind.FONT, Asset.Kind.PREFAB)
                .contains(asset.kind());
    }

    /** The name of the step of undo that places the asset. */
    public static String labelFor(Asset asset) {
        return (asset.kind() == Asset.Kind.PREFAB ? "Place " : "Create ") + nameFor(asset);
    }

    /** Adds an asset that {@link #canPlace} accepts as part of a larger edit, and returns the new entity's id. */
    public String add(Gesture gesture, Asset asset, Vec2 position, EntityNode parent) {
        if (asset.kind() == Asset.Kind.PREFAB) {
            return world.prefabEdits().place(gesture, asset.path(), position, parent);
        }
        EntityData bare = EntityData.named("new", nameFor(asset));
        EntityData entity = switch (asset.kind()) {
            case IMAGE -> asset.addSprite(bare, world.clips());
            case FONT ->
                bare.with(
                        Components.TEXT,
                        Text.of(asset.name()).withFont(asset.path()).withSize(24));
            default -> bare.with(AudioFeature.SOUND, Sound.of(asset.path()));
        };
        return insert(gesture, entity, position, parent);
    }

    /** The asset that would place another such entity: its prefab, or else its sprite's picture. */
    public Optional<Asset> assetOf(EntityNode entity) {
        PrefabLink link = entity.get(Components.PREFAB);
        if (link != null) {
            return Asset.of(project, project.resolve(link.file()));
        }
        Sprite sprite = entity.getOrInitial(Components.SPRITE);
        Rect region = entity.has(AnimationFeature.ANIMATION) ? Rect.EMPTY : sprite.region();
        return Optional.of(sprite.image())
                .filter(image -> !image.isEmpty())
                .flatMap(image -> Asset.of(project, project.resolve(image)))
                .map(whole -> new Asset(
                        whole.kind(),
                        whole.path(),
                        region.equals(Rect.EMPTY) ? whole.name() : nameFor(whole),
                        region,
                        sprite.pivot(),
                        whole.stamp()));
    }

    private static String nameFor(Asset asset) {
        if (asset.kind() == Asset.Kind.FONT) {
            return "Text";
        }
        return asset.kind() == Asset.Kind.IMAGE && !asset.isCell() ? Folders.stem(Path.of(asset.name())) : asset.name();
    }

    /** Selects new copies, and moves them down and right along the grid until they cover no entity that looks the same. */
    public void selectAndSetApart(Gesture gesture, List<String> ids) {
        EditableWorld editable = world.editable();
        selection.set(ids);
        List<EntityNode> copies = editable.find(ids).stream()
                .filter(copy -> !copy.has(Components.TILES))
                .toList();
        if (copies.isEmpty()) {
            return;
        }
        EntityNode first = copies.get(0);
        Vec2 origin = editable.transforms().toWorld(first).origin();
        Set<Vec2> taken = editable.world().entities().stream()
                .filter(other -> !selection.contains(other) && looksAlike(other, first))
                .map(other -> editable.transforms().toWorld(other).origin())
                .collect(Collectors.toSet());
        Vec2 cell = new Vec2(1, 1).times(settings.gridSize().get());
        IntStream.rangeClosed(0, taken.size())
                .mapToObj(cell::times)
                .filter(offset -> !taken.contains(origin.plus(offset)))
                .findFirst()
                .filter(offset -> offset.length() > 0)
                .ifPresent(new TransformEdit(editable, gesture, copies)::move);
    }

    private static boolean looksAlike(EntityNode one, EntityNode other) {
        return Stream.of(Components.SHAPE, Components.SPRITE, Components.TEXT, Components.TILES)
                .allMatch(type -> Objects.equals(one.get(type), other.get(type)));
    }

    /** Adds the script in a file to the entities, and selects them. */
    public void attach(Asset script, List<EntityNode> entities) {
        ScriptClasses classes = world.schema().classes();
        Path file = project.resolve(script.path());
        String className = classes.names().stream()
                .filter(name -> classes.find(name).orElseThrow().source().equals(file))
                .findFirst()
                .orElseThrow(() -> new BadInput(file, 0, "it has no compiled class that extends Script"));
        if (entities.isEmpty()) {
            throw new BadInput("a script goes on an entity; drop it on one");
        }
        addScript(className, entities);
        selection.set(entities.stream().map(EntityNode::id).toList());
    }

    public void addScript(String className, List<EntityNode> entities) {
        edits.perform("Add " + className, gesture -> {
            for (EntityNode entity : entities) {
                ScriptEntry entry = entity.scripts().newEntry(className);
                gesture.write(
                        new Address.OfPart(entity.id(), entry.key()),
                        Address.OfPart.valueOf(entry, entity.scripts().entries().size()));
            }
        });
    }
}
