package dev.fermata.editor.viewport;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.SceneDrawings;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.render.Figure;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the entities at a place in the viewport. Hidden ones are never found, and a locked one stands for its parent. */
public record Picker(ActiveWorld world, SceneDrawings drawings, DocumentView view) {
    /** Half the width of the icon of an entity without a picture, in screen pixels. */
    static final double ICON_RADIUS = 7;

    /** How many screen pixels a click may miss by, so that thin lines and specks can be picked. */
    private static final double SLACK = 3;

    /** The entities at a point, in the order in which repeated clicks select them: the top one first, an instance before its members, and tile layers last. */
    public List<EntityNode> at(Vec2 point) {
        Rect near = new Rect(point.x(), point.y(), 0, 0)
                .grown(ICON_RADIUS / view.transform().zoom());
        List<Drawing> drawn =
                new ArrayList<>(drawings.drawList(near, view.transform().zoom()));
        Collections.reverse(drawn);
        Map<Boolean, List<EntityNode>> icons = icons(near)
                .collect(Collectors.partitioningBy(node -> node.children().isEmpty()));
        // A group's icon often lies on one of its members, which is what a first click means.
        return Stream.of(
                        icons.getOrDefault(true, List.of()).stream(),
                        pathsAt(point, near),
                        hits(drawn, point, 0),
                        hits(drawn, point, SLACK),
                        icons.getOrDefault(false, List.of()).stream())
                .flatMap(each -> each)
                .flatMap(Picker::unlocked)
                .flatMap(node -> Stream.concat(instancesAround(node), Stream.of(node)))
                .distinct()
                .sorted(Comparator.comparing(node -> node.has(Components.TILES)))
                .toList();
    }

    /** The entities that a box in the world touches. Tile layers are left out, since every box would touch them. */
    public List<EntityNode> in(Rect box) {
        Stream<EntityNode> drawn = drawings.drawList(box, view.transform().zoom()).stream()
                .filter(drawing -> !(drawing.figure() instanceof Figure.Page) && touches(drawing, box))
                .map(Drawing::entity);
        return Stream.concat(drawn, icons(box))
                .flatMap(Picker::unlocked)
                .map(this::instanceOf)
                .distinct()
                .toList();
    }

    /** Maps an entity's own space to the screen, where it shows now. */
    public Matrix toScreen(EntityNode entity) {
        return view.transform().toScreen().times(world.editable().transforms().shown(entity));
    }

    /** The visible entities in this part of the world that have no picture. */
    Stream<EntityNode> icons(Rect region) {
        EditableWorld editable = world.editable();
        return drawings.around(region).stream()
                .filter(node -> !DrawListBuilder.hasFigure(node)
                        && region.contains(editable.transforms().toWorld(node).origin()))
                .filter(Picker::isUnlocked);
    }

    /** A path is hit only on its line, so that a zone doesn't cover what is in it. */
    private Stream<EntityNode> pathsAt(Vec2 point, Rect near) {
        return PathPainter.inView(world.editable(), near).entrySet().stream()
                .filter(path -> {
                    Vec2 nearest = path.getValue().pointAt(path.getValue().distanceAlong(point));
                    return nearest.distanceTo(point) <= SLACK / view.transform().zoom();
                })
                .map(Map.Entry::getKey);
    }

    private Stream<EntityNode> hits(List<Drawing> drawn, Vec2 point, double screenSlack) {
        return drawn.stream()
                .filter(drawing ->
                        isHit(drawing, point, screenSlack / view.transform().zoom()))
                .map(Drawing::entity);
    }

    private static boolean isHit(Drawing drawing, Vec2 point, double slack) {
        double scale = Math.sqrt(Math.abs(drawing.toWorld().determinant()));
        return drawing.toWorld()
                .inverse()
                .map(toLocal -> drawing.figure().isHit(toLocal.apply(point), slack / scale))
                .orElse(false);
    }

    /** A box that lies wholly inside a figure's bounds doesn't select it, since the figure is then a backdrop or a ring. */
    private static boolean touches(Drawing drawing, Rect box) {
        return !drawing.bounds().union(box).equals(drawing.bounds().union(drawing.bounds()));
    }

    /** The top entities of the instances that the entity is in, outermost first. */
    private Stream<EntityNode> instancesAround(EntityNode node) {
        List<String> tops = world.prefabEdits().links().of(node).stream()
                .map(PrefabLink::instance)
                .toList();
        return world.editable().find(tops).stream();
    }

    private EntityNode instanceOf(EntityNode node) {
        PrefabLink link = node.get(Components.PREFAB);
        return Objects.requireNonNullElse(
                link == null ? null : world.editable().world().find(link.instance()), node);
    }

    /** The entity, or else its nearest ancestor that can be picked, if any. */
    private static Stream<EntityNode> unlocked(EntityNode node) {
        EntityNode found = node;
        for (EntityNode each = node; each != null; each = each.parent()) {
            found = each.info().locked() ? each.parent() : found;
        }
        return Stream.ofNullable(found).filter(each -> !each.isRoot());
    }

    private static boolean isUnlocked(EntityNode node) {
        return !node.selfOrAncestor(each -> each.info().locked());
    }
}
