package dev.fermata.editor.overlay;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.runtime.play.ActiveWorld;
import javafx.beans.property.BooleanProperty;

/** Draws scripts' debug marks, the paths that they have found, a path grid's costs and the line by which an entity is sorted. */
public final class OverlayFeature implements Feature {
    static final ActionId SHOW_MARKS = ActionId.named("show-marks", "Scripts' debug drawing")
            .in(MenuGroup.OVERLAYS, 80)
            .build();

    static final ActionId SHOW_PATH_FINDING = ActionId.named("show-path-finding", "Path finding")
            .in(MenuGroup.OVERLAYS, 85)
            .build();

    @Override
    public void install(FeatureContext context) {
        BooleanProperty showsMarks = context.settings().flag("showMarks", true);
        BooleanProperty showsPaths = context.settings().flag("showPathFinding", true);
        context.actions().bindSwitch(SHOW_MARKS, showsMarks);
        context.actions().bindSwitch(SHOW_PATH_FINDING, showsPaths);
        ActiveWorld world = context.world();
        Selection selection = context.selection();
        MarksModel model = new MarksModel(world, selection);
        context.view().layers().add((graphics, view) -> {
            MarkPainter painter = new MarkPainter(graphics, view);
            model.sortingPoint().ifPresent(painter::sortingLine);
            if (showsPaths.get()) {
                selection.single().ifPresent(entity -> new CostPainter(graphics, view, world).paint(entity));
                model.paths().forEach(painter::path);
            }
            if (showsMarks.get()) {
                model.marks().forEach(painter::mark);
            }
        });
    }
}
