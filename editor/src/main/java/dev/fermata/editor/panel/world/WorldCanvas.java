package dev.fermata.editor.panel.world;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Pointer;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.ArrowKeys;
import dev.fermata.editor.ui.CanvasPane;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.action.Actions;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.Cursor;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Font;

/** Shows a world, and turns the mouse and the arrow keys into moves of its levels. */
final class WorldCanvas extends CanvasPane {
    /** Screen pixels within which an edge is held or snaps. */
    private static final double REACH = 7;

    private final WorldModel model;
    private final Settings settings;
    private final Supplier<String> current;
    private final FxImages images = new FxImages();
    private ViewTransform view = new ViewTransform(Vec2.ZERO, 1, Vec2.ZERO);

    /** The view shows everything until the user moves it or a level. */
    private boolean framesAll = true;

    private Vec2 pressedAt = Vec2.ZERO;
    private boolean pans;
    private boolean drags;

    /** The supplier gives the path of this tab's scene. */
    WorldCanvas(WorldModel model, Settings settings, Supplier<String> current, Actions actions, Reporter reporter) {
        this.model = model;
        this.settings = settings;
        this.current = current;
        setId(WorldActions.CANVAS);
        setAccessibleText("The project's levels");
        setFocusTraversable(true);
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(event -> reporter.attempt(model::release));
        setOnMouseMoved(event -> setCursor(cursorFor(model.gripAt(view.toWorld(at(event)), reach()))));
        setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY && event.getClickCount() == 2 && !drags) {
                actions.get(WorldActions.OPEN).run();
            }
        });
        setOnKeyPressed(event -> reporter.attempt(() -> key(event, actions)));
    }

    void changeView(UnaryOperator<ViewTransform> change) {
        framesAll = false;
        view = change.apply(view);
        redraw();
    }

    void frameAll() {
        framesAll = true;
        redraw();
    }

    void redraw() {
        invalidate();
        paintIfStale();
    }

    @Override
    protected void paint(GraphicsContext graphics) {
        view = view.resized(new Vec2(getWidth(), getHeight()));
        if (framesAll) {
            // The margin leaves room to put a level beside the others.
            model.bounds()
                    .ifPresent(all -> view = view.framing(all.grown(0.08 * Math.max(all.width(), all.height())), 1));
        }
        graphics.setFont(Font.font(12));
        new LevelPainter(graphics, model, images, view, settings.theme()).paint(current.get());
    }

    private void press(MouseEvent event) {
        requestFocus();
        pressedAt = at(event);
        drags = false;
        boolean onLevel = event.getButton() != MouseButton.MIDDLE
                && model.press(view.toWorld(pressedAt), reach(), event.isShiftDown());
        pans = !onLevel || event.getButton() != MouseButton.PRIMARY;
    }

    private void drag(MouseEvent event) {
        drags |= at(event).distanceTo(pressedAt) >= Pointer.DRAG_THRESHOLD;
        if (drags && pans) {
            Vec2 by = at(event).minus(pressedAt);
            pressedAt = at(event);
            changeView(old -> old.panned(by));
        } else if (drags) {
            framesAll = false;
            model.dragTo(
                    view.toWorld(at(event)),
                    event.isShortcutDown()
                            ? LevelDrag.Snap.WHOLE_PIXELS
                            : new LevelDrag.Snap(
                                    1.5 * reach(), settings.gridSize().get()));
        }
    }

    private void key(KeyEvent event, Actions actions) {
        Optional<Vec2> direction = ArrowKeys.direction(event.getCode());
        if (direction.isPresent()) {
            event.consume();
            framesAll = false;
            model.nudge(direction
                    .get()
                    .times(event.isShiftDown() ? settings.gridSize().get() : 1));
        } else if (event.getCode() == KeyCode.ESCAPE) {
            event.consume();
            if (!model.cancel()) {
                actions.get(WorldActions.SHOW).run();
            }
        }
    }

    private double reach() {
        return REACH / view.zoom();
    }

    private static Cursor cursorFor(LevelDrag.Grip grip) {
        if (grip.x() == 0) {
            return grip.y() == 0 ? Cursor.DEFAULT : Cursor.V_RESIZE;
        }
        return grip.y() == 0 ? Cursor.H_RESIZE : grip.x() == grip.y() ? Cursor.SE_RESIZE : Cursor.SW_RESIZE;
    }

    private static Vec2 at(MouseEvent event) {
        return new Vec2(event.getX(), event.getY());
    }
}
