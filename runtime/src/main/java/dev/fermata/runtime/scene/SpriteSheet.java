package dev.fermata.runtime.scene;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.RecordType;
import dev.fermata.runtime.value.References;
import dev.fermata.runtime.value.ValueTypes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How an image is cut into equal cells, in pixels. It is kept beside the image, as {@code NAME.png.sheet.json}. */
public record SpriteSheet(int cellWidth, int cellHeight, int margin, int spacing) {
    private static final RecordType DESCRIPTION = (RecordType) ValueTypes.ofBuiltIn(SpriteSheet.class);

    /** This keeps a mistaken cell size from giving millions of cells. */
    private static final int MAX_CELLS = 4096;

    public SpriteSheet {
        if (cellWidth < 1 || cellHeight < 1 || margin < 0 || spacing < 0) {
            throw new IllegalArgumentException(
                    "a cell is at least 1 pixel each way, and margin and spacing are 0 or more");
        }
    }

    public static Path fileFor(Path image) {
        return image.resolveSibling(Folders.name(image) + ".sheet.json");
    }

    /** Reads the image's sheet, or returns nothing if the image hasn't been sliced. */
    public static Optional<SpriteSheet> of(Path image) {
        return Optional.of(fileFor(image))
                .filter(Files::isRegularFile)
                .map(file -> Format.read(file, SpriteSheet.class));
    }

    public void save(Path image) {
        SafeFile.write(
                fileFor(image),
                JsonWriter.file(Format.header().withAll(DESCRIPTION.toValue(this, References.NONE)), 1));
    }

    /** The whole cells of an image of this size, row by row. */
    public List<Rect> cells(Vec2 size) {
        List<Rect> cells = new ArrayList<>();
        for (long y = margin;
                y + cellHeight <= (long) size.y() && cells.size() < MAX_CELLS;
                y += (long) cellHeight + spacing) {
            for (long x = margin;
                    x + cellWidth <= (long) size.x() && cells.size() < MAX_CELLS;
                    x += (long) cellWidth + spacing) {
                cells.add(new Rect((double) x, (double) y, cellWidth, cellHeight));
            }
        }
        return cells;
    }
}
