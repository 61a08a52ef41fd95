package dev.fermata.editor.panel.rules;

import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Theme;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.render.Images;
import dev.fermata.runtime.rules.CellCondition;
import dev.fermata.runtime.rules.RulePattern;
import dev.fermata.runtime.rules.TileBlock;
import dev.fermata.runtime.tiles.Tileset;
import java.util.List;
import java.util.Optional;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;

/** Draws values, patterns and tiles for the rule editor. */
record RulePainter(RulesModel model, RuleTilesModel tiles, Images images, FxImages fxImages) {
    private static final Color ANYTHING = Color.gray(0.5, 0.14);
    private static final Color ANY_VALUE = Color.gray(0.75);

    /** A square in the value's colour. */
    Canvas swatch(int value, double size) {
        Canvas canvas = new Canvas(size, size);
        value(canvas.getGraphicsContext2D(), value, new Rect(0, 0, size, size));
        return canvas;
    }

    void pattern(GraphicsContext graphics, RulePattern pattern, Rect box) {
        double pitch = box.width() / pattern.size();
        double gap = pitch >= 16 ? 2 : pitch >= 6 ? 1 : 0;
        for (int i = 0; i < pattern.cells().size(); i++) {
            int row = i / pattern.size();
            condition(
                    graphics,
                    pattern.cells().get(i),
                    new Rect(box.x() + i % pattern.size() * pitch, box.y() + row * pitch, pitch - gap, pitch - gap));
        }
    }

    /** Draws a block as large as fits in a square box. */
    void block(GraphicsContext graphics, TileBlock block, Rect box) {
        double side = box.width() / Math.max(block.width(), block.height());
        for (int row = 0; row < block.height(); row++) {
            for (int column = 0; column < block.width(); column++) {
                tile(
                        graphics,
                        block.at(column, row),
                        new Rect(box.x() + column * side, box.y() + row * side, side, side));
            }
        }
    }

    void tile(GraphicsContext graphics, int code, Rect box) {
        tiles.layout().filter(layout -> code != TileCode.EMPTY).ifPresent(layout -> {
            graphics.save();
            graphics.translate(box.center().x(), box.center().y());
            graphics.scale((code & TileCode.FLIP_X) == 0 ? 1 : -1, (code & TileCode.FLIP_Y) == 0 ? 1 : -1);
            sprite(
                    graphics,
                    layout.tileset().sprite(TileCode.id(code)),
                    new Rect(-box.width() / 2, -box.height() / 2, box.width(), box.height()));
            graphics.restore();
        });
    }

    void value(GraphicsContext graphics, int value, Rect box) {
        Optional<Tileset> values = model.valueTileset();
        if (value == RulesModel.ANY_VALUE || values.isEmpty()) {
            graphics.setFill(ANY_VALUE);
            graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        } else {
            sprite(graphics, values.get().sprite(value), box);
        }
    }

    /** The values that a cell names stand side by side. Those that it forbids are faint and crossed out. */
    private void condition(GraphicsContext graphics, CellCondition condition, Rect box) {
        graphics.setFill(ANYTHING);
        graphics.fillRect(box.x(), box.y(), box.width(), box.height());
        List<Integer> values = condition.values();
        // A condition names "any value" by its opposite, the empty cell.
        boolean forbidden = !values.isEmpty() && condition.negated() != values.equals(CellCondition.EMPTY.values());
        graphics.setGlobalAlpha(forbidden ? 0.3 : 1);
        double width = box.width() / values.size();
        for (int i = 0; i < values.size(); i++) {
            value(graphics, values.get(i), new Rect(box.x() + i * width, box.y(), width, box.height()));
        }
        graphics.setGlobalAlpha(1);
        if (forbidden) {
            Rect cross = box.grown(-box.width() / 4);
            graphics.setStroke(Theme.DANGER);
            graphics.setLineWidth(Math.max(1, box.width() / 12));
            graphics.strokeLine(cross.x(), cross.y(), cross.right(), cross.bottom());
            graphics.strokeLine(cross.x(), cross.bottom(), cross.right(), cross.y());
        }
    }

    private void sprite(GraphicsContext graphics, Sprite sprite, Rect box) {
        graphics.setImageSmoothing(false);
        fxImages.draw(graphics, images.pixels(sprite), box);
    }
}
