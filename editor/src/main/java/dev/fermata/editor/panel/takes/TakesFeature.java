package dev.fermata.editor.panel.takes;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.popup.GoalsField;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.take.Takes;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;

/** Adds the list of takes, with their ghosts, goals and comparison. */
public final class TakesFeature implements Feature {
    private static final ActionId PLAY_AGAIN = ActionId.named("play-last-take", "Play last take again")
            .keys("Shortcut+F6")
            .macKeys("Shortcut+Shift+Y")
            .in(MenuGroup.TAKES, 10)
            .build();

    private static final ActionId SHOW_GHOSTS = ActionId.named("show-take-ghosts", "Show other takes as ghosts")
            .icon(MaterialDesignG.GHOST_OUTLINE)
            .in(MenuGroup.TAKES, 20)
            .build();

    private static final ActionId COMPARE = ActionId.named("compare-take", "Compare with the current take")
            .keys("C")
            .keysOnlyIn("takes")
            .in(MenuGroup.TAKES, 30)
            .build();

    private static final ActionId NAME = ActionId.named("name-take", "Name and save take…")
            .keys("F2")
            .macKeys("N", "F2")
            .keysOnlyIn("takes")
            .in(MenuGroup.TAKES, 40)
            .build();

    private static final ActionId GOALS = ActionId.named("take-goals", "Goals…")
            .icon(MaterialDesignF.FLAG_CHECKERED)
            .in(MenuGroup.TAKES, 50)
            .build();

    @Override
    public void install(FeatureContext context) {
        PlayMode playMode = context.playMode();
        Dialogs dialogs = context.dialogs();
        Actions actions = context.actions();
        BooleanProperty ghostsShown = context.settings().flag("showTakeGhosts", false);
        TakesModel model = new TakesModel(playMode, ghostsShown, context.updates());
        Consumer<Takes.Entry> askName = take -> dialogs.askName(
                "Name take " + take.number(),
                take.name().isEmpty() ? "take-" + take.number() : take.name(),
                Widgets.hint("It is saved in recordings/."),
                "Save",
                name -> model.name(take, name));
        TakesPanel view = new TakesPanel(model, askName, context.reporter(), context.updates());

        actions.bind(PLAY_AGAIN, () -> {
                    dialogs.commitTyping();
                    model.playLastAgain();
                })
                .enabledWhen(() -> model.last().isPresent());
        actions.bindSwitch(SHOW_GHOSTS, ghostsShown);
        actions.bind(COMPARE, () -> view.chosen().ifPresent(model::toggleComparison))
                .enabledWhen(() -> view.chosen().filter(model::canCompare).isPresent());
        actions.bind(NAME, () -> view.chosen().ifPresent(askName))
                .enabledWhen(() -> view.chosen().isPresent());
        actions.bind(GOALS, () -> playMode.current().ifPresent(play -> askGoals(play, dialogs)))
                .enabledWhen(() -> playMode.current().isPresent());
        context.panels()
                .add(DockPlace.BOTTOM, "Takes", view)
                .withControls(actions.button(SHOW_GHOSTS), actions.button(GOALS));
    }

    private static void askGoals(Play play, Dialogs dialogs) {
        GoalsField goals = new GoalsField(play);
        dialogs.form(
                "Goals",
                new VBox(8, new Label("Conditions, one a line, that each take should meet"), goals),
                "Set",
                goals::apply);
    }
}
