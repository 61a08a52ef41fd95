package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.debug.Literals;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.TileInfo;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Edits several tiles at once. The form shows the first tile, and the others get only what the user changes. */
record TileFormModel(Tileset tileset, List<Integer> ids) {
    /** The seconds of an animation frame whose duration isn't typed. */
    private static final double DEFAULT_FRAME_SECONDS = 0.15;

    /**
     * What the user has entered.
     *
     * @param collision empty to leave each tile its own
     * @param polygons empty if the user has neither drawn nor chosen a shape
     */
    record Input(
            Optional<TileInfo.Collision> collision,
            Optional<List<List<Vec2>>> polygons,
            String weight,
            String frames,
            Fields properties) {}

    TileInfo first() {
        return tileset.info(ids.get(0));
    }

    String title() {
        return ids.size() == 1 ? "Tile " + first().id() : ids.size() + " tiles from tile " + first().id();
    }

    /** What the form starts with. It has no collision if the tiles differ in that. */
    Input initial() {
        TileInfo first = first();
        return new Input(
                Optional.of(first.collision())
                        .filter(collision ->
                                ids.stream().allMatch(id -> tileset.info(id).collision() == collision)),
                Optional.empty(),
                JsonWriter.number(first.weight()),
                first.frames().stream()
                        .map(frame -> frame.tile() + " for " + JsonWriter.number(frame.seconds()))
                        .collect(Collectors.joining(", ")),
                first.properties());
    }

    /** The text of an animation through all the tiles. */
    String framesOfAll() {
        return ids.stream().map(id -> id + " for " + DEFAULT_FRAME_SECONDS).collect(Collectors.joining(", "));
    }

    /** Gives the changed tileset, or throws {@link BadInput}. Only the first tile gets the animation. */
    Tileset apply(Input input) {
        try {
            double weight = number(input.weight());
            Fields properties = input.properties();
            return tileset.withTiles(ids.stream()
                    .map(tileset::info)
                    .map(tile -> tile.withCollision(
                                    input.collision().orElse(tile.collision()),
                                    input.polygons().orElse(tile.polygons()))
                            .withWeight(weight == first().weight() ? tile.weight() : weight)
                            .withFrames(tile.id() == first().id() ? frames(input.frames()) : tile.frames())
                            .withProperties(
                                    tile.id() == first().id()
                                            ? properties
                                            : withChanges(tile.properties(), properties)))
                    .toList());
        } catch (IllegalArgumentException | BadValue refused) {
            throw new BadInput("This can't be saved: " + refused.getMessage());
        }
    }

    /** Applies only the properties that the user has added, changed or removed. */
    private Fields withChanges(Fields own, Fields typed) {
        Fields shown = first().properties();
        return own.filter((name, value) -> shown.get(name) == null || typed.get(name) != null)
                .withAll(typed.filter((name, value) -> !value.equals(shown.get(name))));
    }

    private static List<TileInfo.Shown> frames(String text) {
        return Arrays.stream(text.split(","))
                .filter(frame -> !frame.isBlank())
                .map(frame -> frame.split("for", 2))
                .map(parts -> new TileInfo.Shown(
                        (int) number(parts[0]), parts.length == 1 ? DEFAULT_FRAME_SECONDS : number(parts[1])))
                .toList();
    }

    private static double number(String text) {
        return NumberType.of(Literals.number(text.strip().replace(',', '.')).orElse(Value.of(text.strip())));
    }
}
