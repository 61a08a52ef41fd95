package dev.fermata.editor.viewport;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.ActionId;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;

/** The picture of the world, through a camera of the editor's own. */
public final class Viewport extends CanvasPane {
    /** How close framing a single small thing may go. */
    private static final double CLOSEST_FRAMING = 3;

    private static final double ZOOM_STEP = Math.sqrt(2);

    private final Session session;
    private final ViewportInput input;
    private final ScenePainter painter;
    private final GhostOverlay ghost;
    private final Changed changed = new Changed();
    private final CameraFollower ride = new CameraFollower();
    private ViewTransform view = new ViewTransform(Vec2.ZERO, 1, Vec2.ZERO);

    /** Until the user moves the camera or anything else, it keeps the whole scene in view as the window takes its size. */
    private boolean fitting = true;

    public Viewport(Session session) {
        this.session = session;
        input = new ViewportInput(this, session);
        painter = new ScenePainter(session.pictures());
        ghost = new GhostOverlay(session);
        setId("viewport");
        setFocusTraversable(true);
        setAccessibleText("Viewport");

        Actions actions = session.actions();
        bindOverlay(ViewActions.SHOW_GRID, "showGrid", true);
        bindOverlay(ViewActions.SHOW_ICONS, "showIcons", true);
        bindOverlay(ViewActions.SHOW_TRAIL, "showTrail", true);
        bindOverlay(ViewActions.SHOW_COLLIDERS, "showColliders", false);
        bindOverlay(ViewActions.SHOW_CONTACTS, "showContacts", false);
        bindOverlay(ViewActions.SHOW_VELOCITIES, "showVelocities", false);
        actions.bind(
                ViewActions.FRAME,
                () -> setView(
                        session.selected().isEmpty() ? framingAll() : framing(session.selected(), CLOSEST_FRAMING)));
        actions.bindSwitch(ViewActions.SCROLL_PANS, session.settings().flag("scrollPans", false));
        actions.bind(ViewActions.ZOOM_IN, () -> zoomBy(ZOOM_STEP));
        actions.bind(ViewActions.ZOOM_OUT, () -> zoomBy(1 / ZOOM_STEP));
        actions.bind(ViewActions.ZOOM_ACTUAL, () -> zoomBy(1 / view.zoom()));
    }

    public ViewTransform view() {
        return view;
    }

    public void setTool(Tool tool) {
        input.setTool(tool);
        invalidate();
    }

    /** Where the mouse is, if it is over the viewport. */
    public Optional<Pointer> pointer() {
        return input.pointer();
    }

    /** Where something new goes: where the context menu was opened, else in the middle of the view. */
    public Vec2 insertionPoint() {
        return snapped(input.menuPoint().orElse(view.size().times(0.5)));
    }

    /** The point of the world that is meant: where the context menu was opened, else the pointer's, else the middle. */
    Vec2 here() {
        return view.toWorld(input.menuPoint()
                .or(() -> pointer().map(Pointer::screen))
                .orElse(view.size().times(0.5)));
    }

    /** The world position for something that is put down at this point of the screen. */
    public Vec2 snapped(Vec2 screen) {
        Pointer pointer = new Pointer(screen, view.toWorld(screen), false, false);
        return new Snapping(session.settings()).position(pointer.world(), pointer, Math.min(1, view.zoom()));
    }

    public void refresh() {
        view = ride.next(view, session);
        input.pulse();
        fitting &= session.selection().ids().isEmpty() && session.mode() == LoopState.Mode.EDITING;
        if (changed.since(
                ghost.refresh(),
                session.revision(),
                session.selection().ids(),
                session.mode(),
                session.bench().loop().blend(),
                session.bench().images().revision(),
                session.bench().tilesets().revision(),
                session.brush().revision(),
                session.settings().revision(),
                session.dragged())) {
            invalidate();
        }
        paintIfStale();
    }

    Optional<Message> ghostFailure() {
        return ghost.failure();
    }

    /** For when the arrow key that began a nudge turns out to be meant for the game. */
    void cancelNudge() {
        input.cancelNudge();
    }

    void setView(ViewTransform moved) {
        view = moved;
        ride.leave();
        fitting = false;
        invalidate();
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        view = view.resized(new Vec2(getWidth(), getHeight()));
        view = fitting ? opening() : view;
        EditableWorld stage = session.stage();
        Overlays overlays = new Overlays(graphics, session, view);
        boolean running = session.mode() == LoopState.Mode.PLAYING;
        Color background = stage.world().global(Components.SETTINGS).background();
        painter.paint(
                graphics, background, session.drawList(view.region(), view.zoom() * pixelScale()), view.toScreen());
        if (shows(ViewActions.SHOW_GRID) && !running) {
            overlays.grid(session.settings().gridSize().get(), FxImages.paint(background));
        }
        overlays.cameraFrame(ride.isRiding());
        if (shows(ViewActions.SHOW_ICONS) && !running) {
            overlays.icons();
        }
        if (shows(ViewActions.SHOW_TRAIL) && session.selected().size() == 1) {
            session.play()
                    .ifPresent(play ->
                            overlays.trail(play.history(), session.selected().get(0)));
        }
        ghost.paint(graphics, view);
        overlays.selection();
        session.play().ifPresent(overlays::hits);
        paintPhysics(new PhysicsOverlays(graphics, stage, view));
        input.draw(graphics);
        session.play()
                .ifPresent(play -> overlays.stateFrame(
                        running, play.take().end() > play.history().playhead()));
    }

    private void paintPhysics(PhysicsOverlays physics) {
        physics.colliders(
                shows(ViewActions.SHOW_COLLIDERS)
                        ? session.stage().world().with(Components.COLLIDER)
                        : session.selected());
        if (shows(ViewActions.SHOW_COLLIDERS)) {
            physics.tileOutlines(session.bench().tilesets());
        }
        if (shows(ViewActions.SHOW_CONTACTS)) {
            session.play().map(Play::contactPoints).ifPresent(physics::contacts);
        }
        if (shows(ViewActions.SHOW_VELOCITIES)) {
            physics.velocities();
        }
    }

    private void bindOverlay(ActionId act, String setting, boolean initial) {
        session.actions().bindSwitch(act, session.settings().flag(setting, initial));
    }

    private boolean shows(ActionId overlay) {
        return session.actions().get(overlay).isChecked();
    }

    private void zoomBy(double factor) {
        setView(view.zoomedAt(view.size().times(0.5), factor));
    }

    /** What the game's camera shows, if there is one. */
    private ViewTransform opening() {
        TransformSystem transforms = session.stage().transforms();
        return transforms.camera().isPresent()
                ? view.framing(transforms.shownView().region(), CLOSEST_FRAMING)
                : framingAll();
    }

    /** Locked entities are backdrops as a rule, and would make all else small. */
    private ViewTransform framingAll() {
        EntityNode root = session.stage().world().root();
        List<EntityNode> open =
                root.subtree(node -> node.info().visible() && !node.info().locked());
        return fit(
                open.size() > 1
                        ? open.subList(1, open.size())
                        : session.stage().world().entities(),
                1);
    }

    private ViewTransform framing(List<EntityNode> entities, double mostZoom) {
        return fit(
                session.stage().topmost(entities).stream()
                        .flatMap(top -> top.subtree().stream())
                        .toList(),
                mostZoom);
    }

    private ViewTransform fit(List<EntityNode> entities, double mostZoom) {
        return view.framing(
                session.scenery().bounds(entities, session.stage().transforms()).orElse(Rect.EMPTY), mostZoom);
    }
}
