package dev.fermata.editor.start;

import dev.fermata.editor.ui.FxImages;
import dev.fermata.editor.ui.Widgets;
import java.awt.image.BufferedImage;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** A template or a sample on the start screen. Its picture comes later. */
final class PictureButton extends Button {
    static final int WIDTH = 208;
    static final int HEIGHT = 117;

    private final ImageView picture = new ImageView();

    PictureButton(String id, String title, Optional<String> description, Runnable action) {
        picture.setFitWidth(WIDTH);
        picture.setFitHeight(HEIGHT);
        StackPane frame = Widgets.styled(new StackPane(picture), "start-picture");
        Rectangle corners = new Rectangle(WIDTH, HEIGHT);
        corners.setArcWidth(10);
        corners.setArcHeight(10);
        frame.setClip(corners);
        VBox content = new VBox(frame, Widgets.label(title, "start-name"));
        description.ifPresent(text -> content.getChildren().add(Widgets.label(text, "note")));
        content.setMaxWidth(WIDTH);
        setId(id);
        setGraphic(content);
        setAccessibleText(title + description.map(text -> ". " + text).orElse(""));
        setOnAction(event -> action.run());
        getStyleClass().add("start-item");
    }

    void setPicture(BufferedImage image) {
        picture.setImage(FxImages.convert(image));
    }
}
