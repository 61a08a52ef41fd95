package dev.fermata.editor.panel.explore;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.TakeWindows;
import dev.fermata.editor.model.ViewLayer;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.explore.TimingWindow;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.world.Components;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Marks where each press happens in the level, with its timing window. Where captions would overlap, the tighter one wins. */
record TimingLayer(TakeWindows windows, ActiveWorld world) implements ViewLayer {
    private static final double DOT_RADIUS = 3.5;

    @Override
    public void paint(GraphicsContext graphics, ViewTransform view) {
        String scene = world.editable().world().global(Components.LOADED).file();
        List<Rect> taken = new ArrayList<>();
        List<TimingWindow> shown = windows.all().stream()
                .filter(window -> window.scene().equals(scene) && view.region().contains(window.position()))
                .sorted(Comparator.comparing(TimingWindow::isClosed).reversed().thenComparingInt(TimingWindow::width))
                .toList();
        for (TimingWindow window : shown) {
            Vec2 at = view.toScreen(window.position());
            graphics.setFill(Color.BLACK);
            OutlinePainter.dot(graphics, at, DOT_RADIUS + 1);
            graphics.setFill(TakeWindows.colorOf(window));
            OutlinePainter.dot(graphics, at, DOT_RADIUS);
            String text = window.action() + " " + window.width() + (window.isClosed() ? "" : "+");
            Vec2 center = at.minus(new Vec2(0, 15));
            if (taken.stream().noneMatch(Captions.boxOf(text, center)::intersects)) {
                taken.add(Captions.boxOf(text, center));
                Captions.paint(graphics, text, center, TakeWindows.colorOf(window));
            }
        }
    }
}
