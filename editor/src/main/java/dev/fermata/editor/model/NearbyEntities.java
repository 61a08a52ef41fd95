package dev.fermata.editor.model;

import dev.fermata.api.Rect;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;

/** Remembers which entities are around the view, so that a click or a box needn't go through a large scene again. */
final class NearbyEntities {
    private final Session session;
    private final Changed changed = new Changed();
    private Rect covered = Rect.EMPTY;
    private List<EntityNode> entities = List.of();

    NearbyEntities(Session session) {
        this.session = session;
    }

    List<EntityNode> around(Rect region) {
        boolean stale = changed.since(
                session.revision(),
                session.bench().loop().blend(),
                session.bench().images().revision());
        if (stale || !holds(region)) {
            covered = region;
            entities = session.scenery()
                    .around(session.stage().world(), session.stage().transforms(), region);
        }
        return entities;
    }

    private boolean holds(Rect region) {
        return region.x() >= covered.x()
                && region.y() >= covered.y()
                && region.right() <= covered.right()
                && region.bottom() <= covered.bottom();
    }
}
