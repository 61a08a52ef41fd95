package dev.fermata.runtime.edit;

import dev.fermata.api.Cell;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.tiles.Stamp;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.TileLayer;

/** Puts tiles on a layer as part of a gesture. Each cell is an edit of its own, so only those painted count as edited. */
public record TileEdit(Gesture gesture, EntityNode entity) {
    public void put(Stamp stamp) {
        TileLayer before = entity.get(Components.TILES);
        if (before == null) {
            return;
        }
        try {
            TileLayer after = stamp.on(before);
            gesture.write(entity, Components.TILES, after.withRows(before.rows()));
            before.rows()
                    .differences(
                            after.rows(),
                            (column, row, bits) -> gesture.write(
                                    new Address.OfCell(entity.id(), new Cell(column, row)),
                                    Address.OfCell.valueOf(after.rows().get(column, row))));
        } catch (BadValue overLimit) {
            throw new BadInput(overLimit.explain(entity.label()));
        }
    }
}
