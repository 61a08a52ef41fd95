package dev.fermata.editor.panel.steps;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.dock.DockPlace;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;

/** Adds stepping inside a frame, and has each frame timed. */
public final class StepsFeature implements Feature {
    @Override
    public void install(FeatureContext context) {
        Actions actions = context.actions();
        Dialogs dialogs = context.dialogs();
        context.playMode().frameTimes().switchOn();
        StepsModel model =
                new StepsModel(context.playMode(), context.selection(), context.reporter(), context.updates());
        actions.bind(StepActions.BY_SCRIPT, step(dialogs, model, true, false));
        actions.bind(StepActions.BY_SYSTEM, step(dialogs, model, true, true));
        actions.bind(StepActions.BACK_BY_SCRIPT, step(dialogs, model, false, false))
                .enabledWhen(model::canStepBack);
        actions.bind(StepActions.BACK_BY_SYSTEM, step(dialogs, model, false, true))
                .enabledWhen(model::canStepBack);
        actions.bind(StepActions.FINISH_FRAME, model::finishFrame).enabledWhen(model::isInside);
        List<Button> buttons = Stream.of(
                        StepActions.BACK_BY_SYSTEM,
                        StepActions.BACK_BY_SCRIPT,
                        StepActions.BY_SCRIPT,
                        StepActions.BY_SYSTEM,
                        StepActions.FINISH_FRAME)
                .map(actions::button)
                .toList();
        context.panels()
                .add(DockPlace.BOTTOM, "Frame steps", new StepsPanel(model, buttons, context.updates()))
                .onDemand()
                .withSize(context.settings().number("frameStepsHeight", 220))
                .withControls(actions.button(SharedActions.FRAME_TIMES));
    }

    /** A value that is being typed belongs to the frame that shows. */
    private static Runnable step(Dialogs dialogs, StepsModel model, boolean forward, boolean bySystem) {
        return () -> {
            dialogs.commitTyping();
            model.step(forward, bySystem);
        };
    }
}
