package dev.fermata.runtime.edit;

import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Change;
import dev.fermata.runtime.world.EntityData;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One hand edit of a play that can be kept in the authored scene.
 *
 * @param scene empty for the open one, else the file of one that the game loaded
 * @param entity the entity's name
 * @param what the field or part, or what happened to the entity
 * @param changes what keeping it writes; only their {@code after} counts
 */
public record KeepableEdit(
        String scene, String entity, String what, String before, String after, Caveat caveat, List<Change> changes) {
    /** The reason why an edit starts unticked. */
    public enum Caveat {
        NONE(""),
        GAME_CHANGED_IT("The game changed it too"),
        ABANDONED("You rewound past it"),
        SPAWNED("The game made it; keeping adds it");

        private final String text;

        Caveat(String text) {
            this.text = text;
        }

        public String text() {
            return text;
        }
    }

    static Change addition(EntityData entity) {
        return new Change(new Address.OfEntity(entity.id()), null, entity.toValue());
    }

    /** Identifies what was edited. A newer edit with the same key replaces this one. */
    public Object key() {
        return List.of(
                scene,
                changes.stream()
                        .map(Change::address)
                        .filter(address -> address instanceof Address.OfCell
                                || address.equals(changes.get(0).address()))
                        .toList());
    }

    /** A copy for after files have moved. */
    public KeepableEdit rewritten(UnaryOperator<String> paths, UnaryOperator<Change> rewrite) {
        return new KeepableEdit(
                paths.apply(scene),
                entity,
                what,
                paths.apply(before),
                paths.apply(after),
                caveat,
                changes.stream().map(rewrite).toList());
    }

    /** Names the entity that all the edits are of, or else counts the entities. One drag changes two fields. */
    public static String subjectOf(List<KeepableEdit> edits) {
        long entities = edits.stream()
                .map(edit -> List.of(edit.scene, edit.changes.get(0).address().entity()))
                .distinct()
                .count();
        return entities == 1 ? edits.get(0).entity : entities + " entities";
    }
}
