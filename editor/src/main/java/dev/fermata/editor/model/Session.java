package dev.fermata.editor.model;

import dev.fermata.api.Rect;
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
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.World;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One open scene as the panels share it: the workbench, the selection, the actions, and what has changed. */
public final class Session {
    private final Workbench bench;
    private final Environment environment;
    private final Dialogs dialogs;
    private final AssetIndex assets;
    private final DrawListBuilder scenery;
    private final Brush brush;
    private final SoundPreview soundPreview;
    private final Signal<Asset> tilesWanted = new Signal<>();

    private final Trigger consoleWanted = new Trigger();
    private final Signal<String> searchWanted = new Signal<>();
    private final OpenScripts scriptDesk = new OpenScripts();
    private final Selection selection = new Selection();
    private final Actions actions = new Actions(this::attempt);
    private final Menus menus = new Menus(actions);
    private final FxImages pictures = new FxImages();
    private final Map<World, WorldRevisions> revisions = new HashMap<>();
    private final Changed selectionChanged = new Changed();
    private final NearbyEntities nearby = new NearbyEntities(this);
    private List<EntityNode> selected = List.of();
    private @Nullable Asset dragged;
    private Collection<String> draggedIds = List.of();

    public Session(Workbench bench, Environment environment, Dialogs dialogs) {
        this.bench = bench;
        this.environment = environment;
        this.dialogs = dialogs;
        assets = new AssetIndex(bench, environment.services().background());

        brush = new Brush(bench.tilesets());
        soundPreview = new SoundPreview(bench);
        scenery = new DrawListBuilder(bench.images(), bench.tilesets());
    }

    public Workbench bench() {
        return bench;
    }

    /** The world that is showing. */
    public EditableWorld stage() {
        return bench.stage();
    }

    public Optional<Play> play() {
        return bench.playMode().current();
    }

    public LoopState.Mode mode() {
        return bench.loop().state().mode();
    }

    public Settings settings() {
        return environment.settings();
    }

    public Desktop desktop() {
        return environment.desktop();
    }

    public Dialogs dialogs() {
        return dialogs;
    }

    public AssetIndex assets() {
        return assets;
    }

    public BackgroundTasks chores() {
        return bench.tasks();
    }

    public OpenScripts scriptDesk() {
        return scriptDesk;
    }

    /** Emitted to bring the console to the front. */
    public Trigger consoleWanted() {
        return consoleWanted;
    }

    /** Emitted with a condition for the timeline's search bar. */
    public Signal<String> searchWanted() {
        return searchWanted;
    }

    /** Emitted with a tileset to paint with, or with an image to make one of. */
    public Signal<Asset> tilesWanted() {
        return tilesWanted;
    }

    public SoundPreview soundPreview() {
        return soundPreview;
    }

    public DrawListBuilder scenery() {
        return scenery;
    }

    /** The visible entities that may show in this part of the world, and some beside it. */
    public List<EntityNode> around(Rect region) {
        return nearby.around(region);
    }

    /** What shows in this part of the world. The zoom is in screen pixels for each of the world's. */
    public List<Drawing> drawList(Rect region, double zoom) {
        return scenery.drawList(around(region), stage().world(), stage().transforms(), region, zoom);
    }

    public FxImages pictures() {
        return pictures;
    }

    public Actions actions() {
        return actions;
    }

    public Menus menus() {
        return menus;
    }

    public Selection selection() {
        return selection;
    }

    /** Those of the selected entities that exist in the world that is showing. */
    public List<EntityNode> selected() {
        if (selectionChanged.since(selection.ids(), outline())) {
            selected = stage().find(selection.ids());
        }
        return selected;
    }

    /** The selected entity, if it is the only one and a tile layer. */
    public Optional<EntityNode> tileLayer() {
        return selected().stream().findFirst().filter(entity -> selected().size() == 1 && entity.has(Components.TILES));
    }

    public Brush brush() {
        return brush;
    }

    /** Differs after any change to the world that is showing, and when another one shows. */
    public Object revision() {
        return List.of(stage().world(), revisions().any());
    }

    /** Like {@link #revision}, but only for the hierarchy, names, and which components there are. */
    public Object outline() {
        return List.of(stage().world(), revisions().outline());
    }

    /** The asset that is being dragged from one panel to another. */
    public Optional<Asset> dragged() {
        return Optional.ofNullable(dragged);
    }

    public void setDragged(@Nullable Asset asset) {
        dragged = asset;
    }

    /** The entities that are being dragged out of the hierarchy. */
    public List<EntityNode> draggedEntities() {
        return stage().find(draggedIds);
    }

    public void setDraggedEntities(Collection<String> ids) {
        draggedIds = ids;
    }

    /** One step of undo in the world that is showing. If it is refused, the user is told and nothing has changed. */
    public void edit(String label, Consumer<Gesture> work) {
        attempt(() -> stage().edits().perform(label, work));
    }

    /** Runs the work, and tells the user if it is refused. */
    public void attempt(Runnable work) {
        try {
            work.run();
        } catch (BadInput refused) {
            bench.messages().emit(refused.problem());
        }
    }

    public void pulse(long now) {
        bench.pulse(now);
        stage().transforms().setBlend(bench.loop().blend());
        assets.pulse();
        soundPreview.pulse();
        attempt(chores()::pulse);
    }

    /** The authored world's stay, since a journal's follower can't leave; an ended play's go with it. */
    private WorldRevisions revisions() {
        World showing = stage().world();
        revisions
                .keySet()
                .removeIf(world ->
                        world != showing && world != bench.document().editable().world());
        return revisions.computeIfAbsent(showing, WorldRevisions::new);
    }
}
