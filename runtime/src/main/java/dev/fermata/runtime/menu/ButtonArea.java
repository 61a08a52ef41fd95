package dev.fermata.runtime.menu;

import dev.fermata.api.Rect;
import dev.fermata.api.Text;
import dev.fermata.api.menu.Button;
import dev.fermata.runtime.transform.Boxes;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityView;
import java.util.Optional;
import java.util.function.Function;

/** Finds the rectangle of a button, in its own space. */
public final class ButtonArea {
    private ButtonArea() {}

    /** It is empty if the entity has nothing that gives it a size. */
    public static Optional<Rect> of(EntityView entity, Function<Text, Rect> measure) {
        Button button = entity.getOrInitial(MenuFeature.BUTTON);
        return sized(Boxes.centered(button.width(), button.height()))
                .or(() -> SpriteArea.ofPanel(entity))
                .or(() -> Optional.ofNullable(entity.get(Components.SHAPE)).flatMap(shape -> sized(Boxes.of(shape))))
                .or(() -> SpriteArea.of(entity))
                .or(() -> Optional.ofNullable(entity.get(Components.TEXT)).map(measure));
    }

    private static Optional<Rect> sized(Rect box) {
        return box.width() > 0 && box.height() > 0 ? Optional.of(box) : Optional.empty();
    }
}
