package dev.fermata.runtime.menu;

import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Text;
import dev.fermata.api.menu.Button;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityView;
import java.util.Optional;
import java.util.function.Function;

/** Finds the rectangle of a button, in its own space. It reads no image, since a game's course never depends on one. */
public final class ButtonArea {
    private ButtonArea() {}

    /** It is empty if the entity has nothing that gives it a size. */
    public static Optional<Rect> of(EntityView entity, Function<Text, Rect> measure) {
        Button button = entity.getOrInitial(MenuFeature.BUTTON);
        return centred(button.width(), button.height())
                .or(() -> Optional.ofNullable(entity.get(MenuFeature.NINE_SLICE))
                        .flatMap(panel -> centred(panel.width(), panel.height())))
                .or(() -> Optional.ofNullable(entity.get(Components.SHAPE)).flatMap(ButtonArea::ofShape))
                .or(() -> Optional.ofNullable(entity.get(Components.SPRITE))
                        .flatMap(sprite ->
                                centred(sprite.region().width(), sprite.region().height())))
                .or(() -> Optional.ofNullable(entity.get(Components.TEXT)).map(measure));
    }

    private static Optional<Rect> ofShape(Shape shape) {
        return shape.kind() == Shape.Kind.CIRCLE
                ? centred(2 * shape.radius(), 2 * shape.radius())
                : centred(shape.width(), shape.height());
    }

    private static Optional<Rect> centred(double width, double height) {
        return width > 0 && height > 0
                ? Optional.of(new Rect(-width / 2, -height / 2, width, height))
                : Optional.empty();
    }
}
