package dev.fermata.editor.tool;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.SharedOutline;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.edit.Rounding;
import dev.fermata.runtime.motion.MotionFeature;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.EntityNode;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A place among an entity's fields, as it is now.
 *
 * @param label its name, with the steps into the field if it lies inside one
 * @param inField gives the whole field's value with another place in this one's stead
 */
record PlaceField(
        EntityNode entity,
        Address.OfField address,
        String label,
        Matrix toWorld,
        PlaceValue value,
        UnaryOperator<Value> inField) {
    boolean isPath() {
        return address.owner().part().equals(MotionFeature.PATH.key());
    }

    /** Whether the other is this place at another moment. */
    boolean isSame(PlaceField other) {
        return address.equals(other.address) && label.equals(other.label);
    }

    /** Empty if the entity is scaled to nothing. */
    Optional<Vec2> toOwn(Vec2 world) {
        return toWorld.applyInverse(world)
                .map(own -> new Vec2(Rounding.denoise(0, own.x()), Rounding.denoise(0, own.y())));
    }

    void write(Gesture gesture, PlaceValue changed) {
        SharedOutline.keep(gesture, entity, () -> gesture.write(address, inField.apply(changed.toValue())));
    }
}
