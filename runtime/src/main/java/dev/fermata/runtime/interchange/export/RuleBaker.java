package dev.fermata.runtime.interchange.export;

import dev.fermata.api.Vec2;
import dev.fermata.runtime.cells.Cells;
import dev.fermata.runtime.interchange.convert.ConversionReport;
import dev.fermata.runtime.interchange.convert.Coordinates;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.interchange.convert.SceneBuilder;
import dev.fermata.runtime.interchange.convert.TileStacker;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.rules.RuleTiles;
import dev.fermata.runtime.rules.RulesFeature;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.tiles.Tileset;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.Snapshot;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.TreePosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Replaces each rule layer by a group of plain layers: its values, hidden, and then the tiles that it shows. */
final class RuleBaker {
    private final EntityData entity;
    private final RuleTiles chosen;
    private final List<EntityData> baked = new ArrayList<>();

    private RuleBaker(EntityData entity, RuleTiles chosen) {
        this.entity = entity;
        this.chosen = chosen;
    }

    static Snapshot bake(Snapshot scene, Project project, ConversionReport report) {
        if (scene.entities().stream().noneMatch(entity -> entity.has(RulesFeature.RULES))) {
            return scene;
        }
        Tilesets tilesets = new Tilesets(project::resolve);
        Map<String, EntityData> byId =
                scene.entities().stream().collect(Collectors.toMap(EntityData::id, each -> each));
        List<EntityData> all = new ArrayList<>();
        for (EntityData entity : scene.entities()) {
            RuleTiles chosen = RuleTiles.of(entity, byId::get, tilesets::rules, new RuleTiles.Cache())
                    .orElse(null);
            if (chosen == null) {
                all.add(entity);
            } else {
                report.add(entity, "a rule layer is written as the tiles that its rules choose");
                try {
                    all.addAll(new RuleBaker(entity, chosen).bake(tilesets));
                } catch (BadValue overLimit) {
                    throw new BadInput(overLimit.explain(entity.label()));
                }
            }
        }
        return new Snapshot(scene.root(), all);
    }

    private List<EntityData> bake(Tilesets tilesets) {
        if (chosen.hasMoreThan(RuleTiles.MAX_CONVERTED)) {
            throw new BadValue("its rules choose more than the limit of " + RuleTiles.MAX_CONVERTED + " tiles");
        }
        TileLayer own = entity.getOrInitial(Components.TILES);
        TileLayer byHand = chosen.withoutValues(own);
        baked.add(entity.with(Components.TILES, null).with(RulesFeature.RULES, null));
        if (byHand.rows().count() < own.rows().count()) {
            addChild("values", false, Vec2.ZERO, own);
        }
        Optional<Tileset> tileset = tilesets.get(chosen.set().tileset());
        TileLayer blank = chosen.blank();
        TileStacker stacker = new TileStacker(
                blank,
                tileset.map(Tileset::tileWidth).orElse(blank.width()),
                tileset.map(Tileset::tileHeight).orElse(blank.height()));
        List<Cells.Builder> layers = new ArrayList<>(List.of(Cells.EMPTY.builder()));
        chosen.inDrawOrder((column, row, code, shiftX, shiftY, opacity) -> {
            int index =
                    stacker.add((long) column * blank.width() + shiftX, (long) row * blank.height() + shiftY, opacity);
            if (index == layers.size()) {
                layers.add(Cells.EMPTY.builder());
            }
            layers.get(index)
                    .set(
                            column + Math.floorDiv(shiftX, blank.width()),
                            row + Math.floorDiv(shiftY, blank.height()),
                            code);
        });
        for (int i = 0; i < stacker.kinds().size(); i++) {
            TileStacker.Kind kind = stacker.kinds().get(i);
            addChild(
                    String.valueOf(i + 1),
                    true,
                    new Vec2(kind.shiftX(), kind.shiftY()),
                    blank.withOpacity(blank.opacity() * kind.opacity())
                            .withRows(layers.get(i).build()));
        }
        if (byHand.rows().count() > 0 || baked.size() == 1) {
            addChild("by hand", true, Vec2.ZERO, byHand);
        }
        return baked;
    }

    private void addChild(String name, boolean visible, Vec2 shift, TileLayer tiles) {
        baked.add(EntityData.bare(entity.id() + "\n" + name)
                .with(Components.TREE_POSITION, new TreePosition(entity.id(), 0, 0))
                .with(
                        Components.INFO,
                        SceneBuilder.info(
                                entity.label() + " " + name,
                                visible,
                                false,
                                List.of(visible ? "" : ImportProperties.DATA),
                                Fields.EMPTY))
                .with(Components.TRANSFORM, Coordinates.at(shift))
                .with(Components.TILES, tiles));
    }
}
