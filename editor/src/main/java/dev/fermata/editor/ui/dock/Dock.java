package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.Widgets;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.Cursor;
import javafx.scene.Scene;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** A panel at one side of the window, with an edge to drag. Its size and whether it shows are settings. */
public final class Dock extends StackPane {
    private static final double MIN_SIZE = 80;

    /** The most of the window that one dock may take, so that the viewport keeps its room when the window shrinks. */
    private static final double LARGEST_SHARE = 0.45;

    private final Side side;
    private DoubleProperty size;
    private double extra;

    public Dock(Side side, Region content, DoubleProperty size, BooleanProperty shown) {
        this.side = side;
        this.size = size;
        Region edge = Widgets.styled(new Region(), "dock-edge");
        edge.setCursor(side.isVertical() ? Cursor.H_RESIZE : Cursor.V_RESIZE);
        edge.setMaxSize(side.isVertical() ? 5 : Double.MAX_VALUE, side.isVertical() ? Double.MAX_VALUE : 5);
        edge.setOnMouseDragged(this::drag);
        setAlignment(
                edge, side == Side.LEFT ? Pos.CENTER_RIGHT : side == Side.RIGHT ? Pos.CENTER_LEFT : Pos.TOP_CENTER);
        content.setMinSize(0, 0);
        getChildren().addAll(content, edge);
        getStyleClass().addAll("dock", "dock-" + side.name().toLowerCase(Locale.ROOT));
        visibleProperty().bind(shown);
        managedProperty().bind(shown);
        setMinSize(0, 0);
    }

    /** Makes the dock this many pixels taller than its setting, for content that shows only at times. */
    public void setExtra(double height) {
        extra = height;
        requestLayout();
    }

    /** Takes the dock's size from another setting from now on. */
    public void setSize(DoubleProperty other) {
        size = other;
        requestLayout();
    }

    @Override
    protected double computePrefWidth(double height) {
        return side.isVertical() ? clamped(size.get()) : 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return side.isVertical() ? 0 : clamped(size.get() + extra);
    }

    private void drag(MouseEvent event) {
        Point2D at = sceneToLocal(event.getSceneX(), event.getSceneY());
        size.set(clamped(
                side == Side.LEFT
                        ? at.getX()
                        : side == Side.RIGHT ? getWidth() - at.getX() : getHeight() - extra - at.getY()));
        requestLayout();
    }

    private double clamped(double wanted) {
        Scene scene = getScene();
        double room = scene == null ? 0 : side.isVertical() ? scene.getWidth() : scene.getHeight();
        return Math.rint(Math.max(MIN_SIZE, room > 0 ? Math.min(wanted, room * LARGEST_SHARE) : wanted));
    }
}
