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
import dev.fermata.runtime.prefab.Prefab;
import dev.fermata.runtime.prefab.PrefabEdits;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.world.EntityNode;
import dev.fermata.runtime.world.PrefabLink;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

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
        actions.bind(EntityActions.MAKE_VARIANT, this::makeVariant).enabledWhen(selection::isOnInstance);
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
                .enabledWhen(selection::isOnInstance);
    }

    private void make() {
        List<EntityNode> tops = edits.world().editable().topmost(selection.entities());
        Set<String> ids = selection.ids();
        askFile(
                "Make a prefab",
                tops.size() == 1 ? tops.get(0).label() : "Group",
                "the selection becomes its first instance.",
                (file, name) -> perform(
                        "Make prefab",
                        gesture ->
                                selection.set(edits.world().prefabEdits().make(gesture, existing(ids), file, name))));
    }

    private void makeVariant() {
        PrefabLink link = selection.nearestInstance();
        String base = Prefab.nameOf(link.file());
        askFile(
                "Make a variant of " + base,
                base + " variant",
                "keeps this instance's overrides. In all else it follows " + base + ".",
                (file, name) -> perform("Make variant", gesture -> {
                    EntityNode top = existing(Set.of(link.instance())).get(0);
                    edits.world().prefabEdits().makeVariant(gesture, top, file, name);
                    selection.set(top.id());
                }));
    }

    /** Makes a variant that is like its base, and passes on its file. */
    void createVariant(String base, Consumer<Path> open) {
        String name = Prefab.nameOf(base);
        askFile(
                "Make a variant of " + name,
                name + " variant",
                "follows " + name + " in all that you don't change.",
                (file, chosen) -> {
                    edits.world().prefabEdits().createVariant(base, file, chosen);
                    open.accept(playMode.document().project().folder().resolve(file));
                });
    }

    /** The action gets the path of a file that doesn't exist yet, and the name. */
    private void askFile(String title, String suggestion, String outcome, BiConsumer<String, String> action) {
        dialogs.askName(
                title,
                suggestion,
                Widgets.hint("It is saved in " + AssetImporter.PREFAB_FOLDER + "/, and " + outcome),
                name -> {
                    String file = AssetImporter.PREFAB_FOLDER + "/" + name + Project.PREFAB_ENDING;
                    if (Files.exists(playMode.document().project().folder().resolve(file))) {
                        throw new BadInput("There is a prefab with this name already.");
                    }
                    action.accept(file, name);
                    assets.rescan();
                });
    }

    /** A refusal passes on to the form, which shows it. */
    private void perform(String label, Consumer<Gesture> work) {
        edits.world().editable().edits().perform(label, work);
    }

    private List<EntityNode> existing(Set<String> ids) {
        List<EntityNode> entities = edits.world().editable().find(ids);
        if (entities.isEmpty()) {
            throw new BadInput("The game has destroyed the selection meanwhile.");
        }
        return entities;
    }
}
