package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.model.TypedNumber;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** Edits the animation of the first chosen tile. */
record TileAnimationModel(TilesetModel model) {
    /** The seconds of the first frame that a tile gets. */
    private static final double DEFAULT_SECONDS = 0.15;

    /** A click chooses a tile, and a drag animates its first tile through the block. With Shift, tiles are added. */
    SheetTool tool() {
        return new BlockTool(model, (block, press) -> {
            List<Integer> ids = model.sheet().idsIn(block);
            if (press.shift() || press.shortcut()) {
                add(ids);
            } else {
                model.choose(ids.stream().limit(1).toList());
                if (press.secondary()) {
                    clear();
                } else if (ids.size() > 1) {
                    animateThrough(ids);
                }
            }
        });
    }

    List<TileInfo.Shown> frames() {
        return model.current().map(TileInfo::frames).orElse(List.of());
    }

    /** The id of the tile that shows at this time. */
    Optional<Integer> shownAt(double seconds) {
        return model.current().map(tile -> tile.frames().isEmpty() ? tile.id() : tile.shownAt(seconds));
    }

    void animateThrough(List<Integer> ids) {
        model.change("Animate a tile", edit(all -> {
            all.clear();
            all.addAll(framesOf(ids));
        }));
    }

    /** A tile's animation begins with the tile itself. */
    void add(List<Integer> ids) {
        model.current()
                .ifPresent(tile -> model.change("Add frames", edit(all -> {
                    if (all.isEmpty() && !ids.contains(tile.id())) {
                        all.addAll(framesOf(List.of(tile.id())));
                    }
                    all.addAll(framesOf(ids));
                })));
    }

    void remove(int index) {
        model.change("Delete a frame", edit(all -> all.remove(index)));
    }

    void move(int index, int places) {
        model.change("Move a frame", edit(all -> Collections.swap(all, index, index + places)));
    }

    void clear() {
        model.change("Remove an animation", edit(List::clear));
    }

    void setMilliseconds(int index, String typed) {
        double seconds = seconds(typed);
        model.enter(
                "Time a frame",
                edit(all -> all.set(index, new TileInfo.Shown(all.get(index).tile(), seconds))));
    }

    void setAllMilliseconds(String typed) {
        double seconds = seconds(typed);
        model.change("Time frames", edit(all -> all.replaceAll(frame -> new TileInfo.Shown(frame.tile(), seconds))));
    }

    private static double seconds(String typed) {
        return TypedNumber.notNegative(typed, "a frame's time") / 1000;
    }

    /** New frames last as long as the present last one. */
    private List<TileInfo.Shown> framesOf(List<Integer> ids) {
        double seconds = frames().isEmpty()
                ? DEFAULT_SECONDS
                : frames().get(frames().size() - 1).seconds();
        return ids.stream().map(id -> new TileInfo.Shown(id, seconds)).toList();
    }

    private UnaryOperator<Tileset> edit(Consumer<List<TileInfo.Shown>> edit) {
        return tileset -> tileset.withEach(model.chosen().stream().limit(1).toList(), tile -> {
            List<TileInfo.Shown> all = new ArrayList<>(tile.frames());
            edit.accept(all);
            return tile.withFrames(all);
        });
    }
}
