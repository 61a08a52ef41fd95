package dev.fermata.runtime.tiles;

import dev.fermata.runtime.Rig;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.TileLayer;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scenes with one layer, Ground, of 16-pixel cells. */
public final class TileRig {
    public static final String FILE = "ground.tileset.json";

    private TileRig() {}

    /** Tile 0 is solid, 1 one-way, 2 a slope up to the right, and 3 is animated and stops nothing. */
    public static Rig of(Path project, String rows, String... others) {
        BufferedImage sheet = new BufferedImage(64, 16, BufferedImage.TYPE_INT_ARGB);
        int[] colors = {0xffff0000, 0xff00ff00, 0xff0000ff, 0xffffff00};
        IntStream.range(0, 64 * 16)
                .forEach(i -> sheet.setRGB(i % 64, i / 64, i == 2 * 16 ? 0xffffffff : colors[i % 64 / 16]));
        ImageFile.write(project.resolve("ground.png"), sheet);
        SafeFile.write(project.resolve(FILE), """
                {"format": 1, "image": "ground.png", "columns": 4, "tiles": [
                  {"id": 0, "collision": "solid", "properties": {"hardness": 3}},
                  {"id": 1, "collision": "oneWay"},
                  {"id": 2, "collision": "solid", "polygons": [[{"y": 16}, {"x": 16}, {"x": 16, "y": 16}]]},
                  {"id": 3, "frames": [{"tile": 3, "seconds": 0.05}, {"tile": 1, "seconds": 0.05}]}]}""");
        String ground = Rig.entity("Ground", "'tiles': {'tilesets': ['" + FILE + "'], 'rows': {" + rows + "}}");
        return Rig.of(
                project, Stream.concat(Stream.of(ground), Arrays.stream(others)).toArray(String[]::new));
    }

    public static TileLayer layer(Rig rig) {
        return rig.node("ground").getOrInitial(Components.TILES);
    }
}
