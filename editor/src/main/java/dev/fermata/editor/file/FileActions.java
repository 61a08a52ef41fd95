package dev.fermata.editor.file;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;

/** The actions that open, save, import and export. */
public final class FileActions {
    public static final ActionId NEW_PROJECT = ActionId.named("new-project", "New project…")
            .keys("Shortcut+Shift+N")
            .in(MenuGroup.OPEN, 10)
            .build();

    public static final ActionId NEW_SCENE = ActionId.named("new-scene", "New scene…")
            .keys("Shortcut+N")
            .in(MenuGroup.OPEN, 20)
            .build();

    public static final ActionId OPEN = ActionId.named("open", "Open file…")
            .keys("Shortcut+O")
            .in(MenuGroup.OPEN, 30)
            .build();

    public static final ActionId OPEN_FOLDER = ActionId.named("open-folder", "Open project…")
            .keys("Shortcut+Shift+O")
            .in(MenuGroup.OPEN, 40)
            .build();

    public static final ActionId SAVE = ActionId.named("save", "Save")
            .keys("Shortcut+S")
            .in(MenuGroup.SAVE, 10)
            .build();

    public static final ActionId SAVE_AS = ActionId.named("save-as", "Save as…")
            .keys("Shortcut+Shift+S")
            .in(MenuGroup.SAVE, 20)
            .build();

    public static final ActionId SAVE_ALL = ActionId.named("save-all", "Save all")
            .keys("Shortcut+Shift+L")
            .in(MenuGroup.SAVE, 30)
            .build();

    public static final ActionId IMPORT_MAP = ActionId.named("import-map", "Import a Tiled or LDtk map…")
            .in(MenuGroup.PROJECT, 20)
            .build();

    public static final ActionId EXPORT_MAP = ActionId.named("export-map", "Export to Tiled…")
            .in(MenuGroup.PROJECT, 30)
            .build();

    public static final ActionId EXPORT_GAME = ActionId.named("export-game", "Export game…")
            .in(MenuGroup.PROJECT, 40)
            .build();

    public static final ActionId PROJECT_SETTINGS = ActionId.named("project-settings", "Project settings…")
            .keys("Shortcut+Comma")
            .in(MenuGroup.PROJECT, 50)
            .build();

    public static final ActionId QUIT = ActionId.named("quit", "Quit")
            .keys("Shortcut+Q")
            .in(MenuGroup.QUIT, 10)
            .build();

    public static final ActionId SAVE_RECORDING = ActionId.named("save-recording", "Save recording…")
            .in(MenuGroup.HISTORY, 40)
            .build();

    public static final ActionId EXPORT_GIF = ActionId.named("export-gif", "Export GIF…")
            .in(MenuGroup.HISTORY, 45)
            .build();

    public static final ActionId WRITE_TEST_SAVE = ActionId.named("write-test-save", "Keep the saved game for tests…")
            .in(MenuGroup.TEST_SAVES, 20)
            .build();

    public static final ActionId SET_UP_IDE = ActionId.named("set-up-ide", "Set up for an IDE")
            .in(MenuGroup.IDE, 10)
            .build();

    private FileActions() {}
}
