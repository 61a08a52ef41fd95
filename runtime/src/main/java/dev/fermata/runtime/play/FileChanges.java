package dev.fermata.runtime.play;

import dev.fermata.api.Clip;
import dev.fermata.runtime.animation.ClipLookup;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.Subscriptions;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.game.GameClips;
import dev.fermata.runtime.game.GameFiles;
import dev.fermata.runtime.game.GameTilesets;
import dev.fermata.runtime.levels.WorldMap;
import dev.fermata.runtime.prefab.Prefab;
import dev.fermata.runtime.prefab.PrefabLibrary;
import dev.fermata.runtime.project.Draft;
import dev.fermata.runtime.project.OpenProject;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.TilesetContent;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.World;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Brings the changes that others make to the files of tilesets, clips, prefabs and the world into a play, as hand edits. So each has its
 * frame, undo takes it out of the play, and a retake repeats it. The file itself stays as it is. What is edited in
 * another tab during the play counts in place of its file.
 */
final class FileChanges implements AutoCloseable {
    private final Document document;
    private final EditableWorld played;
    private final GameFiles files;
    private final GameTilesets tilesets;
    private final ClipLookup clips;
    private final Subscriptions subscriptions = new Subscriptions();

    /** Each file as it was last seen, so that a change which has been undone isn't taken again. */
    private final Map<String, Object> seen = new HashMap<>();

    private final Map<Path, Snapshot> drafts = new HashMap<>();

    /** The prefabs in whose present state the play is ahead of the authored scene, which follows only what is saved. */
    private final Set<String> ahead = new HashSet<>();

    private PrefabLibrary withDrafts;
    private boolean checkDue;

    /** Whether files have just got new paths. That is no change to take, since the play goes on with the old ones. */
    private boolean relinked;

    FileChanges(Document document, EditableWorld played, GameFiles files, GameTilesets tilesets, ClipLookup clips) {
        this.clips = clips;
        this.document = document;
        this.played = played;
        this.files = files;
        this.tilesets = tilesets;
        OpenProject project = document.project();
        Stream.of(
                        project.refreshed(),
                        project.assets().tilesets().changed(),
                        project.worldFile().changed())
                .forEach(trigger -> subscriptions.add(trigger.subscribe(() -> checkDue = true)));
        subscriptions.add(project.relinked().subscribe(move -> {
            relinked = true;
            Map<Path, Snapshot> before = Map.copyOf(drafts);
            before.keySet().forEach(drafts::remove);
            before.forEach((file, content) -> drafts.put(move.fileOf(file), content));
            withDrafts = document.prefabs().withDrafts(drafts);
        }));
        withDrafts = document.prefabs();
        subscriptions.add(project.drafted().subscribe(this::note));
    }

    private void note(Draft draft) {
        draft.unsaved()
                .ifPresentOrElse(content -> drafts.put(draft.file(), content), () -> drafts.remove(draft.file()));
        withDrafts = document.prefabs().withDrafts(drafts);
        checkDue = true;
    }

    /** Takes what has changed since the last call. Call it between frames. */
    void take() {
        if (checkDue) {
            checkDue = false;
            new TreeMap<>(files.tilesetsRead()).forEach(this::takeTileset);
            new TreeMap<>(files.clipsRead()).forEach(this::takeClips);
            files.worldMapRead().ifPresent(this::takeWorldMap);
            Map<String, Prefab> spawned = files.prefabsRead();
            Stream.concat(played.world().global(Components.BASES).byFile().names().stream(), spawned.keySet().stream())
                    .distinct()
                    .sorted()
                    .forEach(file -> takePrefab(file, Optional.ofNullable(spawned.get(file))));
            relinked = false;
        }
    }

    /** Makes a gesture change the tileset that the game uses. */
    void write(Gesture gesture, String file, Tileset changed) {
        // The earlier frames must keep the earlier tileset, so the game reads it before its file changes.
        tilesets.get(file);
        write(gesture, file, changed.toValue());
    }

    /** Whether the game has asked where its levels lie. Until then it needs no edit to see a change. */
    boolean usesWorldMap() {
        return files.worldMapRead().isPresent();
    }

    void write(Gesture gesture, WorldMap changed) {
        write(gesture, WorldMap.FILE, changed.toValue());
    }

    @Override
    public void close() {
        subscriptions.close();
    }

    private void takeTileset(String file, Optional<Tileset> atFirst) {
        Optional<Tileset> saved = document.project().assets().tilesets().get(file);
        Optional<Tileset> present = saved.map(
                        unused -> drafts.get(document.project().folder().resolve(file)))
                .map(draft -> TilesetContent.in(draft.root()))
                .or(() -> saved);
        if (present.isPresent() && isNews(file, atFirst, present) && !present.equals(tilesets.get(file))) {
            perform(file, gesture -> write(gesture, file, present.get()));
        }
    }

    private void takeClips(String file, Optional<List<Clip>> atFirst) {
        Optional<List<Clip>> present = document.project().assets().clips().inFile(file);
        if (present.isPresent() && isNews(file, atFirst, present) && !present.equals(clips.inFile(file))) {
            perform(file, gesture -> write(gesture, file, GameClips.toValue(present.get())));
        }
    }

    private void takeWorldMap(WorldMap atFirst) {
        Value inForce =
                played.world().global(Components.CHANGED_FILES).byFile().getOr(WorldMap.FILE, atFirst.toValue());
        document.project()
                .worldFile()
                .get()
                .filter(present -> isNews(WorldMap.FILE, atFirst, present)
                        && !present.toValue().equals(inForce))
                .ifPresent(present -> perform(WorldMap.FILE, gesture -> write(gesture, present)));
    }

    /** A prefab that was applied in this play is already what its file holds. */
    private void takePrefab(String file, Optional<Prefab> spawned) {
        PrefabLibrary library = document.prefabs();
        Prefab old = library.base(played.world(), file).or(() -> spawned).orElseThrow();
        Optional<Prefab> saved = readPrefab(library, file);
        Optional<Prefab> latest = drafts.isEmpty() ? saved : readPrefab(withDrafts, file);
        latest.filter(present -> isNews(file, old.members(), present.members())
                        && !present.members().equals(old.members()))
                .filter(present -> spawned.isPresent() || hasInstance(file))
                .ifPresent(present -> {
                    ahead.add(file);
                    perform(file, gesture -> {
                        library.merge(played, gesture::write, old, present);
                        if (spawned.isPresent()) {
                            write(gesture, file, present.toValue());
                        }
                    });
                });
        // The scene follows a save at once, since the later hand edits are compared with it.
        if (saved.isPresent() && saved.map(Prefab::members).equals(latest.map(Prefab::members)) && ahead.remove(file)) {
            EditableWorld authored = document.editable();
            library.base(authored.world(), file)
                    .ifPresent(base -> library.merge(authored, authored.edits()::writeExternal, base, saved.get()));
        }
    }

    /** The scene reports a broken prefab once the play has ended. */
    private static Optional<Prefab> readPrefab(PrefabLibrary library, String file) {
        try {
            return Optional.of(library.read(file));
        } catch (BadInput unreadable) {
            return Optional.empty();
        }
    }

    private boolean hasInstance(String file) {
        return played.world().with(Components.PREFAB).stream()
                .anyMatch(
                        entity -> entity.getOrInitial(Components.PREFAB).file().equals(file));
    }

    private boolean isNews(String file, Object atFirst, Object present) {
        return !present.equals(Objects.requireNonNullElse(seen.put(file, present), atFirst)) && !relinked;
    }

    private void perform(String file, Consumer<Gesture> work) {
        Path path = document.project().folder().resolve(file);
        try {
            played.edits().perform("Update from " + Folders.name(path), gesture -> {
                gesture.markAsSaved();
                work.accept(gesture);
            });
            long frame = played.world().global(Clock.TYPE).frame();
            document.messages()
                    .emit(Message.info("the play uses its new content after frame " + frame)
                            .at(path, 0));
        } catch (BadInput refused) {
            document.messages()
                    .emit(Message.warning("the play can't take its change: " + refused.getMessage())
                            .at(path, 0));
        }
    }

    private void write(Gesture gesture, String file, Value content) {
        World world = played.world();
        gesture.write(
                world.root(),
                Components.CHANGED_FILES,
                world.global(Components.CHANGED_FILES).with(file, content));
    }
}
