package dev.fermata.editor.panel.explore;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;

/** Draws short texts over the scene. */
final class Captions {
    private static final Font FONT = Font.font(11);
    private static final double LETTER_WIDTH = 6.2;
    private static final double HEIGHT = 16;

    private Captions() {}

    static Rect boxOf(String text, Vec2 center) {
        double width = LETTER_WIDTH * text.length() + 10;
        return new Rect(center.x() - width / 2, center.y() - HEIGHT / 2, width, HEIGHT);
    }

    static void paint(GraphicsContext graphics, String text, Vec2 center, Color color) {
        Rect box = boxOf(text, center);
        graphics.setFill(Color.web("#0d1117", 0.85));
        graphics.fillRoundRect(box.x(), box.y(), box.width(), box.height(), 6, 6);
        graphics.setFill(color);
        graphics.setFont(FONT);
        graphics.setTextAlign(TextAlignment.CENTER);
        graphics.setTextBaseline(VPos.CENTER);
        graphics.fillText(text, center.x(), center.y());
    }
}
