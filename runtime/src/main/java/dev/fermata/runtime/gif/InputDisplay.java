package dev.fermata.runtime.gif;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.Collection;
import java.util.List;

/** Draws a key for each action in the bottom left corner of a picture, and lights those that are held. */
record InputDisplay(List<String> actions) {
    private static final Color HELD = new Color(0xffd54a);
    private static final Color HELD_TEXT = new Color(0x1b1b1b);
    private static final Color IDLE = new Color(0xc0202428, true);
    private static final Color IDLE_TEXT = new Color(0xc4c8cc);

    /** In pixels. Smaller text can't be read. */
    private static final int MIN_FONT_SIZE = 10;

    /** The picture is this many times as high as the text. */
    private static final int HEIGHT_IN_FONT_SIZES = 26;

    void paint(BufferedImage picture, Collection<String> held) {
        int size = Math.max(MIN_FONT_SIZE, picture.getHeight() / HEIGHT_IN_FONT_SIZES);
        int gap = size / 2;
        int height = size * 7 / 4;
        Graphics2D graphics = picture.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setFont(new Font(Font.SANS_SERIF, Font.BOLD, size));
        FontMetrics metrics = graphics.getFontMetrics();
        int x = gap;
        int y = picture.getHeight() - gap - height;
        for (String action : actions) {
            int width = metrics.stringWidth(action) + 2 * gap;
            if (x > gap && x + width > picture.getWidth()) {
                x = gap;
                y -= height + gap;
            }
            graphics.setColor(held.contains(action) ? HELD : IDLE);
            graphics.fillRoundRect(x, y, width, height, gap, gap);
            graphics.setColor(held.contains(action) ? HELD_TEXT : IDLE_TEXT);
            graphics.drawString(action, x + gap, y + (height + metrics.getAscent() - metrics.getDescent()) / 2);
            x += width + gap;
        }
        graphics.dispose();
    }
}
