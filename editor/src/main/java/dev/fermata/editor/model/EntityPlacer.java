package dev.fermata.editor.model;

import dev.fermata.api.Sound;
import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.script.ScriptClasses;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts new things into the scene, and selects them. */
public record EntityPlacer(Session session) {
    private static final String IMAGES = "*.png *.jpg *.jpeg *.gif *.bmp";
    private static final String IMAGE_FOLDER = "images";
    private static final String SOUND_FOLDER = "sounds";
    public static final String PREFAB_FOLDER = "prefabs";

    /** Adds an entity at a world position. */
    public void create(EntityData entity, Vec2 position, EntityNode parent) {
        EntityData placed = entity.with(Components.TRANSFORM, Transform.at(position.x(), position.y()));
        session.edit(
                "Create " + entity.label(),
                gesture -> session.selection()
                        .set(session.bench().entityEdits().insert(gesture, List.of(placed), parent)));
    }

    /** At the origin, so that its cells line up with the grid and with other layers. */
    public void createLayer(TileLayer layer) {
        create(
                EntityData.named("new", "Tiles").with(Components.TILES, layer),
                Vec2.ZERO,
                session.stage().world().root());
    }

    /** Adds a sprite for an image, a source for a sound, or an instance of a prefab. Other assets have no place in a scene. */
    public void place(Asset asset, Vec2 position) {
        place(asset, position, session.stage().world().root());
    }

    public void place(Asset asset, Vec2 position, EntityNode parent) {
        if (asset.kind() == Asset.Kind.IMAGE) {
            String name = asset.isCell() ? asset.name() : Folders.stem(Path.of(asset.name()));
            create(EntityData.named("new", name).with(Components.SPRITE, asset.sprite()), position, parent);
        } else if (asset.kind() == Asset.Kind.SOUND) {
            create(
                    EntityData.named("new", asset.name()).with(Components.SOUND, Sound.of(asset.path())),
                    position,
                    parent);
        } else if (asset.kind() == Asset.Kind.PREFAB) {
            session.edit(
                    "Place " + asset.name(),
                    gesture -> session.selection()
                            .set(session.bench().prefabEdits().place(gesture, asset.path(), position, parent)));
        }
    }

    /** Selects fresh copies, and moves them down and right along the grid until they hide none of their like. */
    public void reveal(Gesture gesture, List<String> ids) {
        EditableWorld stage = session.stage();
        session.selection().set(ids);
        List<EntityNode> copies = stage.find(ids).stream()
                .filter(copy -> !copy.has(Components.TILES))
                .toList();
        if (copies.isEmpty()) {
            return;
        }
        EntityNode first = copies.get(0);
        Vec2 origin = stage.transforms().toWorld(first).origin();
        Set<Vec2> taken = stage.world().entities().stream()
                .filter(other -> !session.selection().contains(other) && looksAlike(other, first))
                .map(other -> stage.transforms().toWorld(other).origin())
                .collect(Collectors.toSet());
        Vec2 cell = new Vec2(1, 1).times(session.settings().gridSize().get());
        IntStream.rangeClosed(0, taken.size())
                .mapToObj(cell::times)
                .filter(offset -> !taken.contains(origin.plus(offset)))
                .findFirst()
                .filter(offset -> offset.length() > 0)
                .ifPresent(new TransformEdit(stage, gesture, copies)::move);
    }

    private static boolean looksAlike(EntityNode one, EntityNode other) {
        return Stream.of(Components.SHAPE, Components.SPRITE, Components.TEXT, Components.TILES)
                .allMatch(type -> Objects.equals(one.get(type), other.get(type)));
    }

    /** Adds the script in a file to the entities, and selects them. */
    public void attach(Asset script, List<EntityNode> entities) {
        ScriptClasses classes = session.bench().schema().classes();
        Path file = session.bench().project().resolve(script.path());
        String className = classes.names().stream()
                .filter(name -> classes.find(name).orElseThrow().source().equals(file))
                .findFirst()
                .orElseThrow(() -> new BadInput(file, 0, "it has no compiled class that extends Script"));
        if (entities.isEmpty()) {
            throw new BadInput("a script goes on an entity; drop it on one");
        }
        addScript(className, entities);
        session.selection().set(entities.stream().map(EntityNode::id).toList());
    }

    public void addScript(String className, List<EntityNode> entities) {
        session.edit("Add " + className, gesture -> {
            for (EntityNode entity : entities) {
                ScriptEntry entry = entity.scripts().newEntry(className);
                gesture.write(
                        new Address.OfPart(entity.id(), entry.key()),
                        Address.OfPart.valueOf(entry, entity.scripts().entries().size()));
            }
        });
    }

    /** Copies an image, a sound or a prefab into the project if it is from outside, after checking that it can be read. */
    public Asset bringIn(Path file) {
        String folder = PREFAB_FOLDER;
        if (ImageFile.isImage(file)) {
            ImageFile.size(file);
            folder = IMAGE_FOLDER;
        } else if (AudioData.isSound(file)) {
            AudioData.read(file);
            folder = SOUND_FOLDER;
        } else if (Folders.name(file).endsWith(Project.PREFAB_ENDING)) {
            SceneFile.read(file);
        } else {
            throw new BadInput(
                    file, 0, "this is no scene, map, prefab, image (PNG, JPEG, GIF, BMP) or sound (WAV, AIFF, AU)");
        }
        Project project = session.bench().project();
        Path inside = project.resolve(project.bringIn(file, folder));
        session.assets().rescan();
        return Asset.of(project, inside).orElseThrow();
    }

    /** Lets the user choose image files, and brings them in. */
    public List<Asset> chooseImages(boolean several) {
        return choose("Choose an image", several, IMAGES);
    }

    public void chooseImagesAndSounds() {
        choose("Choose images or sounds", true, IMAGES + " *.wav *.aiff *.aif *.au");
    }

    private List<Asset> choose(String title, boolean several, String patterns) {
        return session
                .desktop()
                .chooseFiles(title, session.bench().project().root(), several, patterns.split(" "))
                .stream()
                .map(this::bringIn)
                .toList();
    }
}
