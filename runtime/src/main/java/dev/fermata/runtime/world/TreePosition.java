package dev.fermata.runtime.world;

/**
 * An entity's position in the hierarchy. An entity exists exactly as long as it has one, so creation, destruction and
 * reparenting are journalled, undone and rewound like any other change.
 *
 * @param parent an id; {@link World#ROOT} at the top level
 * @param order sorts siblings; a fraction puts an entity between two others without touching them
 * @param born the creation order, in which systems process entities
 */
public record TreePosition(String parent, double order, long born) {
    public TreePosition under(String parent, double order) {
        return new TreePosition(parent, order, born);
    }
}
