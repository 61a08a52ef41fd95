package dev.fermata.editor.panel.hierarchy;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.DragAndDrop;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.Reporter;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides what dropping the dragged entities or asset on a row does. A null row is the space below the last. */
record RowDrops(ActiveWorld world, DragAndDrop dragged, EntityMoves moves, EntityPlacer placer, Reporter reporter) {
    /** Where the drop goes, relative to the row's entity. */
    enum Zone {
        BEFORE,
        INSIDE,
        AFTER
    }

    /** The share of a row's height, at its top and at its bottom, that means "between the rows". */
    private static final double EDGE = 0.25;

    /** Gives the zone at a share of the row's height, or nothing if a drop there would be refused. */
    Optional<Zone> zoneAt(Outline.@Nullable Row row, double share) {
        if (dragged.asset().isPresent()) {
            return Optional.of(Zone.INSIDE);
        }
        // The gap under an expanded branch leads to its children, so it is no place after the branch.
        boolean showsChildren = row != null && row.expanded() && row.hasChildren();
        Zone zone = share < EDGE ? Zone.BEFORE : share > 1 - EDGE && !showsChildren ? Zone.AFTER : Zone.INSIDE;
        List<EntityNode> entities = dragged.entities();
        boolean refused = entities.isEmpty() || parentFor(row, zone).selfOrAncestor(entities::contains);
        return refused ? Optional.empty() : Optional.of(zone);
    }

    void drop(Outline.@Nullable Row row, Zone zone) {
        EntityNode parent = parentFor(row, zone);
        int index = row == null || zone == Zone.INSIDE
                ? parent.children().size()
                : parent.children().indexOf(row.entity()) + (zone == Zone.AFTER ? 1 : 0);
        dragged.asset()
                .ifPresentOrElse(
                        asset -> dropAsset(asset, parent), () -> moves.move(dragged.entities(), parent, index));
    }

    private void dropAsset(Asset asset, EntityNode target) {
        if (asset.kind() == Asset.Kind.SCRIPT) {
            reporter.attempt(() -> placer.attach(asset, target.isRoot() ? List.of() : List.of(target)));
        } else {
            placer.place(asset, world.editable().transforms().toWorld(target).origin(), target);
        }
    }

    private EntityNode parentFor(Outline.@Nullable Row row, Zone zone) {
        EntityNode root = world.editable().world().root();
        if (row == null) {
            return root;
        }
        return zone == Zone.INSIDE
                ? row.entity()
                : Objects.requireNonNullElse(row.entity().parent(), root);
    }
}
