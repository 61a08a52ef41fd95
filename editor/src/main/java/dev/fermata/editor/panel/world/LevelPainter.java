package dev.fermata.editor.panel.world;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.viewport.OutlinePainter;
import dev.fermata.runtime.transform.Boxes;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Paints the levels of a world and the links between them. */
record LevelPainter(GraphicsContext graphics, WorldModel model, FxImages images, ViewTransform view, Theme theme) {
    private static final Color LINK = Color.web("#ffa657");
    private static final Color CURRENT = Color.web("#a5d6ff");
    private static final Color LABEL = Color.web("#0d1117", 0.85);
    private static final double LABEL_HEIGHT = 18;

    /** A level that is narrower than this on the screen shows no name. */
    private static final double NAMED_FROM = 36;

    /** The scene that is given is the one of this tab. */
    void paint(String current) {
        graphics.setFill(theme.background());
        graphics.fillRect(0, 0, view.size().x(), view.size().y());
        List<WorldModel.Card> shown = model.cards().stream()
                .filter(card -> card.level().bounds().intersects(view.region()))
                .toList();
        shown.forEach(this::picture);
        shown.stream().filter(model::isSelected).forEach(card -> {
            graphics.setStroke(Theme.ACCENT);
            graphics.setLineWidth(2);
            Rect box = onScreen(card.level().bounds());
            graphics.strokeRect(box.x(), box.y(), box.width(), box.height());
        });
        shown.forEach(card -> name(card, current));
        model.links().forEach(this::link);
    }

    /** Writes a text on a dark ground, with its top left corner at a point, and shortens it to a width. */
    static void label(GraphicsContext graphics, String text, Vec2 at, double room, Color color) {
        String fitted = text;
        for (int length = text.length() - 1; widthOf(graphics, fitted) > room && length > 0; length -= 1 + length / 8) {
            fitted = text.substring(0, length) + "…";
        }
        graphics.setFill(LABEL);
        graphics.fillRect(at.x(), at.y(), widthOf(graphics, fitted), LABEL_HEIGHT);
        graphics.setFill(color);
        graphics.fillText(fitted, at.x() + 5, at.y() + 13);
    }

    private static double widthOf(GraphicsContext graphics, String text) {
        javafx.scene.text.Text measured = new javafx.scene.text.Text(text);
        measured.setFont(graphics.getFont());
        return Math.ceil(measured.getLayoutBounds().getWidth()) + 10;
    }

    private void picture(WorldModel.Card card) {
        Rect box = onScreen(card.level().bounds());
        graphics.setFill(theme.line());
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        model.previewOf(card)
                .ifPresent(preview -> preview.picture().ifPresent(pixels -> {
                    // While a level is resized, its picture shows another part than its bounds.
                    Rect own = card.level().localBounds();
                    Rect all = preview.pictured();
                    Rect part = Rect.between(
                            new Vec2(Math.max(own.x(), all.x()), Math.max(own.y(), all.y())),
                            new Vec2(Math.min(own.right(), all.right()), Math.min(own.bottom(), all.bottom())));
                    Vec2 origin = card.level().origin();
                    Rect to = onScreen(
                            new Rect(origin.x() + part.x(), origin.y() + part.y(), part.width(), part.height()));
                    double across = pixels.getWidth() / all.width();
                    double down = pixels.getHeight() / all.height();
                    graphics.setImageSmoothing(view.zoom() < 2 * across);
                    if (own.intersects(all)) {
                        graphics.drawImage(
                                images.of(pixels),
                                (part.x() - all.x()) * across,
                                (part.y() - all.y()) * down,
                                part.width() * across,
                                part.height() * down,
                                to.x(),
                                to.y(),
                                to.width(),
                                to.height());
                    }
                }));
        graphics.setStroke(problemOf(card).isPresent() ? Theme.DANGER : theme.muted());
        graphics.setLineWidth(1);
        graphics.setLineDashes(card.placed() ? new double[0] : new double[] {5, 4});
        graphics.strokeRect(box.x() + 0.5, box.y() + 0.5, box.width(), box.height());
        graphics.setLineDashes();
    }

    private void name(WorldModel.Card card, String current) {
        Rect box = onScreen(card.level().bounds());
        if (box.width() < NAMED_FROM || box.height() < LABEL_HEIGHT) {
            return;
        }
        String name = WorldModel.nameOf(card.scene()) + (card.placed() ? "" : " (not placed)");
        Vec2 at = new Vec2(Math.max(0, box.x() + 1), Math.min(Math.max(0, box.y() + 1), box.bottom() - LABEL_HEIGHT));
        double room = box.right() - at.x() - 1;
        label(graphics, name, at, room, card.scene().equals(current) ? CURRENT : Color.WHITE);
        problemOf(card).ifPresent(why -> label(graphics, why, at.plus(new Vec2(0, LABEL_HEIGHT)), room, Theme.DANGER));
    }

    private Optional<String> problemOf(WorldModel.Card card) {
        return model.previewOf(card).map(LevelPreview::problem).filter(why -> !why.isEmpty());
    }

    private void link(WorldModel.Link link) {
        Vec2 from = nearestIn(onScreen(link.source().level().bounds()), view.toScreen(link.from()), 0);
        boolean exists = model.exists(link.exit().scene());
        Color color = exists ? LINK : Theme.DANGER;
        if (link.to().isPresent()) {
            arrow(from, nearestIn(onScreen(link.to().get().level().bounds()), from, 20), color);
        }
        graphics.setFill(LABEL);
        OutlinePainter.dot(graphics, from, 5);
        graphics.setFill(color);
        OutlinePainter.dot(graphics, from, 3.5);
        if (link.to().isEmpty() || model.selection().equals(List.of(link.source()))) {
            String target = WorldModel.nameOf(link.exit().scene()) + (exists ? "" : " (missing)");
            label(graphics, link.exit().label() + " → " + target, from.plus(new Vec2(-5, 8)), 300, color);
        }
    }

    /** It bends to its left, so that the ways there and back don't cover each other. */
    private void arrow(Vec2 from, Vec2 to, Color color) {
        Vec2 way = to.minus(from);
        Vec2 bend = from.plus(way.times(0.5)).plus(new Vec2(way.y(), -way.x()).times(0.15));
        Vec2 back = bend.minus(to).normalized().times(10);
        Vec2 aside = new Vec2(back.y(), -back.x()).times(0.45);
        graphics.beginPath();
        graphics.moveTo(from.x(), from.y());
        graphics.quadraticCurveTo(bend.x(), bend.y(), to.x(), to.y());
        for (Vec2 barb : List.of(to.plus(back).plus(aside), to.plus(back).minus(aside))) {
            graphics.moveTo(to.x(), to.y());
            graphics.lineTo(barb.x(), barb.y());
        }
        graphics.setStroke(LABEL);
        graphics.setLineWidth(4);
        graphics.stroke();
        graphics.setStroke(color);
        graphics.setLineWidth(2);
        graphics.stroke();
    }

    private static Vec2 nearestIn(Rect box, Vec2 point, double margin) {
        Rect inner = box.grown(-Math.min(margin, Math.min(box.width(), box.height()) / 3));
        return Boxes.nearest(inner, point);
    }

    private Rect onScreen(Rect inWorld) {
        return Boxes.rounded(view.toScreen().apply(inWorld));
    }
}
