package dev.fermata.editor.panel.tiles;

import dev.fermata.api.Rect;
import dev.fermata.api.Vec2;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.palette.TilePalette;
import dev.fermata.editor.palette.TilesetLayout;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.stage.Popup;
import javafx.stage.Window;

/** The palette over the window, large enough to show a whole sheet. It closes when tiles have been chosen. */
final class LargePalette {
    /** The size that its tiles have if the window has room, in pixels. */
    private static final double TILE = 48;

    private static final double SHARE_OF_WINDOW = 0.8;
    private static final double FRAME = 16;

    private final TilesModel model;
    private final TilePalette palette;
    private final Popup popup = new Popup();
    private boolean adding;

    LargePalette(TilesModel model, TilePalette palette, Updates updates) {
        this.model = model;
        this.palette = palette;
        palette.setId("large-tile-palette");
        StackPane frame = Widgets.styled(new StackPane(palette), "root", "large-palette");
        frame.getStylesheets().add(Theme.styleSheet());
        popup.getContent().add(frame);
        popup.setAutoHide(true);
        frame.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> adding = event.isShortcutDown());
        frame.addEventHandler(MouseEvent.MOUSE_RELEASED, event -> {
            if (event.getButton() == MouseButton.PRIMARY && !adding) {
                popup.hide();
            }
        });
        updates.own(popup::hide);
    }

    boolean isShowing() {
        return popup.isShowing();
    }

    void toggle(Window window) {
        if (popup.isShowing()) {
            popup.hide();
            return;
        }
        TilesetLayout sheet = model.layout().orElseThrow();
        Rect all = sheet.box(sheet.all());
        Vec2 room = new Vec2(window.getWidth(), window.getHeight()).times(SHARE_OF_WINDOW);
        double zoom = Math.max(
                TILE / 2 / sheet.tileset().tileWidth(),
                Math.min(
                        TILE / sheet.tileset().tileWidth(),
                        ViewTransform.of(all, room).zoom()));
        Vec2 size = new Vec2(Math.min(all.right() * zoom, room.x()), Math.min(all.bottom() * zoom, room.y()));
        palette.setPrefSize(size.x() + FRAME / 2, size.y() + FRAME / 2);
        palette.resetView();
        popup.show(
                window,
                window.getX() + (window.getWidth() - size.x() - FRAME) / 2,
                window.getY() + (window.getHeight() - size.y() - FRAME) / 2);
    }
}
