package dev.fermata.editor.panel.tiles;

import dev.fermata.runtime.cells.Area;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Drags out a block of tiles, and hands it over on release with the press that began it. */
final class BlockTool implements SheetTool {
    private final TilesetModel model;
    private final BiConsumer<Area, Point> use;
    private Optional<Point> pressed = Optional.empty();
    private Optional<Area> block = Optional.empty();

    BlockTool(TilesetModel model, BiConsumer<Area, Point> use) {
        this.model = model;
        this.use = use;
    }

    /** Chooses tiles. With Ctrl or Shift it adds them to the chosen ones, or removes them. */
    static BlockTool choosing(TilesetModel model) {
        return new BlockTool(model, (block, press) -> {
            if (press.shift() || press.shortcut()) {
                model.toggle(block);
            } else {
                model.choose(block);
            }
        });
    }

    @Override
    public void press(Point point) {
        pressed = Optional.of(point);
        drag(point);
    }

    @Override
    public void drag(Point point) {
        block = pressed.map(start ->
                Area.between(model.sheet().cellAt(start.at()), model.sheet().cellAt(point.at())));
    }

    @Override
    public void release() {
        Optional<Area> dragged = block;
        Optional<Point> start = pressed;
        cancel();
        dragged.ifPresent(area -> use.accept(area, start.orElseThrow()));
    }

    @Override
    public void cancel() {
        pressed = Optional.empty();
        block = Optional.empty();
    }

    @Override
    public Optional<Area> block() {
        return block;
    }
}
