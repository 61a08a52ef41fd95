package dev.fermata.editor.viewport;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Transform;
import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.EntityMenu;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.ArrowKeys;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Optional;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseDragEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** The viewport's mouse and keys: panning, zooming and nudging itself, and the left button for the current tool. */
final class ViewportInput {

    private final Viewport viewport;
    private final Session session;
    private final EntityMenu menu;
    private final Nudge nudge;
    private @Nullable Tool tool;
    private Tool.@Nullable Drag drag;
    private MouseButton dragButton = MouseButton.NONE;
    private @Nullable Vec2 mouse;
    private @Nullable Vec2 menuPoint;
    private boolean shift;
    private boolean shortcut;
    private boolean spaceDown;
    private boolean panning;

    ViewportInput(Viewport viewport, Session session) {
        this.viewport = viewport;
        this.session = session;
        menu = new EntityMenu(session.selection(), session.actions(), session.menus());
        nudge = new Nudge(session);
        menu.afterEachUse(() -> menuPoint = null);
        viewport.addEventHandler(MouseEvent.MOUSE_PRESSED, this::press);
        viewport.addEventHandler(MouseEvent.MOUSE_DRAGGED, this::track);
        viewport.addEventHandler(MouseEvent.MOUSE_MOVED, this::track);
        viewport.addEventHandler(MouseDragEvent.MOUSE_DRAG_OVER, this::track);
        viewport.addEventHandler(MouseEvent.MOUSE_RELEASED, this::release);
        viewport.addEventHandler(MouseEvent.MOUSE_EXITED, event -> leave());
        viewport.addEventHandler(MouseDragEvent.MOUSE_DRAG_EXITED, event -> leave());
        viewport.addEventHandler(
                MouseDragEvent.MOUSE_DRAG_RELEASED,
                event -> session.dragged().ifPresent(asset -> drop(asset, at(event))));
        viewport.addEventHandler(ContextMenuEvent.CONTEXT_MENU_REQUESTED, this::openMenu);
        Scrolling.install(viewport, session, change -> viewport.setView(change.apply(viewport.view())));
        viewport.addEventHandler(KeyEvent.KEY_PRESSED, this::keyDown);
        viewport.addEventHandler(KeyEvent.KEY_RELEASED, this::keyUp);
        viewport.focusedProperty().subscribe(focused -> spaceDown &= focused);
    }

    void setTool(Tool tool) {
        this.tool = tool;
    }

    Optional<Pointer> pointer() {
        return Optional.ofNullable(mouse)
                .map(screen -> new Pointer(screen, viewport.view().toWorld(screen), shift, shortcut));
    }

    /** Where the context menu was opened, while it is in use. */
    Optional<Vec2> menuPoint() {
        return Optional.ofNullable(menuPoint);
    }

    void cancelNudge() {
        nudge.cancel();
    }

    void pulse() {
        if (session.mode() == LoopState.Mode.PLAYING) {
            moveDrag();
        }
    }

    void draw(GraphicsContext graphics) {
        if (tool != null) {
            tool.draw(graphics, drag == null ? pointer() : Optional.empty());
        }
        if (drag != null) {
            drag.draw(graphics);
        }
        session.dragged().ifPresent(asset -> pointer().ifPresent(pointer -> preview(graphics, asset, pointer)));
    }

    private void preview(GraphicsContext graphics, Asset asset, Pointer pointer) {
        Vec2 at = viewport.snapped(pointer.screen());
        graphics.setGlobalAlpha(0.6);
        new CanvasPainter(graphics, session.pictures())
                .paint(
                        session.context().previews().of(asset),
                        viewport.view().toScreen().times(Matrix.of(Transform.at(at.x(), at.y()))));
        graphics.setGlobalAlpha(1);
    }

    /** A script goes on the entity under it. */
    private void drop(Asset asset, Vec2 screen) {
        if (asset.kind() == Asset.Kind.SCRIPT) {
            List<EntityNode> under = new Picker(session, viewport.view())
                    .at(viewport.view().toWorld(screen)).stream().limit(1).toList();
            session.attempt(() -> session.context().placer().attach(asset, under));
        } else {
            session.context().placer().place(asset, viewport.snapped(screen));
        }
        viewport.requestFocus();
    }

    private void press(MouseEvent event) {
        viewport.requestFocus();
        track(event);
        if (drag != null) {
            cancel();
        } else if (event.getButton() == MouseButton.MIDDLE || (event.getButton() == MouseButton.PRIMARY && spaceDown)) {
            panning = true;
            viewport.setCursor(Cursor.CLOSED_HAND);
        } else if (tool != null) {
            Tool current = tool;
            session.attempt(() -> drag = event.getButton() == MouseButton.PRIMARY
                    ? current.press(pointer().orElseThrow())
                    : current.pressSecondary(pointer().orElseThrow()).orElse(null));
            dragButton = drag == null ? MouseButton.NONE : event.getButton();
        }
    }

    private void track(MouseEvent event) {
        if (panning && mouse != null) {
            viewport.setView(viewport.view().panned(at(event).minus(mouse)));
        }
        mouse = at(event);
        shift = event.isShiftDown();
        shortcut = event.isShortcutDown();
        moveDrag();
        if (!session.selected().isEmpty() || session.dragged().isPresent()) {
            viewport.invalidate();
        }
    }

    private void moveDrag() {
        Tool.Drag current = drag;
        if (current != null) {
            pointer().ifPresent(pointer -> session.attempt(() -> current.move(pointer)));
            viewport.invalidate();
        }
    }

    private void release(MouseEvent event) {
        panning = false;
        viewport.setCursor(spaceDown ? Cursor.OPEN_HAND : null);
        Tool.Drag finished = drag;
        if (finished != null && event.getButton() == dragButton) {
            track(event);
            drag = null;
            finished.release();
        }
    }

    private void cancel() {
        requireNonNull(drag).cancel();
        drag = null;
        viewport.invalidate();
    }

    private void leave() {
        if (drag == null && !panning) {
            mouse = null;
            viewport.invalidate();
        }
    }

    private void openMenu(ContextMenuEvent event) {
        if (dragButton == MouseButton.SECONDARY && !event.isKeyboardTrigger()) {
            return;
        }
        if (!event.isKeyboardTrigger()) {
            Vec2 screen = new Vec2(event.getX(), event.getY());
            List<EntityNode> under =
                    new Picker(session, viewport.view()).at(viewport.view().toWorld(screen));
            under = under.stream()
                    .filter(entity -> !entity.has(Components.TILES))
                    .toList();
            if (under.stream().noneMatch(session.selection()::contains)) {
                session.selection()
                        .set(under.stream().limit(1).map(EntityNode::id).toList());
            }
            menuPoint = screen;
        }
        menu.show(viewport, event.getScreenX(), event.getScreenY());
    }

    private void keyDown(KeyEvent event) {
        modifiers(event);
        Optional<Vec2> direction = ArrowKeys.direction(event.getCode());
        if (direction.isPresent()) {
            direction.filter(way -> drag == null).ifPresent(way -> session.attempt(() -> nudge.move(way, event, tool)));
        } else if (event.getCode() == KeyCode.ESCAPE && drag != null) {
            cancel();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            session.actions().get(SharedActions.SELECT_NONE).run();
        } else if (event.getCode() == KeyCode.SPACE) {
            spaceDown = true;
            viewport.setCursor(panning ? Cursor.CLOSED_HAND : Cursor.OPEN_HAND);
        } else {
            return;
        }
        event.consume();
    }

    private void keyUp(KeyEvent event) {
        modifiers(event);
        if (event.getCode() == KeyCode.SPACE) {
            spaceDown = false;
            viewport.setCursor(null);
        }
        if (event.getCode().isArrowKey()) {
            nudge.commit();
        }
    }

    private void modifiers(KeyEvent event) {
        shift = event.isShiftDown();
        shortcut = event.isShortcutDown();
        moveDrag();
    }

    private static Vec2 at(MouseEvent event) {
        return new Vec2(event.getX(), event.getY());
    }
}
