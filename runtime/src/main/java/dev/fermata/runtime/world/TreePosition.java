package dev.fermata.runtime.world;

/**
 * Where an entity stands in the hierarchy. An entity exists exactly as long as it has one, so births, deaths and
 * reparenting are journalled, undone and rewound like any other change.
 *
 * @param parent an id; {@link World#ROOT} at the top level
 * @param order sorts siblings; a fraction puts an entity between two others without touching them
 * @param born sorts all entities by age, which is the order in which systems take them
 */
public record TreePosition(String parent, double order, long born) {
    public TreePosition under(String parent, double order) {
        return new TreePosition(parent, order, born);
    }
}
