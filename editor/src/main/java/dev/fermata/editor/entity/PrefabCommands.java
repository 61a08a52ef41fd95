package dev.fermata.editor.entity;

import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.editor.model.HandEdits;
import dev.fermata.editor.model.Reporter;
import dev.fermata.editor.model.Selection;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;

/** Turns entities into prefabs or authored entities, and applies, reverts and unlinks instances. */
record PrefabCommands(
        PlayMode playMode,
        HandEdits edits,
        Selection selection,
        AssetIndex assets,
        Dialogs dialogs,
        Reporter reporter) {
    private interface InstanceEdit {
        void apply(PrefabEdits prefabs, Gesture gesture, EntityNode member);
    }

    void bind(Actions actions) {
        actions.bind(EntityActions.MAKE_PREFAB, this::make)
                .enabledWhen(() -> !selection.entities().isEmpty());
        onInstance(actions, SharedActions.APPLY_PREFAB, PrefabEdits::apply);
        onInstance(actions, SharedActions.REVERT_PREFAB, PrefabEdits::revert);
        onInstance(actions, EntityActions.UNLINK_PREFAB, PrefabEdits::unlink);
        actions.bind(
                        EntityActions.KEEP_SPAWNED,
                        () -> edits.world()
                                .editable()
                                .topmost(selection.entities())
                                .forEach(entity -> {
                                    playMode.current()
                                            .orElseThrow()
                                            .editFinder()
                                            .markToKeep(entity.id());
                                    reporter.report(
                                            Message.info("Stop will offer to add " + entity.label() + " to the scene"));
                                }))
                .enabledWhen(() -> !selection.entities().isEmpty()
                        && playMode.current()
                                .filter(play -> selection.entities().stream().allMatch(play::isSpawned))
                                .isPresent());
    }

    private void onInstance(Actions actions, ActionId id, InstanceEdit edit) {
        actions.bind(id, () -> {
                    dialogs.commitTyping();
                    edits.perform(
                            id.label(),
                            gesture -> edit.apply(
                                    edits.world().prefabEdits(),
                                    gesture,
                                    selection.entities().get(0)));
                    assets.rescan();
                })
                .enabledWhen(() -> selection.entities().size() == 1
                        && selection.entities().get(0).has(Components.PREFAB));
    }

    private void make() {
        List<EntityNode> tops = edits.world().editable().topmost(selection.entities());
        Set<String> ids = selection.ids();
        String suggestion = tops.size() == 1 ? tops.get(0).label() : "Group";
        dialogs.askName(
                "Make a prefab",
                suggestion,
                Widgets.hint("It is saved in " + AssetImporter.PREFAB_FOLDER
                        + "/, and the selection becomes its first instance."),
                name -> {
                    String file = AssetImporter.PREFAB_FOLDER + "/" + name + Project.PREFAB_ENDING;
                    List<EntityNode> entities = edits.world().editable().find(ids);
                    if (Files.exists(playMode.document().project().folder().resolve(file)) || entities.isEmpty()) {
                        throw new BadInput(
                                entities.isEmpty()
                                        ? "The game has destroyed the selection meanwhile."
                                        : "There is a prefab with this name already.");
                    }
                    edits.world()
                            .editable()
                            .edits()
                            .perform(
                                    "Make prefab",
                                    gesture -> selection.set(
                                            edits.world().prefabEdits().make(gesture, entities, file, name)));
                    assets.rescan();
                });
    }
}
