package dev.fermata.editor.feature;

import dev.fermata.api.Rect;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.Brush;
import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.SoundPreview;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Menus;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.Signal;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.project.BackgroundTasks;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.EntityNode;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The old way to the parts in {@link FeatureContext}. It goes once every class takes its own parts. */
public record Session(FeatureContext context, Workbench bench) {
    public EditableWorld stage() {
        return context.world().editable();
    }

    public Optional<Play> play() {
        return context.playMode().current();
    }

    public LoopState.Mode mode() {
        return context.playMode().loop().state().mode();
    }

    public BackgroundTasks chores() {
        return context.document().tasks();
    }

    public OpenScripts scriptDesk() {
        return context.openScripts();
    }

    public Trigger consoleWanted() {
        return context.navigation().showConsole;
    }

    public Signal<String> searchWanted() {
        return context.navigation().searchHistory;
    }

    public Signal<Asset> tilesWanted() {
        return context.navigation().showTiles;
    }

    public DrawListBuilder scenery() {
        return context.drawings().builder();
    }

    public FxImages pictures() {
        return context.drawings().images();
    }

    public List<EntityNode> selected() {
        return selection().entities();
    }

    public Optional<EntityNode> tileLayer() {
        return selection().tileLayer();
    }

    public Object revision() {
        return List.of(stage().world(), stage().world().journal().changeCount());
    }

    public Object outline() {
        return List.of(stage().world(), stage().world().journal().outlineCount());
    }

    public Optional<Asset> dragged() {
        return context.dragAndDrop().asset();
    }

    public List<EntityNode> draggedEntities() {
        return context.dragAndDrop().entities();
    }

    public Settings settings() {
        return context.settings();
    }

    public Desktop desktop() {
        return context.desktop();
    }

    public Dialogs dialogs() {
        return context.dialogs();
    }

    public AssetIndex assets() {
        return context.assets();
    }

    public SoundPreview soundPreview() {
        return context.soundPreview();
    }

    public Actions actions() {
        return context.actions();
    }

    public Menus menus() {
        return context.menus();
    }

    public Selection selection() {
        return context.selection();
    }

    public Brush brush() {
        return context.brush();
    }

    public List<EntityNode> around(Rect region) {
        return context.drawings().around(region);
    }

    public List<Drawing> drawList(Rect region, double zoom) {
        return context.drawings().drawList(region, zoom);
    }

    public void setDragged(@Nullable Asset asset) {
        context.dragAndDrop().setAsset(asset);
    }

    public void setDraggedEntities(Collection<String> ids) {
        context.dragAndDrop().setEntities(ids);
    }

    public void edit(String label, Consumer<Gesture> work) {
        context.edits().perform(label, work);
    }

    public void attempt(Runnable work) {
        context.reporter().attempt(work);
    }
}
