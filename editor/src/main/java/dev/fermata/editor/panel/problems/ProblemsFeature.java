package dev.fermata.editor.panel.problems;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Notices;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.editor.viewport.ViewActions;
import dev.fermata.runtime.check.Problem;
import dev.fermata.runtime.check.ProblemList;
import javafx.scene.control.TextField;

/** Adds the list of the project's problems, and offers the files that another program has moved. */
public final class ProblemsFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        Updates updates = context.updates();
        Actions actions = context.actions();
        ProblemsModel model = new ProblemsModel(
                context.project(),
                context.problems(),
                context.files(),
                context.desktop(),
                context.messageTargets()::show,
                context.reporter(),
                updates);
        ProblemsPanel view = new ProblemsPanel(model, updates);
        TextField filter = Widgets.search("Filter", "problems-filter");
        filter.textProperty().bindBidirectional(model.filter());
        Panel panel = context.panels().add(DockPlace.BOTTOM, "Problems", view).withControls(filter);
        updates.add(() -> panel.badge().set(model.count() == 0 ? "" : String.valueOf(model.count())))
                .on(model.changed());
        actions.bind(ProblemActions.SHOW, () -> {
            panel.reveal();
            view.focusList();
        });
        actions.bind(ProblemActions.MEND, () -> view.selected().ifPresent(model::mend))
                .enabledWhen(() -> view.selected().flatMap(Problem::mend).isPresent());

        updates.eachPulse(now -> {
            if (context.documents().isActive(context.document())) {
                offerMoved(context.problems(), model, context.notices());
                context.messageTargets()
                        .takeRequestedEntity(context.view())
                        .ifPresent(entity -> show(entity, context.selection(), actions));
            }
        });
    }

    private static void show(String entity, Selection selection, Actions actions) {
        selection.set(entity);
        if (!selection.entities().isEmpty()) {
            actions.get(ViewActions.FRAME).run();
        }
    }

    private static void offerMoved(ProblemList problems, ProblemsModel model, Notices notices) {
        problems.takeOffer().ifPresent(moved -> {
            String first = moved.moves().keySet().iterator().next();
            int others = moved.moves().size() - 1;
            notices.post(
                    first + " has been moved to " + moved.pathOf(first)
                            + (others == 0 ? "." : ", and " + others + " more elsewhere."),
                    () -> problems.movedOutside().equals(moved),
                    new Dialogs.Choice(
                            others == 0 ? "Update its uses" : "Update their uses", () -> model.relink(moved)),
                    new Dialogs.Choice("Not now", () -> {}));
        });
    }
}
