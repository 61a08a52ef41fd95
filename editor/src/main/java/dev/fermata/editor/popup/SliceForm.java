package dev.fermata.editor.popup;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.FormValidation;
import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.SpriteSheet;
import dev.fermata.runtime.tiles.TerrainFit;
import dev.fermata.runtime.transform.Matrix;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** Cuts an image into cells, with the cuts drawn over it as the numbers are typed. */
public final class SliceForm {
    private static final double PREVIEW_WIDTH = 400;
    private static final double PREVIEW_HEIGHT = 260;

    private final Dialogs dialogs;
    private final FxImages images;
    private final Path file;
    private final BufferedImage image;
    private final Canvas preview = new Canvas(PREVIEW_WIDTH, PREVIEW_HEIGHT);
    private final Label count = Widgets.label("", "note");
    private final FormValidation validation = new FormValidation();
    private final List<Supplier<Integer>> numbers = new ArrayList<>();

    private SliceForm(Dialogs dialogs, FxImages images, Path file) {
        this.dialogs = dialogs;
        this.images = images;

        this.file = file;
        image = ImageFile.read(file);
    }

    /** If the action refuses the cut, the form stays and says why. */
    public static void show(
            Dialogs dialogs, FxImages images, Path image, String title, String verb, Consumer<SpriteSheet> action) {
        new SliceForm(dialogs, images, image).show(title, verb, action);
    }

    /** Asks how to cut an image into cells, and saves the answer beside it. */
    public static void slice(Dialogs dialogs, FxImages images, Path image, AssetIndex assets) {
        show(dialogs, images, image, "Slice " + Folders.name(image), "Slice", sheet -> {
            sheet.save(image);
            assets.rescan();
        });
    }

    private void show(String title, String verb, Consumer<SpriteSheet> action) {
        int guess = TerrainFit.tileSizeOf(image).orElse(guessCell(image.getWidth(), image.getHeight()));
        SpriteSheet sheet = SpriteSheet.of(file).orElse(new SpriteSheet(guess, guess, 0, 0));
        HBox fields = new HBox(
                8,
                field("Cell width", sheet.cellWidth(), 1),
                field("Cell height", sheet.cellHeight(), 1),
                field("Margin", sheet.margin(), 0),
                field("Spacing", sheet.spacing(), 0));
        draw();
        dialogs.form(title, new VBox(8, fields, preview, count), validation, verb, () -> action.accept(sheet()));
    }

    /** A strip of square frames is the commonest sheet; for any other, a usual size that leaves no rest. */
    private static int guessCell(int width, int height) {
        int side = Math.min(width, height);
        if (side <= 64 && Math.max(width, height) > 2 * side) {
            return side;
        }
        return IntStream.of(16, 24, 20, 18, 12, 8)
                .filter(size -> width % size == 0 && height % size == 0)
                .findFirst()
                .orElse(Math.min(16, side));
    }

    private VBox field(String label, int value, int least) {
        TextField field = new TextField(String.valueOf(value));
        field.setId("slice-" + label.toLowerCase(Locale.ROOT).replace(' ', '-'));
        field.setPrefWidth(94);
        field.textProperty().subscribe(this::draw);
        numbers.add(validation.add(
                field,
                FormValidation.wholeNumber(
                        least, Integer.MAX_VALUE, label + " is a whole number of pixels, " + least + " or more.")));
        return new VBox(4, new Label(label), field);
    }

    private SpriteSheet sheet() {
        try {
            int[] values = numbers.stream().mapToInt(Supplier::get).toArray();
            return new SpriteSheet(values[0], values[1], values[2], values[3]);
        } catch (IllegalArgumentException wrong) {
            throw new BadInput(
                    "Give whole numbers of pixels: 1 or more for a cell, and 0 or more for margin and spacing.");
        }
    }

    private void draw() {
        GraphicsContext graphics = preview.getGraphicsContext2D();
        double scale = Math.min((PREVIEW_WIDTH - 2) / image.getWidth(), (PREVIEW_HEIGHT - 2) / image.getHeight());
        Matrix view = new Matrix(
                scale,
                0,
                0,
                scale,
                (PREVIEW_WIDTH - scale * image.getWidth()) / 2,
                (PREVIEW_HEIGHT - scale * image.getHeight()) / 2);
        graphics.clearRect(0, 0, PREVIEW_WIDTH, PREVIEW_HEIGHT);
        graphics.setImageSmoothing(scale < 1);
        images.draw(graphics, image, view.apply(new Rect(0, 0, image.getWidth(), image.getHeight())));
        graphics.setStroke(Theme.ACCENT);
        try {
            List<Rect> cells = sheet().cells(new Vec2(image.getWidth(), image.getHeight()));
            cells.stream()
                    .map(view::apply)
                    .forEach(cell -> graphics.strokeRect(cell.x(), cell.y(), cell.width(), cell.height()));
            count.setText(Texts.count(cells.size(), "cell", "cells") + " in " + image.getWidth() + " by "
                    + image.getHeight() + " pixels");
        } catch (BadInput unfinished) {
            count.setText("");
        }
    }
}
