package dev.fermata.runtime.interchange.export;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.EntityData;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Refuses entities whose numbers would overflow on the way into a map. */
final class RangeCheck {
    /** This is far beyond any level, and a product of several such numbers is still finite. */
    private static final double MAX_MAGNITUDE = 1e15;

    private RangeCheck() {}

    static void check(EntityData entity, Matrix toWorld) {
        if (!DoubleStream.of(toWorld.xx(), toWorld.xy(), toWorld.yx(), toWorld.yy(), toWorld.x(), toWorld.y())
                .allMatch(number -> Math.abs(number) <= MAX_MAGNITUDE)) {
            throw new BadInput(entity.label() + ": its position or scale is too large for a map");
        }
        for (ComponentType<?> type : UnsupportedParts.EXPORTED_COMPONENTS) {
            Record component = entity.get(type);
            if (component != null && isOversize(type.toValue(component))) {
                throw new BadInput(entity.label() + ": a number in its \"" + type.key() + "\" is too large for a map");
            }
        }
    }

    private static boolean isOversize(Value value) {
        if (value instanceof Fields fields) {
            return IntStream.range(0, fields.size()).mapToObj(fields::value).anyMatch(RangeCheck::isOversize);
        }
        if (value instanceof Value.Items list) {
            return list.items().stream().anyMatch(RangeCheck::isOversize);
        }
        return value instanceof Value.Num number && Math.abs(number.value()) > MAX_MAGNITUDE;
    }
}
