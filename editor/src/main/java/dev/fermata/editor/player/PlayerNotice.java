package dev.fermata.editor.player;

import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.scene.layout.Background;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import javafx.util.Duration;

/** A few lines across the top of the game, which go away by themselves. It uses no control, since games lack those. */
final class PlayerNotice extends TextFlow {
    private static final Duration SHOWN = Duration.seconds(12);

    private final Text text = new Text();
    private final PauseTransition timer = new PauseTransition(SHOWN);

    PlayerNotice(Pane game) {
        setId("player-notice");
        text.setFill(Color.WHITE);
        text.setFont(Font.font(15));
        getChildren().add(text);
        setBackground(Background.fill(Color.gray(0, 0.8)));
        setPadding(new Insets(10, 14, 10, 14));
        setMouseTransparent(true);
        setVisible(false);
        prefWidthProperty().bind(game.widthProperty());
        timer.setOnFinished(event -> setVisible(false));
    }

    void show(String lines) {
        text.setText(lines);
        setVisible(true);
        timer.playFromStart();
    }
}
