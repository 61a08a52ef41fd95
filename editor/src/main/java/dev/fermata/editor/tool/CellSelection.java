package dev.fermata.editor.tool;

import dev.fermata.api.Cell;
import dev.fermata.editor.model.Pointer;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.TransformEdit;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.CellRegion;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.TileLayer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** The selected cells, and the edits of what lies in them. They last while any tile tool is chosen. */
final class CellSelection {
    private static final Cell NO_MOVE = new Cell(0, 0);

    /**
     * What has been moved and is still selected. The tiles that it covers come back when it moves on.
     *
     * @param by how far it is from where it was cut out
     * @param covered for each of its layers
     * @param left its layers as the move left them; any other edit of those ends the floating
     */
    record Floating(Cutout cutout, List<String> entities, Cell by, List<Stamp> covered, List<TileLayer> left) {}

    /** Whether the edits reach every layer that isn't locked or hidden. */
    final BooleanProperty allLayers = new SimpleBooleanProperty();

    /** Whether the edits reach the entities that stand in the cells. */
    final BooleanProperty withEntities = new SimpleBooleanProperty();

    private final ToolContext source;
    private Optional<CellRegion> region = Optional.empty();
    private Optional<Floating> floating = Optional.empty();

    CellSelection(ToolContext source) {
        this.source = source;
        Stream.of(allLayers, withEntities).forEach(option -> option.subscribe((before, after) -> set(region)));
    }

    ToolContext source() {
        return source;
    }

    Optional<CellRegion> region() {
        return region;
    }

    boolean contains(Cell cell) {
        return region.filter(selected -> selected.contains(cell)).isPresent();
    }

    void set(Optional<CellRegion> next) {
        region = next;
        floating = Optional.empty();
    }

    /** Replaces the selection. With Shift it adds the cells, and with Ctrl and Shift it takes them away. */
    void combine(Optional<CellRegion> cells, Pointer pointer) {
        if (!pointer.shift()) {
            set(cells);
        } else if (pointer.shortcut()) {
            cells.ifPresent(taken -> set(region.flatMap(selected -> selected.minus(taken))));
        } else {
            cells.ifPresent(added -> set(Optional.of(region.map(added::plus).orElse(added))));
        }
    }

    /** The part of a stamp that may be painted, which is all of it while no cells are selected. */
    Stamp limit(Stamp stamp) {
        return region.map(selected -> stamp.within(selected::contains)).orElse(stamp);
    }

    Cutout cutout() {
        return Cutout.of(layer(), required(), allLayers.get(), withEntities.get());
    }

    /** What a move would take, with the way that it has come already. */
    Floating lifted() {
        return floating.filter(last -> last.cutout()
                                .layers()
                                .get(0)
                                .id()
                                .equals(layer().entity().id())
                        && last.left()
                                .equals(targets(last.cutout()).stream()
                                        .map(LayerView::layer)
                                        .toList()))
                .orElseGet(this::liftedAnew);
    }

    void erase(String label) {
        Floating lifted = liftedAnew();
        layer().edit(label, gesture -> {
            takeUp(gesture, lifted);
            world().entityEdits().delete(gesture, world().editable().find(lifted.entities()));
        });
    }

    /** The copy goes to the right of the selection, and is selected. */
    void duplicate() {
        Cell by = new Cell(required().bounds().width(), 0);
        layer().edit("Duplicate tiles", gesture -> copy(gesture, by));
    }

    void move(Gesture gesture, Cell by) {
        Floating lifted = lifted();
        takeUp(gesture, lifted);
        putDown(gesture, lifted, lifted.entities(), by);
    }

    void copy(Gesture gesture, Cell by) {
        Floating lifted = lifted();
        List<String> copies =
                world().entityEdits().duplicate(gesture, world().editable().find(lifted.entities()));
        putDown(gesture, lifted, copies, by);
    }

    private Floating liftedAnew() {
        Cutout cutout = cutout();
        return new Floating(
                cutout,
                cutout.entityIds(),
                NO_MOVE,
                Collections.nCopies(cutout.layers().size(), Stamp.NONE),
                List.of());
    }

    private void takeUp(Gesture gesture, Floating lifted) {
        List<LayerView> targets = targets(lifted.cutout());
        for (int i = 0; i < targets.size(); i++) {
            Stamp tiles =
                    Cutout.tilesOn(targets.get(i), lifted.cutout().layers().get(i), layer().offsetOf(lifted.by()));
            targets.get(i).put(gesture, Stamp.erasing(tiles.codes().keySet()));
            targets.get(i).put(gesture, lifted.covered().get(i));
        }
    }

    /** The selection goes along, also on undo and redo. */
    private void putDown(Gesture gesture, Floating lifted, List<String> entities, Cell by) {
        Cell total = lifted.by().plus(by.column(), by.row());
        List<LayerView> targets = targets(lifted.cutout());
        List<Stamp> covered = new ArrayList<>();
        for (int i = 0; i < targets.size(); i++) {
            LayerView target = targets.get(i);
            Stamp tiles = Cutout.tilesOn(target, lifted.cutout().layers().get(i), layer().offsetOf(total));
            covered.add(Stamp.of(target.layer(), tiles.bounds(), tiles.codes()::containsKey));
            target.put(gesture, tiles);
        }
        new TransformEdit(world().editable(), gesture, world().editable().find(entities)).move(layer().offsetOf(by));
        CellRegion from = required();
        CellRegion to = from.moved(by);
        gesture.alsoDo(() -> set(region.map(any -> to)), () -> set(region.map(any -> from)));
        floating = Optional.of(new Floating(
                lifted.cutout(),
                entities,
                total,
                covered,
                targets.stream().map(LayerView::layer).toList()));
    }

    private List<LayerView> targets(Cutout cutout) {
        return world()
                .editable()
                .find(cutout.layers().stream().map(EntityData::id).toList())
                .stream()
                .map(node -> new LayerView(source, node))
                .toList();
    }

    private CellRegion required() {
        return region.orElseThrow(() -> new BadInput(
                "no cells are selected; drag over some, or choose the Move tool for the layer as a whole"));
    }

    private LayerView layer() {
        return source.selectedLayer().orElseThrow(() -> new BadInput("select a tile layer first"));
    }

    private ActiveWorld world() {
        return source.edits().world();
    }
}
