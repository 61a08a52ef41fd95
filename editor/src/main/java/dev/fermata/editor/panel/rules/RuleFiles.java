package dev.fermata.editor.panel.rules;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.rules.CellCondition;
import dev.fermata.runtime.rules.RuleLayer;
import dev.fermata.runtime.rules.RuleSet;
import dev.fermata.runtime.rules.RulesFeature;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.TileValues;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.TileLayer;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes rule layers and their files, and changes those files. A change is saved at once, and is a step of undo. */
record RuleFiles(Project project, Tilesets tilesets, AssetIndex index, ActiveWorld world, EntityPlacer placer) {
    private static final String FOLDER = "tilesets";
    private static final String SWATCHES = "value-colors-";

    /** The colours of new values, in a sheet of four by four. Neighbours in the list are easy to tell apart. */
    static final List<Integer> COLORS = List.of(
            0xb5835a, 0x3d8be0, 0x5cb85c, 0xe5484d, 0xf2c744, 0x9d6bdb, 0x3cc7c0, 0xf08c3a, 0xe87bb8, 0x9aa4b0,
            0x7a9a2e, 0x2f4fa8, 0x8c3b3b, 0xe8e2cf, 0x2e6b57, 0x5b4a70);

    /** The paths of the project's files of rules. */
    List<String> all() {
        return pathsOf(Asset.Kind.RULES).toList();
    }

    /** The tilesets that rules may choose from, which leaves out those of values. */
    List<String> artTilesets() {
        Set<String> ofValues = all().stream()
                .flatMap(file -> tilesets.rules(file).stream())
                .map(rules -> rules.set().values())
                .collect(Collectors.toSet());
        return pathsOf(Asset.Kind.TILESET)
                .filter(file -> !ofValues.contains(file))
                .toList();
    }

    /** Makes a file without rules, whose one value is a solid "wall", and returns its path. */
    String create(String name, String tileset) {
        Tileset art = readable(tileset);
        String values = unusedPath(name + " values" + Tileset.ENDING);
        Tileset blank = Tileset.sheet("", art.tileWidth(), art.tileHeight(), 0, 0, 1);
        tilesets.save(values, blank.withTiles(List.of(named(swatch(blank, 1, 0), "wall", TileInfo.Collision.SOLID))));
        String file = unusedPath(name + RuleSet.ENDING);
        tilesets.save(file, RuleSet.of(values, tileset));
        index.rescan();
        return file;
    }

    /** Adds an empty layer that uses these rules, and selects it. */
    void addLayer(String name, String file) {
        RuleSet rules = tilesets.rules(file)
                .orElseThrow(() ->
                        new BadInput(file + " " + tilesets.rulesProblem(file).orElseThrow()))
                .set();
        Tileset values = readable(rules.values());
        placer.create(
                EntityData.named("new", name)
                        .with(
                                Components.TILES,
                                TileLayer.of(values.tileWidth(), values.tileHeight())
                                        .withTileset(rules.values()))
                        .with(RulesFeature.RULES, RuleLayer.of(file)),
                Vec2.ZERO,
                world.editable().world().root());
    }

    /**
     * Changes a value, or adds one if none is given, and returns its id.
     *
     * @param color a place in {@link #COLORS}; without one a value keeps its colour, and a new one gets the next
     */
    int saveValue(
            String file, Optional<NamedValue> old, String name, TileInfo.Collision collision, Optional<Integer> color) {
        Tileset values = readable(file);
        int id = old.map(NamedValue::id)
                .orElseGet(() ->
                        1 + values.tiles().stream().mapToInt(TileInfo::id).max().orElse(0));
        if (name.isBlank()
                || NamedValue.allOf(values).stream()
                        .anyMatch(other -> other.id() != id && other.name().equals(name))) {
            throw new BadInput("A value needs a name of its own.");
        }
        if (id > CellCondition.MAX_VALUE) {
            throw new BadInput("Values go up to " + CellCondition.MAX_VALUE + ".");
        }
        TileInfo tile = named(
                old.isPresent() && color.isEmpty()
                        ? values.info(id)
                        : swatch(values, id, color.orElse((id - 1) % COLORS.size())),
                name,
                collision);
        world.fileEdits()
                .changeTileset(
                        old.isPresent() ? "Change a value" : "Add a value", file, values.withTiles(List.of(tile)));
        return id;
    }

    /** Deletes a value with its cells and its rules, as one step of undo. */
    void deleteValue(String rulesFile, ValueRemoval removal) {
        RuleSet before = removal.set();
        RuleSet after = before.withRules(removal.rules());
        Tileset values = readable(before.values());
        world.editable().edits().perform("Delete a value", gesture -> {
            removal.eraseCells(gesture);
            world.fileEdits()
                    .changeTileset(
                            gesture, before.values(), values.withTiles(List.of(TileInfo.plain(removal.value()))));
            write(gesture, rulesFile, before, after);
        });
    }

    void save(String label, String file, RuleSet before, RuleSet after) {
        if (!after.equals(before)) {
            world.editable().edits().perform(label, gesture -> write(gesture, file, before, after));
        }
    }

    /** The place in {@link #COLORS} of a value's colour. An imported value has none of those. */
    static Optional<Integer> colorOf(NamedValue value) {
        Rect region = value.tile().region();
        return Optional.of((int) Math.round(4 * region.y() / region.height() + region.x() / region.width()))
                .filter(place -> value.tile().image().contains(SWATCHES));
    }

    private void write(Gesture gesture, String file, RuleSet before, RuleSet after) {
        gesture.alsoWrite(project.resolve(file), () -> tilesets.save(file, after), () -> tilesets.save(file, before));
    }

    private Tileset readable(String file) {
        return tilesets.get(file)
                .orElseThrow(
                        () -> new BadInput(file + " " + tilesets.problem(file).orElseThrow()));
    }

    private static TileInfo named(TileInfo tile, String name, TileInfo.Collision collision) {
        return tile.withCollision(collision).withProperties(tile.properties().with(TileValues.NAME, Value.of(name)));
    }

    /** A tile of plain colour. All values of one size share an image, which is written when it is first needed. */
    private TileInfo swatch(Tileset values, int id, int place) {
        int width = values.tileWidth();
        int height = values.tileHeight();
        String image = FOLDER + "/" + SWATCHES + width + "x" + height + ".png";
        if (!Files.exists(project.resolve(image))) {
            ImageFile.write(project.resolve(image), colors(width, height));
        }
        int row = place / 4;
        return values.info(id).withImage(image, new Rect(place % 4 * width, row * height, width, height));
    }

    private static BufferedImage colors(int width, int height) {
        try {
            BufferedImage sheet = ImageFile.blank(4L * width, 4L * height);
            int[] row = new int[width];
            for (int i = 0; i < COLORS.size(); i++) {
                Arrays.fill(row, 0xff000000 | COLORS.get(i));
                // A stride of 0 repeats the one row.
                sheet.setRGB(i % 4 * width, i / 4 * height, width, height, row, 0, 0);
            }
            return sheet;
        } catch (IOException tooLarge) {
            throw new BadInput("These tiles are too large for a rule layer.");
        }
    }

    private String unusedPath(String name) {
        return project.relative(Folders.unusedPath(project.resolve(FOLDER).resolve(name)));
    }

    private Stream<String> pathsOf(Asset.Kind kind) {
        return index.all().stream().filter(asset -> asset.kind() == kind).map(Asset::path);
    }
}
