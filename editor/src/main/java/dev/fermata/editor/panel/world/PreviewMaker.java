package dev.fermata.editor.panel.world;

import dev.fermata.api.Rect;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.interchange.convert.ImportProperties;
import dev.fermata.runtime.levels.PlacedLevel;
import dev.fermata.runtime.links.SceneLinks;
import dev.fermata.runtime.links.Use;
import dev.fermata.runtime.render.DrawListBuilder;
import dev.fermata.runtime.render.Java2dPainter;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.transform.GameView;
import dev.fermata.runtime.transform.Matrix;
import dev.fermata.runtime.transform.TransformSystem;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.ScriptEntry;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.DoubleUnaryOperator;

/** Measures and draws levels. It has its own images and tilesets, so any one thread at a time may use it. */
final class PreviewMaker {
    /** More arrows than this from one level would only hide it. */
    private static final int MAX_EXITS = 100;

    private final Project project;
    private final DrawListBuilder builder;

    PreviewMaker(Project project) {
        this.project = project;
        builder = DrawListBuilder.reading(project);
    }

    /**
     * Makes the preview of a level.
     *
     * @param bounds the part to draw; empty for its content
     * @param side the most pixels along the picture's longer side
     */
    LevelPreview make(EditableWorld level, Optional<Rect> bounds, int side, ScriptClasses classes) {
        Rect content = wholePixels(contentOf(level));
        Rect pictured = bounds.orElse(content);
        double scale = Math.min(1, side / Math.max(pictured.width(), pictured.height()));
        BufferedImage picture = new BufferedImage(
                (int) Math.max(1, Math.rint(pictured.width() * scale)),
                (int) Math.max(1, Math.rint(pictured.height() * scale)),
                BufferedImage.TYPE_INT_ARGB);
        Java2dPainter.paint(
                picture,
                level.world().global(Components.SETTINGS).background(),
                builder.drawList(level.world(), level.transforms(), pictured, scale),
                new Matrix(scale, 0, 0, scale, -pictured.x() * scale, -pictured.y() * scale));
        return new LevelPreview(content, pictured, Optional.of(picture), exitsOf(level, classes), "");
    }

    /** The camera's bounds, else the tiles, else the game's first view with all that is drawn. */
    private Rect contentOf(EditableWorld level) {
        TransformSystem transforms = level.transforms();
        GameView view = transforms.shownView();
        Rect limit = view.camera().bounds();
        if (limit.width() >= 1 && limit.height() >= 1) {
            return limit;
        }
        List<EntityNode> ground = level.world().visible().stream()
                .filter(node -> DrawListBuilder.hasFigure(node) && !node.selfOrAncestor(GameView::movesWithView))
                .toList();
        return builder.bounds(
                        ground.stream()
                                .filter(node -> node.has(Components.TILES))
                                .toList(),
                        transforms)
                .filter(tiles -> tiles.width() >= 1 && tiles.height() >= 1)
                .orElseGet(() -> builder.bounds(ground, transforms)
                        .map(view.region()::union)
                        .orElse(view.region()));
    }

    /** A stray entity may lie anywhere, so the result is held to what a world can store. */
    private static Rect wholePixels(Rect box) {
        double most = PlacedLevel.LARGEST / 8.0;
        DoubleUnaryOperator held = number -> Double.isNaN(number) ? 0 : Math.max(-most, Math.min(number, most)) + 0.0;
        double left = held.applyAsDouble(Math.floor(box.x()));
        double top = held.applyAsDouble(Math.floor(box.y()));
        return new Rect(
                left,
                top,
                Math.max(1, held.applyAsDouble(Math.ceil(box.right())) - left),
                Math.max(1, held.applyAsDouble(Math.ceil(box.bottom())) - top));
    }

    private List<LevelPreview.Exit> exitsOf(EditableWorld level, ScriptClasses classes) {
        SceneLinks links = new SceneLinks(classes);
        Map<String, Map<String, String>> defaults = new HashMap<>();
        List<LevelPreview.Exit> exits = new ArrayList<>();
        for (EntityNode node : level.world().entities()) {
            EntityData entity = node.data()
                    .with(Components.TILES, null)
                    .with(Components.SCRIPTS, node.scripts().map(entry -> withDefaults(entry, classes, defaults)));
            for (Use use : links.at(new Address.OfEntity(node.id()), entity.toValue())) {
                if (exits.size() < MAX_EXITS && leadsToScene(use)) {
                    exits.add(new LevelPreview.Exit(
                            node.label(), level.transforms().toWorld(node).origin(), plain(use.target())));
                }
            }
        }
        return List.copyOf(exits);
    }

    /** An import lists the levels that touch this one, which the view shows anyway. */
    private static boolean leadsToScene(Use use) {
        return use.mayNameFile()
                && use.target().endsWith(Project.SCENE_ENDING)
                && !use.link().steps().contains(ImportProperties.NEIGHBORS);
    }

    private String plain(String path) {
        try {
            return project.relative(project.resolveExactly(path));
        } catch (BadInput notAPath) {
            return path;
        }
    }

    /** A field that the scene doesn't set counts with its default, if that is a constant text. */
    private static ScriptEntry withDefaults(
            ScriptEntry entry, ScriptClasses classes, Map<String, Map<String, String>> known) {
        Map<String, Value> fields = new TreeMap<>();
        known.computeIfAbsent(
                        entry.className(),
                        name -> classes.find(name)
                                .map(type -> type.textDefaults(classes.build()))
                                .orElse(Map.of()))
                .forEach((name, text) -> fields.put(name, Value.of(text)));
        entry.fields().forEach(fields::put);
        return entry.withFields(Fields.of(fields));
    }
}
