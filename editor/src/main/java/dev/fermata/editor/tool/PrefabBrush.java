package dev.fermata.editor.tool;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.Footprint;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.viewport.AssetPreview;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.editor.viewport.Picker;
import dev.fermata.editor.viewport.Tool;
import dev.fermata.runtime.edit.Rounding;
import dev.fermata.runtime.links.Relocation;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.transform.TransformSystem;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Places a prefab or a picture with each click, and a row of them with a drag. A right click takes up what it is on. */
final class PrefabBrush implements Tool {
    private final Picker picker;
    private final HandEdits edits;
    private final Selection selection;
    private final EntityPlacer placer;
    private final AssetPreview preview;
    private final Runnable leave;
    private Optional<Asset> held = Optional.empty();

    /** The last goes back to the tool that was in use before. */
    PrefabBrush(
            Picker picker,
            HandEdits edits,
            Selection selection,
            EntityPlacer placer,
            AssetPreview preview,
            Runnable leave) {
        this.picker = picker;
        this.edits = edits;
        this.selection = selection;
        this.placer = placer;
        this.preview = preview;
        this.leave = leave;
    }

    /** Assets that have no place in a scene are ignored. */
    void hold(Asset asset) {
        if (EntityPlacer.canPlace(asset)) {
            held = Optional.of(asset);
        }
    }

    /** Goes on holding the same asset after its file has moved. */
    void follow(Relocation relocation) {
        held = held.map(asset -> new Asset(
                asset.kind(),
                relocation.pathOf(asset.path()),
                asset.name(),
                asset.region(),
                asset.pivot(),
                asset.stamp()));
    }

    @Override
    public Drag press(Pointer pointer) {
        Asset asset = held.orElseThrow(() -> new BadInput("the brush is empty; select a prefab or an image in Assets"));
        Footprint first = preview.landing(asset, pointer);
        return new PrefabStroke(
                this::isThere, edits, placer, selection, asset, first.pivot(), spacing(first.box(), pointer), pointer);
    }

    @Override
    public Optional<Drag> pressSecondary(Pointer pointer) {
        return picker.at(pointer.world()).stream()
                .flatMap(entity -> placer.assetOf(entity).stream())
                .findFirst()
                .map(asset -> new Click(() -> hold(asset)));
    }

    @Override
    public boolean dismiss() {
        leave.run();
        return true;
    }

    @Override
    public void draw(GraphicsContext graphics, Optional<Pointer> hover) {
        held.ifPresent(asset -> hover.ifPresent(pointer -> preview.draw(graphics, asset, pointer)));
        OutlinePainter.advice(
                graphics,
                picker.view().transform(),
                held.map(asset -> "Click or drag to place " + asset.name() + ". Esc ends.")
                        .orElse("Select a prefab or an image in Assets, or right click one here."),
                Color.WHITE);
    }

    /** Copies lie side by side, in whole cells while the grid applies. Without a size they lie a cell apart. */
    private Vec2 spacing(Rect box, Pointer pointer) {
        Snapping snapping = picker.view().snapping();
        double unit = snapping.applies(pointer) && snapping.toGrid().get() ? snapping.gridSize() : 1;
        // Copies that are closer on screen than this would come by the thousand from a small move.
        double least = Pointer.DRAG_THRESHOLD / picker.view().transform().zoom();
        DoubleUnaryOperator step = size ->
                Math.ceil(Rounding.denoise(0, Math.max(least, size > 0 ? size : snapping.gridSize()) / unit)) * unit;
        return new Vec2(step.applyAsDouble(box.width()), step.applyAsDouble(box.height()));
    }

    /** Whether a copy of the asset stands at this very position already. */
    private boolean isThere(Asset asset, Vec2 position) {
        TransformSystem transforms = edits.world().editable().transforms();
        return picker.drawings().around(Rect.between(position, position).grown(1)).stream()
                .filter(entity -> transforms.toWorld(entity).origin().distanceTo(position) < 0.5)
                .flatMap(entity -> placer.assetOf(entity).stream())
                .anyMatch(other ->
                        other.path().equals(asset.path()) && other.region().equals(asset.region()));
    }
}
