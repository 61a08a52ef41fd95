package dev.fermata.editor.help;

import dev.fermata.editor.help.ManualPage.Section;
import dev.fermata.editor.ui.AppIcon;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Theme;
import dev.fermata.editor.ui.Widgets;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Rectangle2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Shows the manual in a window of its own, so that it can be read beside the editor. */
final class ManualWindow extends Stage {
    private final ManualModel model;
    private final TextField search = Widgets.search("Search the manual", "manual-search");
    private final ListView<Section> contents = Widgets.growing(new ListView<>());
    private final VBox text = Widgets.styled(new VBox(), "manual-text");
    private final ScrollPane scroll = new ScrollPane(text);
    private final Button back;
    private final Button forward;

    /** The page and the marked words that the text was made for. */
    private List<Object> shown = List.of();

    private ManualWindow(ManualModel model) {
        this.model = model;
        back = Widgets.iconButton(MaterialDesignA.ARROW_LEFT, "Back  (Alt+Left)", () -> model.move(false));
        forward = Widgets.iconButton(MaterialDesignA.ARROW_RIGHT, "Forward  (Alt+Right)", () -> model.move(true));
        back.setId("manual-back");
        search.textProperty().subscribe((was, typed) -> listContents());
        search.setOnAction(event -> contents.getItems().stream().findFirst().ifPresent(model::go));
        contents.setId("manual-contents");
        contents.setPlaceholder(Widgets.hint("Nothing matches."));
        contents.setCellFactory(view -> new SectionCell());
        Widgets.onEnter(contents, model::go);
        scroll.setFitToWidth(true);
        scroll.setFocusTraversable(true);
        HBox bar = Widgets.styled(new HBox(back, forward, Widgets.growing(search)), "cells", "rows");
        BorderPane root = Widgets.styled(new BorderPane(scroll), "manual");
        root.setLeft(Widgets.styled(new VBox(bar, contents), "manual-side"));

        Scene scene = new Scene(root);
        scene.getStylesheets().add(Theme.styleSheet());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, this::onKey);
        scene.focusOwnerProperty().subscribe(this::keepInView);
        setScene(scene);
        AppIcon.putOn(this);
        model.changed().connect(this::refresh);
    }

    /** Opens the manual that is in the folder, or brings it to the front if it is open. */
    static void open(Path folder) {
        ManualWindow window = Window.getWindows().stream()
                .filter(ManualWindow.class::isInstance)
                .map(ManualWindow.class::cast)
                .findFirst()
                .orElseGet(() -> new ManualWindow(new ManualModel(folder)));
        if (!window.isShowing()) {
            window.refresh();
            window.fitScreen();
            window.show();
            // Some window managers ignore the size that is set before the window shows.
            window.fitScreen();
        }
        window.setIconified(false);
        window.toFront();
        window.requestFocus();
    }

    private void fitScreen() {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        setWidth(Math.min(1080, 0.9 * screen.getWidth()));
        setHeight(Math.min(800, 0.85 * screen.getHeight()));
        setX(screen.getMinX() + (screen.getWidth() - getWidth()) / 2);
        setY(screen.getMinY() + (screen.getHeight() - getHeight()) / 2);
    }

    private void onKey(KeyEvent event) {
        if (event.isAltDown() && (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT)) {
            model.move(event.getCode() == KeyCode.RIGHT);
        } else if (event.isShortcutDown() && event.getCode() == KeyCode.F) {
            search.requestFocus();
        } else if (event.isShortcutDown() && event.getCode() == KeyCode.W) {
            close();
        } else {
            return;
        }
        event.consume();
    }

    private void refresh() {
        ManualPage page = model.page();
        List<String> words = ManualModel.words(search.getText());
        if (!shown.equals(List.of(page, words))) {
            shown = List.of(page, words);
            MarkdownView view = new MarkdownView(
                    link -> model.target(page.file(), link).map(section -> () -> model.go(section)), words);
            text.getChildren()
                    .setAll(page.sections().stream()
                            .map(section -> view.blocks(section.blocks().stream()))
                            .toList());
        }
        setTitle(page.sections().get(0).title() + " — Fermata manual");
        back.setDisable(!model.canMove(false));
        forward.setDisable(!model.canMove(true));
        listContents();
        scroll.applyCss();
        getScene().getRoot().layout();
        scrollTo(
                text.getChildren().get(page.sections().indexOf(model.current())).getLayoutY() - text.getSpacing());
        scroll.requestFocus();
    }

    private void listContents() {
        contents.getItems().setAll(search.getText().isBlank() ? model.contents() : model.search(search.getText()));
        contents.getSelectionModel().select(contents.getItems().indexOf(model.current()));
    }

    /** Tab reaches links that are out of sight. */
    private void keepInView(@Nullable Node focused) {
        if (focused != null && Focus.isWithin(focused, text)) {
            double y = text.sceneToLocal(focused.localToScene(0, 0)).getY();
            double height = scroll.getViewportBounds().getHeight();
            double top = scroll.getVvalue() * (text.getHeight() - height);
            if (y < top || y > top + height - focused.getLayoutBounds().getHeight()) {
                scrollTo(y - height / 2);
            }
        }
    }

    private void scrollTo(double y) {
        double range = text.getHeight() - scroll.getViewportBounds().getHeight();
        scroll.setVvalue(range <= 0 ? 0 : Math.max(0, Math.min(y / range, 1)));
    }

    private final class SectionCell extends ListCell<Section> {
        SectionCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> Optional.ofNullable(getItem()).ifPresent(model::go));
        }

        @Override
        protected void updateItem(@Nullable Section section, boolean empty) {
            super.updateItem(section, empty);
            if (section == null || empty) {
                setText(null);
            } else if (search.getText().isBlank() || section.level() == 1) {
                setText("    ".repeat(section.level() - 1) + section.title());
            } else {
                setText(model.pageOf(section).sections().get(0).title() + " › " + section.title());
            }
        }
    }
}
