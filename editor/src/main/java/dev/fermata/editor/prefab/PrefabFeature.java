package dev.fermata.editor.prefab;

import dev.fermata.editor.feature.Feature;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.file.DocumentSaver;
import dev.fermata.editor.model.InPlaceEdits;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.dock.DockPlace;
import dev.fermata.runtime.document.Document;
import dev.fermata.runtime.file.Folders;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** Adds the commands that open an instance's prefab, and the bar that shows while one is edited in place. */
public final class PrefabFeature implements Feature {
    private static final ActionId GO_BACK = ActionId.named("leave-prefab", "Save the prefab and go back")
            .keys("Shift+Q")
            .in(MenuGroup.PREFAB, 15)
            .build();

    @Override
    public void install(FeatureContext context) {
        Document document = context.document();
        InPlaceEdits inPlace = context.inPlace();
        Actions actions = context.actions();
        Updates updates = context.updates();
        PrefabEditing editing = new PrefabEditing(
                context.playMode(),
                context.selection(),
                context.view(),
                context.drawings(),
                inPlace,
                context.documents(),
                context.navigation(),
                new DocumentSaver(document, context.dialogs(), context.reporter()));
        actions.bind(SharedActions.EDIT_PREFAB, editing::editInTab).enabledWhen(context.selection()::isOnInstance);
        actions.bind(SharedActions.EDIT_IN_PLACE, editing::editInPlace).enabledWhen(context.selection()::isOnInstance);
        actions.bind(GO_BACK, editing::saveAndGoBack)
                .enabledWhen(() -> editing.surroundings().isPresent());
        updates.listen(context.world().changed(), () -> inPlace.noteChange(document));
        updates.own(() -> inPlace.end(document));

        Label text = Widgets.growing(new Label());
        text.setWrapText(true);
        Button back = Widgets.textButton(
                "Save and go back", GO_BACK.label(), () -> actions.get(GO_BACK).run());
        back.setId(GO_BACK.id());
        back.setMinWidth(Region.USE_PREF_SIZE);
        HBox bar = Widgets.styled(new HBox(text, Widgets.styled(back, "accent")), "notice", "notice-line");
        bar.setId("in-place-bar");
        context.panels().add(DockPlace.OVER_VIEWPORT, "In place", bar);
        updates.add(() -> {
                    Widgets.show(bar, editing.surroundings().isPresent());
                    editing.surroundings()
                            .ifPresent(from -> text.setText("Editing the prefab " + Folders.stem(document.file())
                                    + " in " + Folders.stem(from.document().file())
                                    + ". Saving changes all its instances."));
                })
                .on(inPlace.changed());
    }
}
