package dev.fermata.editor.app;

import dev.fermata.api.Color;
import dev.fermata.api.Rect;
import dev.fermata.api.Shape;
import dev.fermata.api.Text;
import dev.fermata.api.Vec2;
import dev.fermata.editor.entity.EditActions;
import dev.fermata.editor.entity.EntityActions;
import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.EntityPlacer;
import dev.fermata.editor.model.SharedActions;
import dev.fermata.editor.tool.Tools;
import dev.fermata.editor.ui.ActionId;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.MenuGroup;
import dev.fermata.editor.ui.MenuId;
import dev.fermata.editor.viewport.Viewport;
import dev.fermata.runtime.edit.Arrangement;
import dev.fermata.runtime.edit.Edit;
import dev.fermata.runtime.edit.EditLog;
import dev.fermata.runtime.edit.EntityEdits;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.value.Value;
import dev.fermata.runtime.world.Address;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityData;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The Edit and Entity menus' work. It all goes to the world that is showing, so it is the same in every state. */
record EditCommands(Session session, Viewport viewport, Tools tools) {
    private static final Color NEW_SHAPE = Color.of("#8b98a9");

    void bind() {
        Actions actions = session.actions();
        actions.bind(EditActions.UNDO, this::undo)
                .enabledWhen(() -> edits().latest().isPresent())
                .labelledBy(() -> "Undo"
                        + edits().latest().map(edit -> " " + edit.label()).orElse(""));
        actions.bind(EditActions.REDO, () -> edits().redo())
                .enabledWhen(() -> edits().nextRedo().isPresent())
                .labelledBy(() -> "Redo"
                        + edits().nextRedo().map(edit -> " " + edit.label()).orElse(""));

        withSelection(EditActions.DUPLICATE, 1, this::duplicate);
        actions.bind(EditActions.SELECT_ALL, this::selectAll);
        withSelection(SharedActions.SELECT_NONE, 1, this::selectNone);
        withSelection(
                EntityActions.TOGGLE_VISIBLE,
                1,
                () -> toggle(EntityActions.TOGGLE_VISIBLE, "visible", EntityInfo::visible));
        withSelection(
                EntityActions.TOGGLE_LOCKED,
                1,
                () -> toggle(EntityActions.TOGGLE_LOCKED, "locked", EntityInfo::locked));
        bindCreation();
        session.menus()
                .addItems(MenuGroup.ARRANGE, 10, () -> List.of(session.menus().menu(MenuId.ARRANGE)));
        for (Arrangement arrangement : Arrangement.values()) {
            ActionId act = switch (arrangement) {
                case LEFT -> EntityActions.ALIGN_LEFT;
                case CENTER -> EntityActions.ALIGN_CENTER;
                case RIGHT -> EntityActions.ALIGN_RIGHT;
                case TOP -> EntityActions.ALIGN_TOP;
                case MIDDLE -> EntityActions.ALIGN_MIDDLE;
                case BOTTOM -> EntityActions.ALIGN_BOTTOM;
                case SPREAD_HORIZONTALLY -> EntityActions.DISTRIBUTE_HORIZONTALLY;
                case SPREAD_VERTICALLY -> EntityActions.DISTRIBUTE_VERTICALLY;
            };
            withSelection(
                    act,
                    arrangement.spreads() ? 3 : 2,
                    () -> session.edit(
                            act.label(),
                            gesture -> arrangement.apply(session.stage(), gesture, session.selected(), this::bounds)));
        }
    }

    private void bindCreation() {
        Actions actions = session.actions();
        EntityPlacer placing = session.context().placer();
        Map.of(
                        EntityActions.CREATE_EMPTY,
                        EntityData.named("new", "Entity"),
                        EntityActions.CREATE_RECTANGLE,
                        EntityData.named("new", "Rectangle")
                                .with(Components.SHAPE, Shape.rectangle(64, 64).withFill(NEW_SHAPE)),
                        EntityActions.CREATE_CIRCLE,
                        EntityData.named("new", "Circle")
                                .with(Components.SHAPE, Shape.circle(32).withFill(NEW_SHAPE)),
                        EntityActions.CREATE_CAMERA,
                        EntityData.named("new", "Camera").with(Components.CAMERA, Components.CAMERA.initial()),
                        EntityActions.CREATE_TEXT,
                        EntityData.named("new", "Text")
                                .with(Components.TEXT, Text.of("Text").withSize(24)))
                .forEach((act, entity) ->
                        actions.bind(act, () -> placing.create(entity, viewport.insertionPoint(), root())));
        actions.bind(EntityActions.CREATE_TILES, () -> placing.createLayer(Components.TILES.initial()));
        actions.bind(EntityActions.CREATE_SPRITE, () -> {
            Vec2 at = viewport.insertionPoint();
            session.context().importer().chooseImages(false).forEach(image -> placing.place(image, at));
        });
        withSelection(EntityActions.CREATE_CHILD, 1, () -> {
            EntityNode parent = session.selected().get(0);
            placing.create(
                    EntityData.named("new", "Entity"),
                    session.stage().transforms().toWorld(parent).origin(),
                    parent);
        });
    }

    private void duplicate() {
        if (tools.isPainting()) {
            tools.duplicateSelectedTiles();
        } else {
            session.edit(
                    "Duplicate",
                    gesture -> session.context()
                            .placer()
                            .reveal(gesture, entities().duplicate(gesture, session.selected())));
        }
    }

    private void selectAll() {
        if (tools.isPainting()) {
            tools.selectAllCells();
        } else {
            session.selection()
                    .set(root().subtree(node -> !node.info().locked()).stream()
                            .skip(1)
                            .map(EntityNode::id)
                            .toList());
        }
    }

    private void selectNone() {
        if (tools.hasSelectedCells()) {
            tools.selectNoCells();
        } else {
            session.selection().clear();
        }
    }

    private void withSelection(ActionId act, int least, Runnable handler) {
        session.actions()
                .bind(act, handler)
                .enabledWhen(() -> session.selected().size() >= least);
    }

    /** In a play the edit may be from long ago and out of sight, so the console says which it was. */
    private void undo() {
        Edit edit = edits().latest().orElseThrow();
        edits().undo();
        if (session.play().isPresent()) {
            session.bench().messages().emit(Message.of(Message.Level.PAUSE, "undone: " + edit.label()));
        }
    }

    private void toggle(ActionId act, String field, Predicate<EntityInfo> flag) {
        Value next = Value.of(!flag.test(session.selected().get(0).info()));
        session.edit(
                act.label(),
                gesture -> session.selected()
                        .forEach(entity ->
                                gesture.write(new Address.OfField(entity.id(), Components.INFO, field), next)));
    }

    private Rect bounds(EntityNode entity) {
        return session.scenery()
                .bounds(entity.subtree(), session.stage().transforms())
                .orElseThrow();
    }

    private EditLog edits() {
        return session.stage().edits();
    }

    private EntityEdits entities() {
        return session.bench().entityEdits();
    }

    private EntityNode root() {
        return session.stage().world().root();
    }
}
