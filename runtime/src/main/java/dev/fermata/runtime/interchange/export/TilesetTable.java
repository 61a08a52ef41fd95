package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.animation.Clips;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.TileLayer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Gives every tile and sprite of a scene its gid. A sprite that is a tile of one of the project's tilesets is that tile,
 * and the others make up a set of images.
 */
final class TilesetTable {
    /** The limits of a clip's frames per second. Tiled stores a frame's time as whole milliseconds in 32 bits. */
    private static final double MIN_RATE = 1e-6;

    private static final double MAX_RATE = 1000;

    /** A tile of the map. The offset is its tileset's, and the size is in pixels. */
    record Tile(int gid, Vec2 size, Vec2 offset) {}

    /** A tileset of the map, with the ids in use. */
    static final class Entry {
        final String name;
        final SortedSet<Integer> used = new TreeSet<>();
        Tileset tileset;
        int firstGid;

        Entry(String name, Tileset tileset) {
            this.name = name;
            this.tileset = tileset;
        }
    }

    /** What a sprite shows: a part of an image, and the frames that follow it. */
    private record SpriteKey(String image, Rect region, Optional<Clip> clip) {}

    private record Slot(Entry entry, int id) {}

    private final Project project;
    private final ImageLinks images;
    private final Clips clips;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<SpriteKey, Slot> slots = new HashMap<>();
    private final Entry sprites = new Entry("sprites", Tileset.sheet("", 1, 1, 0, 0, 1));
    private final List<TileInfo> spriteTiles = new ArrayList<>();
    private final List<Entry> listed = new ArrayList<>();

    TilesetTable(Project project, ImageLinks images, List<FlattenedEntity> flattened) {
        this.project = project;
        this.images = images;
        clips = new Clips(project::resolve);
        flattened.forEach(each -> markUsedTiles(each.entity().getOrInitial(Components.TILES)));
        Set<Entry> wanted = new HashSet<>(entries.values());
        List<SpriteKey> keys = flattened.stream()
                .filter(each -> each.role() == FlattenedEntity.Role.OBJECT && each.hasSprite())
                .map(this::keyOf)
                .distinct()
                .toList();
        if (!keys.isEmpty()) {
            indexProject();
        }
        for (SpriteKey key : keys) {
            Slot slot = slotOf(key);
            slot.entry().used.add(slot.id());
            wanted.add(slot.entry());
        }
        sprites.tileset = sprites.tileset.withTiles(spriteTiles);
        Stream.concat(entries.values().stream(), Stream.of(sprites))
                .filter(wanted::contains)
                .forEach(listed::add);
        int next = 1;
        for (Entry entry : listed) {
            entry.firstGid = next;
            next += 1
                    + Stream.concat(ids(entry.tileset).stream(), entry.used.stream())
                            .reduce(0, Math::max);
        }
    }

    /** Returns a function from a cell's code to its gid, including the flags. */
    IntUnaryOperator gids(TileLayer layer) {
        int[] first =
                layer.tilesets().stream().mapToInt(file -> entry(file).firstGid).toArray();
        return code -> code == TileCode.EMPTY || TileCode.tileset(code) >= first.length
                ? 0
                : (first[TileCode.tileset(code)] + TileCode.id(code)) | (code & TileCode.FLAGS);
    }

    Tile ofCell(String tileset, int id) {
        return tile(new Slot(entry(tileset), id));
    }

    Tile ofSprite(FlattenedEntity flattened) {
        return tile(slotOf(keyOf(flattened)));
    }

    Value write(TilesetWriter writer) {
        return Value.Items.of(listed.stream().map(writer::write));
    }

    private static Tile tile(Slot slot) {
        Rect region = slot.entry().tileset.sprite(slot.id()).region();
        return new Tile(
                slot.entry().firstGid + slot.id(),
                new Vec2(region.width(), region.height()),
                slot.entry().tileset.offset());
    }

    private void markUsedTiles(TileLayer layer) {
        List<Entry> own = layer.tilesets().stream().map(this::entry).toList();
        Set<Integer> codes = new HashSet<>();
        layer.rows().forEach(Cells.RANGE, (column, row, code) -> codes.add(code));
        for (int code : codes) {
            if (TileCode.tileset(code) < own.size()) {
                own.get(TileCode.tileset(code)).used.add(TileCode.id(code));
            }
        }
    }

    private Entry entry(String file) {
        return entries.computeIfAbsent(file, unused -> {
            Path path = project.resolve(file);
            return new Entry(Folders.name(path).replace(Tileset.ENDING, ""), Tileset.read(path));
        });
    }

    /** Indexes the tiles of the project's tilesets, those of the layers first. Unreadable unused ones are skipped. */
    private void indexProject() {
        Tilesets others = new Tilesets(project::resolve);
        Folders.files(project.root()).stream()
                .map(project::relative)
                .filter(file ->
                        file.endsWith(Tileset.ENDING) && others.get(file).isPresent())
                .forEach(this::entry);
        for (Entry entry : entries.values()) {
            for (int id : ids(entry.tileset)) {
                Sprite sprite = entry.tileset.sprite(id);
                if (entry.tileset.info(id).frames().isEmpty()) {
                    slots.putIfAbsent(
                            new SpriteKey(sprite.image(), sprite.region(), Optional.empty()), new Slot(entry, id));
                }
            }
        }
    }

    private List<Integer> ids(Tileset tileset) {
        return tileset.ids(
                tileset.image().isEmpty()
                        ? 0
                        : images.size(tileset.image()).map(Vec2::y).orElse(0.0));
    }

    /** Whether an entity has more clips than the one loop that its tile can hold. */
    boolean losesClips(EntityData entity) {
        return clips.playing(entity).filter(clip -> !clip.loop()).isPresent()
                || (entity.has(AnimationFeature.ANIMATION) && clips.of(entity).size() > 1);
    }

    private SpriteKey keyOf(FlattenedEntity flattened) {
        Sprite sprite = flattened.entity().getOrInitial(Components.SPRITE);
        Animation animation = flattened.entity().getOrInitial(AnimationFeature.ANIMATION);
        Optional<Clip> clip = clips.playing(flattened.entity())
                .filter(each -> !each.frames().isEmpty() && animation.speed() > 0)
                .map(each -> Clip.of("", each.frames())
                        .withDurations(IntStream.range(0, each.frames().size())
                                .mapToObj(frame -> Math.max(
                                        1 / MAX_RATE, Math.min(each.duration(frame) / animation.speed(), 1 / MIN_RATE)))
                                .toList()));
        return new SpriteKey(sprite.image(), images.region(sprite), clip);
    }

    private Slot slotOf(SpriteKey key) {
        Slot known = slots.get(key);
        if (known != null) {
            return known;
        }
        List<TileInfo.Shown> frames = new ArrayList<>();
        key.clip().ifPresent(clip -> {
            Map<Rect, Integer> ids = new HashMap<>();
            for (Rect frame : clip.frames()) {
                Rect region = images.region(Sprite.of(key.image()).withRegion(frame));
                frames.add(new TileInfo.Shown(
                        ids.computeIfAbsent(region, unused -> addSpriteTile(key.image(), region, List.of())),
                        clip.duration(frames.size())));
            }
        });
        Slot slot = new Slot(sprites, addSpriteTile(key.image(), key.region(), frames));
        slots.put(key, slot);
        return slot;
    }

    private int addSpriteTile(String image, Rect region, List<TileInfo.Shown> frames) {
        spriteTiles.add(
                TileInfo.plain(spriteTiles.size()).withImage(image, region).withFrames(frames));
        return spriteTiles.size() - 1;
    }
}
