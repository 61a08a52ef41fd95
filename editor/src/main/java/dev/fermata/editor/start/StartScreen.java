package dev.fermata.editor.start;

import dev.fermata.editor.ui.AppIcon;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import java.util.List;
import javafx.geometry.Bounds;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.ImageView;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Lays out the start screen: the tour and the recent projects at the left, and the templates and samples beside them. */
final class StartScreen extends StackPane {
    private static final int ICON_SIZE = 40;

    private final Button tour = new Button("Take the two-minute tour", new FontIcon(MaterialDesignP.PLAY));

    StartScreen(
            List<Button> recent,
            List<PictureButton> templates,
            List<PictureButton> samples,
            Runnable takeTour,
            Runnable openProject,
            Runnable close) {
        tour.setId("start-tour");
        tour.setOnAction(event -> takeTour.run());
        Button open = new Button("Open a project…", new FontIcon(MaterialDesignF.FOLDER_OPEN_OUTLINE));
        open.setId("start-open");
        open.setOnAction(event -> openProject.run());
        Widgets.styled(tour, "accent").setMaxWidth(Double.MAX_VALUE);
        open.setMaxWidth(Double.MAX_VALUE);

        ImageView icon = new ImageView(AppIcon.image());
        icon.setFitWidth(ICON_SIZE);
        icon.setFitHeight(ICON_SIZE);
        Label name = Widgets.label("Fermata", "start-title");
        name.setGraphic(icon);
        Label purpose = Widgets.hint("Pause a running game, rewind it, change the level and play on.");
        purpose.setMinHeight(USE_PREF_SIZE);
        VBox projects = new VBox(recent.toArray(Node[]::new));
        if (recent.isEmpty()) {
            projects.getChildren().add(Widgets.hint("The projects that you open are listed here."));
        }
        VBox side = Widgets.styled(
                new VBox(name, purpose, tour, open, heading("Recent projects"), scrolling(projects)), "start-side");
        VBox gallery = Widgets.styled(
                new VBox(heading("New project"), row(templates), heading("Samples"), row(samples)), "start-gallery");

        Button dismiss = Widgets.iconButton(MaterialDesignC.CLOSE, "Close  (Esc)", close);
        dismiss.setId("start-close");
        setAlignment(dismiss, Pos.TOP_RIGHT);
        getChildren().addAll(new HBox(side, scrolling(gallery)), dismiss);
        getStyleClass().add("start-screen");
        setMinSize(0, 0);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    }

    static Button recentButton(String name, String place, Runnable open) {
        Label where = Widgets.label(place, "note");
        where.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button button = Widgets.styled(
                new Button("", new VBox(Widgets.label(name, "start-name"), where)), "start-item", "start-recent");
        button.setMaxWidth(Double.MAX_VALUE);
        button.setMinWidth(0);
        button.setOnAction(event -> open.run());
        Widgets.setTooltip(button, name + ", " + place);
        return button;
    }

    Button tourButton() {
        return tour;
    }

    private static Label heading(String text) {
        return Widgets.label(text, "start-heading");
    }

    private static FlowPane row(List<PictureButton> buttons) {
        return Widgets.styled(new FlowPane(buttons.toArray(Node[]::new)), "start-row");
    }

    /** In a small window, the button that gets the focus scrolls into view. */
    private static ScrollPane scrolling(VBox content) {
        ScrollPane pane = Widgets.growing(new ScrollPane(content));
        pane.setFitToWidth(true);
        pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        Focus.stopsIn(content)
                .forEach(stop -> stop.focusVisibleProperty().subscribe((was, byKeys) -> {
                    Bounds place = content.sceneToLocal(stop.localToScene(stop.getLayoutBounds()));
                    double shown = pane.getViewportBounds().getHeight();
                    if (byKeys && content.getHeight() > shown) {
                        pane.setVvalue(Math.max(
                                0, Math.min(1, (place.getCenterY() - shown / 2) / (content.getHeight() - shown))));
                    }
                }));
        return pane;
    }
}
