package dev.fermata.editor.viewport;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.take.Pose;
import dev.fermata.runtime.take.Takes;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.util.Comparator;
import java.util.List;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.FontWeight;
import javafx.scene.text.TextAlignment;

/** Draws the player of each other take translucently, as it was in that take at the playhead's frame. */
record TakeGhostPainter(GraphicsContext graphics, SceneDrawings drawings, ViewTransform view) {
    private static final double OPACITY = 0.45;
    private static final double LABEL_RADIUS = 8;
    private static final Font LABEL = Font.font(null, FontWeight.BOLD, 10);

    void paint(Play play) {
        String scene = play.editable().world().global(Components.LOADED).file();
        for (Takes.Entry take : play.takeRuns().ghosts()) {
            play.takeRuns()
                    .outcome(take)
                    .flatMap(outcome -> outcome.poseAt(play.history().playhead()))
                    .filter(pose -> pose.scene().equals(scene))
                    .ifPresent(pose -> paint(take.number(), pose));
        }
    }

    private void paint(int take, Pose pose) {
        EditableWorld world = pose.toWorld();
        List<EntityNode> parts =
                requireNonNull(world.world().find(pose.player())).subtree();
        graphics.setGlobalAlpha(OPACITY);
        new CanvasPainter(graphics, drawings.images())
                .paint(
                        parts.stream()
                                .flatMap(part -> drawings.builder().of(part, world.transforms()).stream())
                                .sorted(Comparator.comparingInt(Drawing::order))
                                .toList(),
                        view.toScreen());
        graphics.setGlobalAlpha(1);
        Rect box = drawings.builder().bounds(parts, world.transforms()).orElseThrow();
        paintNumber(take, view.toScreen(new Vec2(box.center().x(), box.y())).minus(new Vec2(0, LABEL_RADIUS + 2)));
    }

    private void paintNumber(int take, Vec2 center) {
        graphics.save();
        graphics.setFill(Theme.ofTake(take));
        OutlinePainter.dot(graphics, center, LABEL_RADIUS);
        graphics.setFill(Color.BLACK);
        graphics.setFont(LABEL);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.fillText(String.valueOf(take), center.x(), center.y());
        graphics.restore();
    }
}
