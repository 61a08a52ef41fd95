package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Animation;
import dev.fermata.api.Clip;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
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
import java.util.stream.Stream;

/**
 * Gives every tile and sprite of a scene its gid. A sprite that is a tile of one of the project's tilesets is that tile,
 * and the others make up a set of images.
 */
final class TilesetTable {
    /** Frames a second. Tiled gives a frame's time in whole milliseconds, in 32 bits. */
    private static final double SLOWEST = 1e-6;

    private static final double FASTEST = 1000;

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
    private record Look(String image, Rect region, Optional<Clip> clip) {}

    private record Slot(Entry entry, int id) {}

    private final Project project;
    private final ImageLinks images;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final Map<Look, Slot> slots = new HashMap<>();
    private final Entry loose = new Entry("sprites", Tileset.sheet("", 1, 1, 0, 0, 1));
    private final List<TileInfo> looseTiles = new ArrayList<>();
    private final List<Entry> listed = new ArrayList<>();

    TilesetTable(Project project, ImageLinks images, List<FlattenedEntity> placed) {
        this.project = project;
        this.images = images;
        placed.forEach(each -> noteCells(each.entity().getOrInitial(Components.TILES)));
        Set<Entry> wanted = new HashSet<>(entries.values());
        List<Look> looks = placed.stream()
                .filter(each -> each.role() == FlattenedEntity.Role.OBJECT && each.hasSprite())
                .map(this::lookOf)
                .distinct()
                .toList();
        if (!looks.isEmpty()) {
            indexProject();
        }
        for (Look look : looks) {
            Slot slot = slotOf(look);
            slot.entry().used.add(slot.id());
            wanted.add(slot.entry());
        }
        loose.tileset = loose.tileset.withTiles(looseTiles);
        Stream.concat(entries.values().stream(), Stream.of(loose))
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

    /** From a cell's code to its gid, flags and all. */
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

    Tile ofSprite(FlattenedEntity placed) {
        return tile(slotOf(lookOf(placed)));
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

    private void noteCells(TileLayer layer) {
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

    /** The layers' tilesets come first. Another that can't be read is of no concern to this scene. */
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
                    slots.putIfAbsent(new Look(sprite.image(), sprite.region(), Optional.empty()), new Slot(entry, id));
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

    private Look lookOf(FlattenedEntity placed) {
        Sprite sprite = placed.entity().getOrInitial(Components.SPRITE);
        Animation animation = placed.entity().getOrInitial(AnimationFeature.ANIMATION);
        Optional<Clip> clip = animation
                .clip()
                .filter(each -> !each.frames().isEmpty() && animation.speed() > 0)
                .map(each -> each.withRate(Math.max(SLOWEST, Math.min(each.rate() * animation.speed(), FASTEST))));
        return new Look(sprite.image(), images.region(sprite), clip);
    }

    private Slot slotOf(Look look) {
        Slot known = slots.get(look);
        if (known != null) {
            return known;
        }
        List<TileInfo.Shown> frames = new ArrayList<>();
        look.clip().ifPresent(clip -> {
            Map<Rect, Integer> ids = new HashMap<>();
            for (Rect frame : clip.frames()) {
                Rect region = images.region(Sprite.of(look.image()).withRegion(frame));
                frames.add(new TileInfo.Shown(
                        ids.computeIfAbsent(region, unused -> addLoose(look.image(), region, List.of())),
                        1 / clip.rate()));
            }
        });
        Slot slot = new Slot(loose, addLoose(look.image(), look.region(), frames));
        slots.put(look, slot);
        return slot;
    }

    private int addLoose(String image, Rect region, List<TileInfo.Shown> frames) {
        looseTiles.add(
                TileInfo.plain(looseTiles.size()).withImage(image, region).withFrames(frames));
        return looseTiles.size() - 1;
    }
}
