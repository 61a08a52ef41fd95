package dev.fermata.editor.app;

import dev.fermata.api.Cell;
import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Transform;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.rules.CellCondition;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.RuleLayer;
import dev.fermata.runtime.rules.RulePattern;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.rules.RulesFeature;
import dev.fermata.runtime.rules.TileBlock;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneWriter;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Scripts;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.TreePosition;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the large scenes of the window's benchmarks. */
record BenchScenes(Path folder) {
    private static final String SHEET = "tiles.png";
    static final String VALUES = "values.tileset.json";

    /** Three layers of 1000 by 1000 cells, which are full, half full and a tenth full. */
    Path map() {
        RandomGenerator dice = new SplittableRandom(1);
        sheet();
        new Tilesets(folder::resolve).save("big.tileset.json", Tileset.sheet(SHEET, 16, 16, 0, 0, 16));
        return save("map", DoubleStream.of(1, 0.5, 0.1).mapToObj(share -> {
            Cells.Builder cells = Cells.EMPTY.builder();
            IntStream.range(0, 1_000_000)
                    .filter(i -> dice.nextDouble() < share)
                    .forEach(i -> cells.set(i % 1000, i / 1000, TileCode.of(0, dice.nextInt(256), 0)));
            return EntityData.named("layer" + share, "Layer")
                    .with(
                            Components.TILES,
                            TileLayer.of(16, 16).withTileset("big.tileset.json").withRows(cells.build()));
        }));
    }

    /** A rule layer of 1000 by 1000 cells, full of three values, with 50 mirrored rules of up to five by five cells. */
    Path rules() {
        RandomGenerator dice = new SplittableRandom(1);
        sheet();
        Tilesets tilesets = new Tilesets(folder::resolve);
        tilesets.save("big.tileset.json", Tileset.sheet(SHEET, 16, 16, 0, 0, 16));
        tilesets.save(VALUES, Tileset.sheet(SHEET, 16, 16, 0, 0, 16));
        List<Rule> rules = IntStream.range(0, 50)
                .mapToObj(i -> Rule.START
                        .withPattern(RulePattern.of(
                                i >= 47 ? 1 : i % 5 == 0 ? 5 : 3,
                                place -> place.equals(new Cell(0, 0))
                                        ? CellCondition.of(1 + i % 3)
                                        : dice.nextBoolean()
                                                ? CellCondition.ANYTHING
                                                : new CellCondition(List.of(dice.nextInt(1, 4)), dice.nextBoolean())))
                        .withBlocks(List.of(TileBlock.parse("" + i), TileBlock.parse("" + (i + 50))))
                        .with(Fields.of("flipX", Value.of(true))
                                .with("flipY", Value.of(i % 2 == 0))
                                .with("stop", Value.of(i % 4 != 1))
                                .with("chance", Value.of(i % 7 == 1 ? 0.5 : 1))
                                .with("seed", Value.of(i))))
                .toList();
        tilesets.save("big.rules.json", RuleSet.of(VALUES, "big.tileset.json").withRules(rules));
        Cells.Builder cells = Cells.EMPTY.builder();
        IntStream.range(0, 1_000_000)
                .forEach(i -> cells.set(i % 1000, i / 1000, TileCode.of(0, dice.nextInt(1, 4), 0)));
        return save(
                "rules",
                Stream.of(EntityData.named("rules", "Rules")
                        .with(
                                Components.TILES,
                                TileLayer.of(16, 16).withTileset(VALUES).withRows(cells.build()))
                        .with(RulesFeature.RULES, RuleLayer.of("big.rules.json"))));
    }

    /** Sprites of 16 pixels, spread evenly over an area, which sway when they play. */
    Path sprites(int count, double width, double height) {
        RandomGenerator dice = new SplittableRandom(1);
        sheet();
        SafeFile.write(folder.resolve("scripts/Sway.java"), """
            public class Sway extends dev.fermata.api.Script {
                public void update(dev.fermata.api.FrameInfo frame) { entity().moveBy(frame.number() / 30 % 2 - 0.5, 0); }
            }""");
        Scripts sway = Scripts.NONE.with(Scripts.NONE.newEntry("Sway"));
        return save(
                "sprites",
                IntStream.range(0, count)
                        .mapToObj(i -> EntityData.named("e" + i, "Sprite " + i)
                                .with(Components.TREE_POSITION, new TreePosition("", i, i))
                                .with(Components.TRANSFORM, Transform.at(dice.nextInt((int) width), dice.nextInt((int)
                                        height)))
                                .with(Components.SPRITE, Sprite.of(SHEET).withRegion(new Rect(i % 16 * 16, 0, 16, 16)))
                                .with(Components.SCRIPTS, sway)));
    }

    BufferedImage sheet() {
        BufferedImage sheet = new BufferedImage(256, 256, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 256 * 256)
                .forEach(i -> sheet.setRGB(
                        i % 256, i / 256, i % 16 == 0 ? 0 : 0xff0000c8 | ((i & 0xf0) << 16) | (i & 0xf000)));
        ImageFile.write(folder.resolve(SHEET), sheet);
        return sheet;
    }

    private Path save(String name, Stream<EntityData> entities) {
        Path file = folder.resolve(name + Project.SCENE_ENDING);
        SafeFile.write(file, SceneWriter.write(new Snapshot(Snapshot.EMPTY.root(), entities.toList())));
        return file;
    }
}
