package dev.fermata.editor.entity;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;

/** The actions of the Edit menu. */
public final class EditActions {
    public static final ActionId UNDO = ActionId.named("undo", "Undo")
            .keys("Shortcut+Z")
            .scope(ActionId.Scope.UNDO)
            .repeating()
            .in(MenuGroup.UNDO, 10)
            .build();

    public static final ActionId REDO = ActionId.named("redo", "Redo")
            .keys("Shortcut+Shift+Z", "Shortcut+Y")
            .scope(ActionId.Scope.REDO)
            .repeating()
            .in(MenuGroup.UNDO, 20)
            .build();

    public static final ActionId CUT = ActionId.named("cut", "Cut")
            .keys("Shortcut+X")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.CLIPBOARD, 10)
            .in(MenuGroup.SELECTION_CLIPBOARD, 10)
            .build();

    public static final ActionId COPY = ActionId.named("copy", "Copy")
            .keys("Shortcut+C")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.CLIPBOARD, 20)
            .in(MenuGroup.SELECTION_CLIPBOARD, 20)
            .build();

    public static final ActionId PASTE = ActionId.named("paste", "Paste")
            .keys("Shortcut+V")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.CLIPBOARD, 30)
            .in(MenuGroup.SELECTION_CLIPBOARD, 30)
            .in(MenuGroup.EMPTY_OTHER, 10)
            .build();

    public static final ActionId DUPLICATE = ActionId.named("duplicate", "Duplicate")
            .keys("Shortcut+D")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.CLIPBOARD, 40)
            .in(MenuGroup.SELECTION_CLIPBOARD, 40)
            .build();

    public static final ActionId DELETE = ActionId.named("delete", "Delete")
            .keys("Delete", "Backspace")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.CLIPBOARD, 50)
            .in(MenuGroup.SELECTION_CLIPBOARD, 50)
            .build();

    public static final ActionId SELECT_ALL = ActionId.named("select-all", "Select all")
            .keys("Shortcut+A")
            .scope(ActionId.Scope.SELECTION)
            .in(MenuGroup.SELECT, 10)
            .build();

    private EditActions() {}
}
