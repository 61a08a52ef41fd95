package dev.fermata.editor.app;

import dev.fermata.editor.session.Session;
import dev.fermata.editor.ui.ActionId;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.workbench.Document;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;

/** The menus, the scene's name, and the way into the palette. */
final class TopBar extends HBox {
    private final Session session;
    private final Label title = Widgets.label("", "document-title");

    TopBar(Session session, FileActions files) {
        this.session = session;
        Actions actions = session.actions();
        Menu file = menu(
                "_File",
                List.of(
                        Actions.range(ActionId.NEW_PROJECT, ActionId.OPEN_FOLDER),
                        List.of(ActionId.SAVE, ActionId.SAVE_AS),
                        Actions.range(ActionId.IMPORT, ActionId.TRUST),
                        List.of(ActionId.QUIT)));
        Menu recent = new Menu("Open recent");
        file.setOnShowing(event -> {
            recent.getItems().setAll(files.recent());
            recent.setDisable(recent.getItems().isEmpty());
        });
        file.getItems()
                .add(Actions.range(ActionId.NEW_PROJECT, ActionId.OPEN_FOLDER).size(), recent);
        Menu entity = menu(
                "E_ntity",
                List.of(
                        Actions.range(ActionId.CREATE_EMPTY, ActionId.CREATE_SPRITE),
                        List.of(ActionId.TOGGLE_VISIBLE, ActionId.TOGGLE_LOCKED),
                        Actions.range(ActionId.MAKE_PREFAB, ActionId.KEEP_SPAWNED)));
        entity.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        menu(
                                "Arrange",
                                List.of(
                                        Actions.range(ActionId.ALIGN_LEFT, ActionId.ALIGN_BOTTOM),
                                        List.of(ActionId.DISTRIBUTE_HORIZONTALLY, ActionId.DISTRIBUTE_VERTICALLY),
                                        Actions.range(ActionId.MOVE_UP, ActionId.MOVE_OUT))));
        MenuBar menus = new MenuBar(
                file,
                menu(
                        "_Edit",
                        List.of(
                                List.of(ActionId.UNDO, ActionId.REDO),
                                Actions.range(ActionId.CUT, ActionId.RENAME),
                                List.of(ActionId.SELECT_ALL, ActionId.SELECT_NONE),
                                Actions.range(ActionId.SELECT_TOOL, ActionId.SNAP))),
                entity,
                menu(
                        "_Tiles",
                        List.of(
                                Actions.range(ActionId.BRUSH, ActionId.SELECT_CELLS),
                                Actions.range(ActionId.RANDOM_TILES, ActionId.TURN),
                                Actions.range(ActionId.NEW_TILESET, ActionId.MAKE_TERRAIN))),
                menu(
                        "S_cripts",
                        List.of(
                                List.of(ActionId.NEW_SCRIPT, ActionId.FIND_IN_SCRIPT),
                                List.of(ActionId.TOGGLE_PAUSEPOINT, ActionId.CLEAR_PAUSEPOINTS),
                                List.of(ActionId.SET_UP_IDE))),
                menu(
                        "_View",
                        List.of(
                                Actions.range(ActionId.FRAME, ActionId.ZOOM_ACTUAL),
                                Actions.range(ActionId.SHOW_GRID, ActionId.SHOW_VELOCITIES),
                                Actions.range(ActionId.SHOW_HIERARCHY, ActionId.SHOW_CONSOLE),
                                List.of(ActionId.NEXT_PANEL, ActionId.PREVIOUS_PANEL),
                                List.of(ActionId.SCROLL_PANS, ActionId.LIGHT_THEME))),
                menu(
                        "_Play",
                        List.of(
                                List.of(
                                        ActionId.PLAY_OR_STOP,
                                        ActionId.PLAY_PAUSED,
                                        ActionId.PLAY_FROM_HERE,
                                        ActionId.PAUSE),
                                List.of(ActionId.STEP, ActionId.STEP_BACK),
                                List.of(ActionId.RETAKE, ActionId.RETAKE_AT_ONCE, ActionId.PIN_GHOST),
                                Actions.range(ActionId.FIND_FRAME, ActionId.SAVE_RECORDING),
                                List.of(ActionId.SLOWER, ActionId.FASTER),
                                List.of(ActionId.MOUSE_TO_GAME, ActionId.MUTE))),
                new Menu("_Samples", null, files.samples().toArray(MenuItem[]::new)),
                menu("_Help", List.of(List.of(ActionId.PALETTE, ActionId.SHORTCUTS))));
        Button palette = actions.button(ActionId.PALETTE);
        palette.setText(ActionId.PALETTE.label() + "   " + ActionId.PALETTE.shortcut());

        title.setId("document-title");
        menus.setMinWidth(USE_PREF_SIZE);
        getChildren().addAll(menus, Widgets.growing(title), palette);
        getStyleClass().add("top-bar");
    }

    /** The project's and the scene's name, with a dot while that is unsaved. */
    static String title(Session session) {
        Document document = session.bench().document();
        return Folders.name(session.bench().project().root()) + " / " + Folders.name(document.file())
                + (document.isUnsaved() ? " ●" : "");
    }

    void refresh() {
        title.setText(title(session));
    }

    private Menu menu(String name, List<List<ActionId>> groups) {
        return new Menu(name, null, session.actions().items(groups).toArray(MenuItem[]::new));
    }
}
