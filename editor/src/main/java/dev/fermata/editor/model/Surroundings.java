package dev.fermata.editor.model;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.play.ActiveWorld;
import dev.fermata.runtime.render.Drawing;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.world.Components;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What lies around an instance whose prefab is edited in place.
 *
 * @param document the scene, or the outer prefab, that has the instance
 * @param instance the id of the instance's top entity, which isn't drawn
 * @param toPrefab from that document's space to the prefab's, as it was when the editing began
 * @param view how that document was viewed then
 * @param outer what lies around that document in turn
 * @param hadTab whether the prefab was open already, in which case its tab stays afterwards
 */
public record Surroundings(
        Document document,
        ActiveWorld world,
        SceneDrawings drawings,
        String instance,
        Matrix toPrefab,
        ViewTransform view,
        Optional<Surroundings> outer,
        boolean hadTab) {
    /** What shows in this part of the prefab's space. The zoom is in screen pixels for each pixel of that space. */
    public List<Drawing> drawList(Rect region, double zoom) {
        Rect there = toPrefab.inverse().orElseThrow().apply(region);
        double zoomThere = zoom * scale();
        Stream<Drawing> own = drawings.drawList(there, zoomThere).stream()
                .filter(drawing ->
                        !drawing.entity().selfOrAncestor(each -> each.id().equals(instance)));
        return Stream.concat(outer.stream().flatMap(each -> each.drawList(there, zoomThere).stream()), own)
                .map(drawing -> new Drawing(
                        drawing.entity(), toPrefab.times(drawing.toWorld()), drawing.order(), drawing.figure()))
                .toList();
    }

    public Color background() {
        return outer.map(Surroundings::background)
                .orElseGet(() ->
                        world.editable().world().global(Components.SETTINGS).background());
    }

    /** The view of the prefab in which its top entity, at this point, is where the instance was on the screen. */
    public ViewTransform viewOfPrefab(Vec2 top, Vec2 size) {
        Vec2 fromTop = view.center().minus(toPrefab.inverse().orElseThrow().apply(top));
        return new ViewTransform(top.plus(fromTop.times(scale())), view.zoom() / scale(), size);
    }

    private double scale() {
        return Math.sqrt(Math.abs(toPrefab.determinant()));
    }
}
