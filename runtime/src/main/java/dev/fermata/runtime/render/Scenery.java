package dev.fermata.runtime.render;

import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.EntityView;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds what to draw. */
public final class Scenery {
    private final Images images;
    private final Letters letters = new Letters();

    public Scenery(Images images) {
        this.images = images;
    }

    /** The visible figures that reach into the view, bottom first. Those in screen space are over all others. */
    public List<Drawing> drawList(World world, TransformSystem transforms, Rect view) {
        List<Drawing> list = new ArrayList<>();
        for (EntityNode entity : world.root().subtree(node -> node.info().visible())) {
            collect(entity, transforms, drawing -> {
                if (drawing.bounds().intersects(view)) {
                    list.add(drawing);
                }
            });
        }
        list.sort(Comparator.comparingInt(Drawing::order));
        if (!world.with(Components.SCREEN_SPACE).isEmpty()) {
            Map<Boolean, List<Drawing>> onScreen = list.stream()
                    .collect(Collectors.partitioningBy(
                            drawing -> drawing.entity().selfOrAncestor(node -> node.has(Components.SCREEN_SPACE))));
            return Stream.of(false, true)
                    .flatMap(over -> onScreen.getOrDefault(over, List.of()).stream())
                    .toList();
        }
        return list;
    }

    /** Whether the entity has anything to draw. */
    public static boolean hasFigure(EntityView entity) {
        return entity.has(Components.SHAPE)
                || !entity.getOrInitial(Components.SPRITE).image().isEmpty()
                || (entity.has(Components.TEXT)
                        && !entity.getOrInitial(Components.TEXT).text().isBlank());
    }

    /** An entity's own figures, whether it is visible or not. */
    public List<Drawing> of(EntityNode entity, TransformSystem transforms) {
        List<Drawing> list = new ArrayList<>(1);
        collect(entity, transforms, list::add);
        return list;
    }

    /** The rectangle around the entities' figures, and around the origins of those that have none. */
    public Optional<Rect> bounds(Collection<EntityNode> entities, TransformSystem transforms) {
        return entities.stream()
                .map(entity -> of(entity, transforms).stream()
                        .map(Drawing::bounds)
                        .reduce(Rect::union)
                        .orElseGet(() -> transforms.toWorld(entity).apply(Rect.EMPTY)))
                .reduce(Rect::union);
    }

    private void collect(EntityNode entity, TransformSystem transforms, Consumer<Drawing> out) {
        Shape shape = entity.get(Components.SHAPE);
        if (shape != null) {
            out.accept(new Drawing(entity, transforms.shown(entity), shape.order(), new Figure.Plain(shape)));
        }
        Sprite sprite = entity.get(Components.SPRITE);
        if (sprite != null && !sprite.image().isEmpty()) {
            Figure picture = new Figure.Picture(images.pixels(sprite), sprite.flipX(), sprite.flipY(), sprite.smooth());
            out.accept(new Drawing(entity, transforms.shown(entity), sprite.order(), picture));
        }
        Text text = entity.get(Components.TEXT);
        if (text != null && !text.text().isBlank()) {
            out.accept(new Drawing(entity, transforms.shown(entity), text.order(), letters.of(text)));
        }
    }
}
