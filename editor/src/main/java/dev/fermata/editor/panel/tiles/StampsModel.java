package dev.fermata.editor.panel.tiles;

import dev.fermata.editor.model.Brush;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.SavedStamp;
import dev.fermata.runtime.tiles.SavedStamps;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.tiles.StampFile;
import dev.fermata.runtime.value.BadValue;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The project's saved stamps. A change is saved at once, and is a step of undo. */
record StampsModel(SavedStamps file, Brush brush, ActiveWorld world) {
    List<SavedStamp> all() {
        return file.all();
    }

    boolean isHeld(SavedStamp stamp) {
        return stamp.stamps().equals(brush.variations());
    }

    void takeUp(SavedStamp stamp) {
        brush.random().set(stamp.random());
        brush.hold(stamp.stamps());
        brush.offer();
    }

    /** Saves these variations under a new name, and takes them up. */
    void add(List<Stamp> variations) {
        requireTiles(variations);
        change(
                "Save a stamp",
                all -> all.add(SavedStamp.of(
                        unusedName(all), variations, brush.random().get())));
        takeUp(all().get(all().size() - 1));
    }

    void addBrushTo(SavedStamp stamp) {
        requireTiles(brush.variations());
        replace(
                "Add a variation",
                stamp,
                () -> SavedStamp.of(
                        stamp.name(),
                        Stream.concat(stamp.stamps().stream(), Stream.of(brush.stamp()))
                                .toList(),
                        stamp.random()));
    }

    void rename(SavedStamp stamp, String name) {
        replace(
                "Rename a stamp",
                stamp,
                () -> new SavedStamp(name.strip(), stamp.tilesets(), stamp.variations(), stamp.random()));
    }

    /** The first nine stamps have the number keys. */
    void moveToFront(SavedStamp stamp) {
        change("Move a stamp", all -> all.add(0, all.remove(placeOf(stamp, all))));
    }

    void remove(SavedStamp stamp) {
        change("Delete a stamp", all -> all.remove(placeOf(stamp, all)));
    }

    private void replace(String label, SavedStamp old, Supplier<SavedStamp> next) {
        change(label, all -> all.set(placeOf(old, all), next.get()));
    }

    private void change(String label, Consumer<List<SavedStamp>> edit) {
        StampFile before = file.current();
        List<SavedStamp> all = new ArrayList<>(before.stamps());
        try {
            edit.accept(all);
            StampFile after = new StampFile(all);
            world.editable()
                    .edits()
                    .perform(
                            label,
                            gesture -> gesture.alsoWrite(file.file(), () -> file.save(after), () -> file.save(before)));
        } catch (BadValue | IllegalArgumentException overLimit) {
            throw new BadInput(String.valueOf(overLimit.getMessage()));
        }
    }

    private static int placeOf(SavedStamp stamp, List<SavedStamp> all) {
        if (!all.contains(stamp)) {
            throw new BadInput("the stamp \"" + stamp.name() + "\" has changed in its file meanwhile");
        }
        return all.indexOf(stamp);
    }

    private static void requireTiles(List<Stamp> variations) {
        if (variations.stream().allMatch(Stamp::isEmpty)) {
            throw new BadInput("choose tiles in the palette first, or right click some in the layer");
        }
    }

    private static String unusedName(List<SavedStamp> all) {
        return Stream.iterate(all.size() + 1, number -> number + 1)
                .map(number -> "Stamp " + number)
                .filter(name -> all.stream().noneMatch(stamp -> stamp.name().equals(name)))
                .findFirst()
                .orElseThrow();
    }
}
