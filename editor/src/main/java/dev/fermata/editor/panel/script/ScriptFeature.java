package dev.fermata.editor.panel.script;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.ExternalEditor;
import dev.fermata.editor.model.OpenScripts;
import dev.fermata.editor.model.ScriptTabs;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.popup.PausepointForm;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.editor.ui.dock.Panel;
import dev.fermata.runtime.script.probe.SourceLine;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.CheckBox;

/** Adds the script editor. */
public final class ScriptFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        Actions actions = context.actions();
        Updates updates = context.updates();
        Selection selection = context.selection();
        OpenScripts openScripts = context.openScripts();
        ScriptEditorModel model = new ScriptEditorModel(context.playMode(), openScripts, context.reporter(), updates);
        HitsModel hits = new HitsModel(context.playMode(), model, selection, context.reporter(), updates);
        ProjectScripts files = new ProjectScripts(context.project(), context.assets(), openScripts, context.placer());
        PausepointForm form =
                new PausepointForm(context.dialogs(), context.playMode().pausepoints(), context.world(), selection);

        shareOpenScripts(context, model);

        Dialogs dialogs = context.dialogs();
        actions.bind(SharedActions.NEW_SCRIPT, () -> askForNewScript(dialogs, files, selection));
        BooleanProperty counts = context.settings().flag("showLineCounts", true);
        BooleanProperty panelShows = new SimpleBooleanProperty();
        PastHitsModel past = new PastHitsModel(context.playMode(), model, counts.and(panelShows), updates);
        WhyModel why = new WhyModel(context.playMode(), context.reporter(), updates);
        SideModel sideModel = new SideModel(context.playMode(), hits, past, why, updates);
        actions.bindSwitch(ScriptActions.LINE_COUNTS, counts);
        actions.bind(ScriptActions.WHY_BACK, () -> why.moveTo(why.position() - 1))
                .enabledWhen(() -> why.canMoveBy(-1));
        actions.bind(ScriptActions.WHY_FORWARD, () -> why.moveTo(why.position() + 1))
                .enabledWhen(() -> why.canMoveBy(1));
        SidePane side = new SidePane(sideModel, why, actions, updates);
        ScriptPanel view = new ScriptPanel(model, past, side, files, form::show, actions, updates);
        // Code needs more room than a log, so it has a height of its own.
        Panel panel = context.panels()
                .add(DockPlace.BOTTOM, "Scripts", view)
                .withControls(actions.button(ScriptActions.OPEN_IN_IDE), actions.button(SharedActions.NEW_SCRIPT))
                .withSize(context.settings().number("scriptsHeight", 330));
        updates.listen(model.shown(), line -> panel.reveal());
        panelShows.bind(view.visibleProperty());
        Runnable showSide = () -> {
            panel.reveal();
            side.focusRows();
        };
        updates.listen(context.navigation().showWhy, why::expect);
        updates.listen(why.arrived(), answer -> showSide.run());
        actions.bind(ScriptActions.GO_TO_HITS, showSide).enabledWhen(side::isVisible);
        actions.bind(ScriptActions.FIND_IN_SCRIPT, () -> {
                    panel.reveal();
                    view.openFindBar();
                })
                .enabledWhen(() -> model.active().isPresent());
        ExternalEditor ide = new ExternalEditor(context.settings(), context.desktop());
        actions.bind(
                        ScriptActions.OPEN_IN_IDE,
                        () -> model.active().ifPresent(buffer -> {
                            // The line is counted in the typed text, so the file must have that.
                            buffer.commit();
                            ide.open(context.project().folder(), new SourceLine(buffer.file(), view.caretLine()));
                        }))
                .enabledWhen(() -> model.active().isPresent());
        actions.bind(ScriptActions.TOGGLE_PAUSEPOINT, view::togglePausepointAtCaret)
                .enabledWhen(() -> view.isVisible() && model.active().isPresent());
    }

    private static void shareOpenScripts(FeatureContext context, ScriptEditorModel model) {
        ScriptTabs shared = context.scriptTabs();
        BooleanSupplier isActive = () -> context.documents().isActive(context.document());
        model.follow(shared);
        context.updates().listen(context.documents().changed(), () -> {
            if (isActive.getAsBoolean()) {
                model.follow(shared);
            }
        });
        context.updates().listen(model.changed(), () -> {
            if (isActive.getAsBoolean()) {
                shared.set(
                        model.buffers().stream().map(ScriptBuffer::file).toList(),
                        model.active().map(ScriptBuffer::file));
            }
        });
    }

    private static void askForNewScript(Dialogs dialogs, ProjectScripts files, Selection selection) {
        CheckBox attach = new CheckBox("Add it to the selection");
        attach.setSelected(!selection.entities().isEmpty());
        attach.setDisable(selection.entities().isEmpty());
        dialogs.askName("New script", "MyScript", attach, name -> {
            Path file = files.create(name, attach.isSelected() ? selection.entities() : List.of());
            // The script can take the focus only after the form has closed.
            Platform.runLater(() -> files.openScripts().open(file, 0));
        });
    }
}
