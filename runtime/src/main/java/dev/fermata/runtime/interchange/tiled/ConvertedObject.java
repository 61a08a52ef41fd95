package dev.fermata.runtime.interchange.tiled;

import dev.fermata.api.Collider;
import dev.fermata.runtime.world.EntityData;
import java.util.List;

/**
 * What becomes of one of Tiled's objects.
 *
 * @param moreColliders each needs a child, since an entity has one collider
 */
record ConvertedObject(EntityData entity, List<Collider> moreColliders) {}
