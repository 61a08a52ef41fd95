package dev.fermata.runtime.menu;

import dev.fermata.api.Rect;
import dev.fermata.api.Sprite;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.transform.Pivots;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityView;
import java.util.Optional;

/** Finds where an entity's sprite is drawn, in its own space. It reads no image, since a game's course never depends on one. */
public final class SpriteArea {
    private SpriteArea() {}

    /** The rectangle of the nine-slice panel, else of the region. It is empty if neither has a size. */
    public static Optional<Rect> of(EntityView entity) {
        Sprite sprite = entity.getOrInitial(Components.SPRITE);
        return ofPanel(entity)
                .or(() ->
                        placed(sprite, sprite.region().width(), sprite.region().height()));
    }

    static Optional<Rect> ofPanel(EntityView entity) {
        return Optional.ofNullable(entity.get(MenuFeature.NINE_SLICE))
                .flatMap(panel -> placed(entity.getOrInitial(Components.SPRITE), panel.width(), panel.height()));
    }

    private static Optional<Rect> placed(Sprite sprite, double width, double height) {
        Vec2 middle = Pivots.middle(sprite, width, height);
        return width > 0 && height > 0
                ? Optional.of(new Rect(middle.x() - width / 2, middle.y() - height / 2, width, height))
                : Optional.empty();
    }
}
