package dev.fermata.editor.app;

import dev.fermata.editor.entity.EntityActions;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.AssetImporter;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.ui.ActionId;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.edit.Gesture;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;

/** The Entity menu's work on prefabs and on spawned entities. */
record PrefabCommands(Session session) {
    private interface InstanceEdit {
        void apply(PrefabEdits prefabs, Gesture gesture, EntityNode member);
    }

    void bind() {
        session.actions()
                .bind(EntityActions.MAKE_PREFAB, this::make)
                .enabledWhen(() -> !session.selected().isEmpty());
        onInstance(SharedActions.APPLY_PREFAB, PrefabEdits::apply);
        onInstance(SharedActions.REVERT_PREFAB, PrefabEdits::revert);
        onInstance(EntityActions.UNLINK_PREFAB, PrefabEdits::unlink);
        session.actions()
                .bind(
                        EntityActions.KEEP_SPAWNED,
                        () -> session.stage().topmost(session.selected()).forEach(entity -> {
                            session.play().orElseThrow().editFinder().markToKeep(entity.id());
                            session.bench()
                                    .messages()
                                    .emit(Message.info("Stop will offer to add " + entity.label() + " to the scene"));
                        }))
                .enabledWhen(() -> !session.selected().isEmpty()
                        && session.play()
                                .filter(play -> session.selected().stream().allMatch(play::isSpawned))
                                .isPresent());
    }

    private void onInstance(ActionId act, InstanceEdit edit) {
        session.actions()
                .bind(act, () -> {
                    session.dialogs().commitTyping();
                    session.edit(
                            act.label(),
                            gesture -> edit.apply(
                                    session.bench().prefabEdits(),
                                    gesture,
                                    session.selected().get(0)));
                    session.assets().rescan();
                })
                .enabledWhen(() -> session.selected().size() == 1
                        && session.selected().get(0).has(Components.PREFAB));
    }

    private void make() {
        List<EntityNode> tops = session.stage().topmost(session.selected());
        Set<String> ids = session.selection().ids();
        String suggestion = tops.size() == 1 ? tops.get(0).label() : "Group";
        session.dialogs()
                .askName(
                        "Make a prefab",
                        suggestion,
                        Widgets.hint("It is saved in " + AssetImporter.PREFAB_FOLDER
                                + "/, and the selection becomes its first instance."),
                        name -> {
                            String file = AssetImporter.PREFAB_FOLDER + "/" + name + Project.PREFAB_ENDING;
                            List<EntityNode> entities = session.stage().find(ids);
                            if (Files.exists(session.bench().project().resolve(file)) || entities.isEmpty()) {
                                throw new BadInput(
                                        entities.isEmpty()
                                                ? "The game has destroyed the selection meanwhile."
                                                : "There is a prefab with this name already.");
                            }
                            session.stage()
                                    .edits()
                                    .perform(
                                            "Make prefab",
                                            gesture -> session.selection()
                                                    .set(session.bench()
                                                            .prefabEdits()
                                                            .make(gesture, entities, file, name)));
                            session.assets().rescan();
                        });
    }
}
