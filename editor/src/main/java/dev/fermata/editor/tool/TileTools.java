package dev.fermata.editor.tool;

import dev.fermata.editor.model.Brush;
import dev.fermata.editor.ui.action.Action;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.CellRegion;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** The tools for tile layers, with their options, and the edit commands as they work on cells. */
public final class TileTools {
    private final Actions actions;
    private final Brush brush;
    private final CellSelection cells;
    private final Trigger changed;
    private Optional<Tool> pasting = Optional.empty();

    /** The trigger is emitted when a command has changed what the tools draw. */
    TileTools(Actions actions, ToolContext context, Brush brush, Trigger changed) {
        this.actions = actions;
        this.brush = brush;
        this.changed = changed;
        cells = new CellSelection(context);
    }

    /** The function makes a tool the one of an action. */
    void bind(BiFunction<ActionId, Tool, Action> add) {
        add.apply(ToolActions.BRUSH, new BrushTool(cells, brush, actions, false))
                .enabledWhen(this::isOnLayer);
        add.apply(ToolActions.ERASER, new BrushTool(cells, brush, actions, true))
                .enabledWhen(this::isOnLayer);
        Map.of(
                        ToolActions.FILL, new FillTool(cells, brush, actions, true),
                        ToolActions.RECTANGLE, new FillTool(cells, brush, actions, false),
                        ToolActions.SELECT_CELLS,
                                new CellSelectTool(cells, brush, actions, CellSelectTool.Reach.RECTANGLE),
                        ToolActions.MAGIC_WAND,
                                new CellSelectTool(cells, brush, actions, CellSelectTool.Reach.CONNECTED),
                        ToolActions.SELECT_SAME, new CellSelectTool(cells, brush, actions, CellSelectTool.Reach.SAME))
                .forEach((id, tool) -> add.apply(id, tool).enabledWhen(this::isOnRegularLayer));
        actions.bindSwitch(ToolActions.RANDOM_TILES, brush.random()).enabledWhen(this::isOnLayer);
        changeStamp(ToolActions.FLIP_X, Stamp::flippedX, this::isOnLayer);
        changeStamp(ToolActions.FLIP_Y, Stamp::flippedY, this::isOnLayer);
        changeStamp(ToolActions.TURN, Stamp::turned, this::isOnRegularLayer);
        actions.bindSwitch(ToolActions.ALL_LAYERS, cells.allLayers).enabledWhen(this::isOnRegularLayer);
        actions.bindSwitch(ToolActions.WITH_ENTITIES, cells.withEntities).enabledWhen(this::isOnRegularLayer);
        BooleanProperty dims = new SimpleBooleanProperty();
        dims.subscribe((before, after) -> changed.emit());
        actions.bindSwitch(ToolActions.DIM_OTHERS, dims).enabledWhen(this::isOnLayer);
        cells.source().view().layers().add(new LayerDimmer(cells.source(), dims::get));
    }

    /** The tool that carries what was pasted. It stands in for the chosen one until Escape or another tool is pressed. */
    Optional<Tool> pasting() {
        return pasting;
    }

    /** The selected cells last while tile tools take turns, on layers that can have a selection. */
    void toolChosen(Tool tool) {
        pasting = Optional.empty();
        if (!(tool instanceof TileTool)) {
            cells.set(Optional.empty());
        }
    }

    void followLayer() {
        if (!isOnRegularLayer() && hasSelection()) {
            selectNone();
        }
    }

    /** Whether there are selected cells, or pasted ones at the pointer. */
    public boolean hasSelection() {
        return cells.region().isPresent() || pasting.isPresent();
    }

    /** The selected layer's tiles in the selected cells. */
    public Optional<Stamp> selectedTiles() {
        return cells.source()
                .selectedLayer()
                .flatMap(layer ->
                        cells.region().map(region -> Stamp.of(layer.layer(), region.bounds(), region::contains)));
    }

    public void selectAll() {
        if (!isOnRegularLayer()) {
            throw new BadInput("cells can't be selected on a staggered or hexagonal layer");
        }
        actions.get(ToolActions.SELECT_CELLS).run();
        cells.set(cells.source()
                .selectedLayer()
                .orElseThrow()
                .layer()
                .rows()
                .bounds()
                .map(CellRegion::of));
    }

    public void selectNone() {
        pasting = Optional.empty();
        cells.set(Optional.empty());
        changed.emit();
    }

    /** The label names the step of undo. */
    public void erase(String label) {
        cells.erase(label);
    }

    public void duplicate() {
        cells.duplicate();
    }

    /** What lies in the selected cells, as a scene. */
    public Snapshot copy() {
        return cells.cutout().snapshot();
    }

    /** Takes up copied cells, and says whether that is what the entities are. One layer's tiles go into the brush. */
    public boolean paste(List<EntityData> copied) {
        Optional<Cutout> cutout = Cutout.ofCopied(copied).filter(each -> each.isOneStamp() || isOnRegularLayer());
        cutout.ifPresent(pasted -> {
            selectNone();
            if (pasted.isOneStamp()) {
                brush.hold(Cutout.tilesOf(pasted.layers().get(0)));
                actions.get(ToolActions.BRUSH).run();
            } else {
                pasting = Optional.of(new PasteTool(cells, brush, actions, pasted));
            }
        });
        return cutout.isPresent();
    }

    boolean isOnLayer() {
        return cells.source().selectedLayer().isPresent();
    }

    private boolean isOnRegularLayer() {
        return cells.source()
                .selectedLayer()
                .filter(layer -> new Grid(layer.layer()).isRegular())
                .isPresent();
    }

    private void changeStamp(ActionId id, UnaryOperator<Stamp> change, BooleanSupplier possible) {
        actions.bind(
                        id,
                        () -> brush.hold(brush.variations().stream().map(change).toList()))
                .enabledWhen(() -> possible.getAsBoolean() && !brush.stamp().isEmpty());
    }
}
