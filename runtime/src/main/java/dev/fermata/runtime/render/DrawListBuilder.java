package dev.fermata.runtime.render;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Sprite;
import dev.fermata.api.Text;
import dev.fermata.api.Transform;
import dev.fermata.api.image.NineSlice;
import dev.fermata.api.image.Repeat;
import dev.fermata.runtime.cells.Area;
import dev.fermata.runtime.menu.MenuFeature;
import dev.fermata.runtime.rules.RulesFeature;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.text.Fonts;
import dev.fermata.runtime.tiles.Grid;
import dev.fermata.runtime.tiles.TilesetLookup;
import dev.fermata.runtime.tiles.Tilesets;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.Pivots;
import dev.fermata.runtime.transform.ScreenFade;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.EntityView;
import dev.fermata.runtime.world.TileLayer;
import dev.fermata.runtime.world.World;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Builds the list of what to draw for a view of a world. */
public final class DrawListBuilder {
    private final Images images;
    private final TextFigures texts;
    private final MenuFigures menus;
    private final RepeatPages repeats = new RepeatPages();
    private final TileDrawings tiles;
    private final SpritePictures pictures;
    private final FeatureDrawings features;

    public DrawListBuilder(Images images, Fonts fonts, TilesetLookup tilesets) {
        this.images = images;
        tiles = new TileDrawings(images, tilesets);
        pictures = new SpritePictures(images);
        texts = new TextFigures(fonts);
        menus = new MenuFigures(images);
        features = new FeatureDrawings(images);
    }

    /** A builder that reads the project's files by itself, so that it can work on any one thread. */
    public static DrawListBuilder reading(Project project) {
        return new DrawListBuilder(new Images(project), new Fonts(project::resolve), new Tilesets(project::resolve));
    }

    /** Adds figures for the entities with this component to this builder's lists alone, as the editor's previews do. */
    public void addSource(ComponentType<?> type, DrawingSource source) {
        features.add(type, source);
    }

    /**
     * The visible figures that reach into the view, bottom first. Those in screen space are over all others, and a fade is over those.
     *
     * @param zoom screen pixels per world pixel
     */
    public List<Drawing> drawList(World world, TransformSystem transforms, Rect view, double zoom) {
        List<Drawing> list = drawList(world.visible(), entity -> {}, world, transforms, view, zoom);
        Color fade = world.global(ScreenFade.TYPE).color();
        if (fade.alpha() == 0) {
            return list;
        }
        Rect cover = view.grown(1);
        Drawing over = new Drawing(
                world.root(),
                Matrix.of(Transform.at(cover.center().x(), cover.center().y())),
                Integer.MAX_VALUE,
                new Figure.Primitive(
                        Shape.rectangle(cover.width(), cover.height()).withFill(fade)));
        return Stream.concat(list.stream(), Stream.of(over)).toList();
    }

    /**
     * Builds the list from these entities, such as what {@link #around} found for a larger view.
     *
     * @param around is given what {@link #around} would find among them, which saves a second pass over a large scene
     */
    public List<Drawing> drawList(
            List<EntityNode> entities,
            Consumer<EntityNode> around,
            World world,
            TransformSystem transforms,
            Rect view,
            double zoom) {
        tiles.beginView();
        List<Drawing> list = new ArrayList<>();
        Consumer<Drawing> keep = drawing -> {
            if (drawing.bounds().intersects(view)) {
                list.add(drawing);
            }
        };
        DrawingSource.View seen = new DrawingSource.View(world, transforms, view, zoom);
        for (EntityNode entity : entities) {
            if (!mayReach(entity, transforms, view)) {
                continue;
            }
            around.accept(entity);
            TileLayer layer = entity.get(Components.TILES);
            if (layer != null) {
                tiles.collect(entity, layer, seen, list);
            }
            Repeat repeat = entity.get(ViewFeature.REPEAT);
            collect(
                    entity,
                    transforms,
                    repeat == null ? keep : drawing -> repeats.collect(drawing, repeat, view, zoom, keep));
            features.collect(entity, seen, keep);
        }
        DrawOrder.sort(list, world, transforms);
        features.collect(world.root(), seen, keep);
        return list;
    }

    /** The visible entities whose figures or origins may be in the view, in the hierarchy's order. */
    public List<EntityNode> around(World world, TransformSystem transforms, Rect view) {
        return world.visible().stream()
                .filter(entity -> mayReach(entity, transforms, view))
                .toList();
    }

    /** The pages of a layer that reach into the view, without any rules. The layer needn't be the entity's own, as in a brush's preview. */
    public List<Drawing> tiles(
            EntityNode entity, TileLayer layer, Matrix toWorld, Rect view, double zoom, double seconds) {
        return tiles.pagesOf(entity, new StoredTiles(layer), toWorld, view, zoom, seconds);
    }

    /** Whether the entity has anything to draw. */
    public static boolean hasFigure(EntityView entity) {
        return entity.has(Components.SHAPE)
                || !entity.getOrInitial(Components.SPRITE).image().isEmpty()
                || entity.getOrInitial(Components.TILES).rows().count() > 0
                || entity.has(RulesFeature.RULES)
                || (entity.has(Components.TEXT)
                        && !entity.getOrInitial(Components.TEXT).text().isBlank());
    }

    /** Returns an entity's own figures, even if it is hidden. Its tiles are represented by a transparent rectangle. */
    public List<Drawing> of(EntityNode entity, TransformSystem transforms) {
        List<Drawing> list = new ArrayList<>(1);
        if (entity.has(Components.TILES) || entity.has(RulesFeature.RULES)) {
            aroundTiles(entity, transforms).ifPresent(list::add);
        }
        collect(entity, transforms, list::add);
        return list;
    }

    /** The rectangle around the entities' figures, and around the origins of those that have none. */
    public Optional<Rect> bounds(Collection<EntityNode> entities, TransformSystem transforms) {
        Rect all = null;
        for (EntityNode entity : entities) {
            List<Drawing> figures = of(entity, transforms);
            Rect own = figures.isEmpty()
                    ? transforms.toWorld(entity).apply(Rect.EMPTY)
                    : figures.get(0).bounds();
            for (int i = 1; i < figures.size(); i++) {
                own = own.union(figures.get(i).bounds());
            }
            all = all == null ? own : all.union(own);
        }
        return Optional.ofNullable(all);
    }

    private static Optional<Drawing> aroundTiles(EntityNode entity, TransformSystem transforms) {
        TileLayer layer = entity.getOrInitial(Components.TILES);
        return Stream.concat(layer.rows().bounds().stream(), entity.getOrInitial(RulesFeature.RULES).level().stream())
                .reduce(Area::union)
                .map(new Grid(layer)::around)
                .map(box -> new Drawing(
                        entity,
                        transforms
                                .shown(entity)
                                .times(Matrix.of(Transform.at(
                                        box.center().x(), box.center().y()))),
                        layer.order(),
                        new Figure.Primitive(
                                Shape.rectangle(box.width(), box.height()).withFill(Color.CLEAR))));
    }

    /** A conservative culling test, which avoids creating figures for most of a large scene. */
    private boolean mayReach(EntityNode entity, TransformSystem transforms, Rect view) {
        Shape shape = entity.get(Components.SHAPE);
        Sprite sprite = entity.get(Components.SPRITE);
        if (entity.has(Components.TEXT) || entity.has(Components.TILES) || entity.has(ViewFeature.REPEAT)) {
            return true;
        }
        if (features.draws(entity) || entity.has(MenuFeature.NINE_SLICE)) {
            return true;
        }
        double size = shape == null
                ? 0
                : Math.max(2 * shape.radius(), Math.max(shape.width(), shape.height())) + shape.strokeWidth();
        if (sprite != null) {
            size = Math.max(
                    size,
                    pictures.known(entity, sprite) != null
                            ? pictures.span(entity)
                            : Pivots.span(sprite, longestSide(sprite)));
        }
        Matrix to = transforms.shown(entity);
        double across = (Math.abs(to.xx()) + Math.abs(to.yx())) * size / 2;
        double down = (Math.abs(to.xy()) + Math.abs(to.yy())) * size / 2;
        return to.x() + across >= view.x()
                && to.x() - across <= view.right()
                && to.y() + down >= view.y()
                && to.y() - down <= view.bottom();
    }

    /** It may be too long, but it is found without cutting the picture out. */
    private double longestSide(Sprite sprite) {
        Rect region = sprite.region();
        double side = Math.max(Images.PLACEHOLDER.getWidth(), Math.max(region.width(), region.height()));
        if (region.width() < 1 || region.height() < 1) {
            BufferedImage whole = images.whole(sprite.image());
            return Math.max(side, Math.max(whole.getWidth(), whole.getHeight()));
        }
        return side;
    }

    private void collect(EntityNode entity, TransformSystem transforms, Consumer<Drawing> list) {
        Consumer<Drawing> out = menus.applying(entity, list);
        Shape shape = entity.get(Components.SHAPE);
        if (shape != null) {
            out.accept(new Drawing(entity, transforms.shown(entity), shape.order(), new Figure.Primitive(shape)));
        }
        Sprite sprite = entity.get(Components.SPRITE);
        Figure.Picture picture = sprite == null ? null : pictures.of(entity, sprite);
        if (sprite != null && picture != null) {
            NineSlice panel = entity.get(MenuFeature.NINE_SLICE);
            Matrix toWorld = Pivots.centered(
                    transforms.shown(entity),
                    sprite,
                    panel == null ? picture.pixels().getWidth() : Math.rint(panel.width()),
                    panel == null ? picture.pixels().getHeight() : Math.rint(panel.height()));
            out.accept(new Drawing(entity, toWorld, sprite.order(), picture));
        }
        Text text = entity.get(Components.TEXT);
        if (text != null && !text.text().isBlank()) {
            texts.collect(
                    text, figure -> out.accept(new Drawing(entity, transforms.shown(entity), text.order(), figure)));
        }
    }
}
