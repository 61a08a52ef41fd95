package dev.fermata.editor.app;

import dev.fermata.editor.session.Session;
import dev.fermata.editor.ui.Act;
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
                        Actions.range(Act.NEW_PROJECT, Act.OPEN_FOLDER),
                        List.of(Act.SAVE, Act.SAVE_AS),
                        Actions.range(Act.IMPORT, Act.TRUST),
                        List.of(Act.QUIT)));
        Menu recent = new Menu("Open recent");
        file.setOnShowing(event -> {
            recent.getItems().setAll(files.recent());
            recent.setDisable(recent.getItems().isEmpty());
        });
        file.getItems().add(Actions.range(Act.NEW_PROJECT, Act.OPEN_FOLDER).size(), recent);
        Menu entity = menu(
                "E_ntity",
                List.of(
                        Actions.range(Act.CREATE_EMPTY, Act.CREATE_SPRITE),
                        List.of(Act.TOGGLE_VISIBLE, Act.TOGGLE_LOCKED),
                        Actions.range(Act.MAKE_PREFAB, Act.KEEP_SPAWNED)));
        entity.getItems()
                .addAll(
                        new SeparatorMenuItem(),
                        menu(
                                "Arrange",
                                List.of(
                                        Actions.range(Act.ALIGN_LEFT, Act.ALIGN_BOTTOM),
                                        List.of(Act.DISTRIBUTE_HORIZONTALLY, Act.DISTRIBUTE_VERTICALLY),
                                        Actions.range(Act.MOVE_UP, Act.MOVE_OUT))));
        MenuBar menus = new MenuBar(
                file,
                menu(
                        "_Edit",
                        List.of(
                                List.of(Act.UNDO, Act.REDO),
                                Actions.range(Act.CUT, Act.RENAME),
                                List.of(Act.SELECT_ALL, Act.SELECT_NONE),
                                Actions.range(Act.SELECT_TOOL, Act.SNAP))),
                entity,
                menu(
                        "_Tiles",
                        List.of(
                                Actions.range(Act.BRUSH, Act.SELECT_CELLS),
                                Actions.range(Act.RANDOM_TILES, Act.TURN),
                                Actions.range(Act.NEW_TILESET, Act.MAKE_TERRAIN))),
                menu(
                        "S_cripts",
                        List.of(
                                List.of(Act.NEW_SCRIPT, Act.FIND_IN_SCRIPT),
                                List.of(Act.TOGGLE_PAUSEPOINT, Act.CLEAR_PAUSEPOINTS),
                                List.of(Act.SET_UP_IDE))),
                menu(
                        "_View",
                        List.of(
                                Actions.range(Act.FRAME, Act.ZOOM_ACTUAL),
                                Actions.range(Act.SHOW_GRID, Act.SHOW_VELOCITIES),
                                Actions.range(Act.SHOW_HIERARCHY, Act.SHOW_CONSOLE),
                                List.of(Act.NEXT_PANEL, Act.PREVIOUS_PANEL),
                                List.of(Act.SCROLL_PANS, Act.LIGHT_THEME))),
                menu(
                        "_Play",
                        List.of(
                                List.of(Act.PLAY_OR_STOP, Act.PLAY_PAUSED, Act.PLAY_FROM_HERE, Act.PAUSE),
                                List.of(Act.STEP, Act.STEP_BACK),
                                List.of(Act.RETAKE, Act.RETAKE_AT_ONCE, Act.PIN_GHOST),
                                Actions.range(Act.FIND_FRAME, Act.SAVE_RECORDING),
                                List.of(Act.SLOWER, Act.FASTER),
                                List.of(Act.MOUSE_TO_GAME, Act.MUTE))),
                new Menu("_Samples", null, files.samples().toArray(MenuItem[]::new)),
                menu("_Help", List.of(List.of(Act.PALETTE, Act.SHORTCUTS))));
        Button palette = actions.button(Act.PALETTE);
        palette.setText(Act.PALETTE.label() + "   " + Act.PALETTE.shortcut());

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

    private Menu menu(String name, List<List<Act>> groups) {
        return new Menu(name, null, session.actions().items(groups).toArray(MenuItem[]::new));
    }
}
