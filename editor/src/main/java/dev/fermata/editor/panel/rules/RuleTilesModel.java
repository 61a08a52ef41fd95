package dev.fermata.editor.panel.rules;

import dev.fermata.editor.palette.PaletteModel;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.project.Assets;
import dev.fermata.runtime.rules.Rule;
import dev.fermata.runtime.rules.TileBlock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Lets a palette choose the tiles of the chosen rule. */
final class RuleTilesModel implements PaletteModel {
    /** Whether a dragged area is one block, and not so many single tiles to choose from. */
    final BooleanProperty asBlock = new SimpleBooleanProperty();

    /** Whether a choice joins the rule's tiles, and doesn't replace them. */
    final BooleanProperty adding = new SimpleBooleanProperty();

    private final RulesModel model;
    private final Assets assets;
    private Optional<TilesetLayout> layout = Optional.empty();

    RuleTilesModel(RulesModel model, Assets assets, Updates updates) {
        this.model = model;
        this.assets = assets;
        updates.listen(model.changed(), this::load);
        updates.listen(assets.images().changed(), model.changed()::emit);
    }

    @Override
    public Trigger changed() {
        return model.changed();
    }

    @Override
    public Optional<TilesetLayout> layout() {
        return layout;
    }

    /** The area around the rule's tiles, if they fill it; else around its last choice. */
    @Override
    public Optional<Area> chosenArea() {
        List<TileBlock> blocks = model.rule().map(Rule::blocks).orElse(List.of());
        long tiles = blocks.stream().mapToInt(block -> block.codes().size()).sum();
        return around(blocks)
                .filter(area -> area.size() == tiles)
                .or(() -> around(blocks.subList(Math.max(0, blocks.size() - 1), blocks.size())));
    }

    @Override
    public void choose(Area area) {
        layout.ifPresent(shown -> model.change("Choose a rule's tiles", rule -> {
            Stream<Area> parts = asBlock.get()
                    ? Stream.of(area)
                    : area.cells().filter(cell -> shown.idAt(cell).isPresent()).map(cell -> Area.between(cell, cell));
            Stream<TileBlock> kept = adding.get() ? rule.blocks().stream() : Stream.empty();
            return rule.withBlocks(Stream.concat(kept, parts.map(part -> TileBlock.of(part, shown::idAt)))
                    .toList());
        }));
    }

    void removeChoice(int place) {
        model.change("Remove a rule's tile", rule -> {
            List<TileBlock> blocks = new ArrayList<>(rule.blocks());
            blocks.remove(place);
            return rule.withBlocks(blocks);
        });
    }

    private Optional<Area> around(List<TileBlock> blocks) {
        return layout.flatMap(shown -> blocks.stream()
                .flatMap(block -> block.codes().stream())
                .filter(code -> code != TileCode.EMPTY)
                .flatMap(code -> shown.cellOf(TileCode.id(code)).stream())
                .map(cell -> Area.between(cell, cell))
                .reduce(Area::union));
    }

    private void load() {
        layout = model.set().flatMap(set -> TilesetLayout.of(assets, set.tileset()));
    }
}
