package dev.fermata.editor.tour;

import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Shortcuts;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Polygon;

/** The tour's card, and the ring around what it speaks of. It lies over the window, and only the card takes the mouse. */
final class TourView extends Pane {
    private static final double CARD_WIDTH = 330;
    private static final double RING_MARGIN = 3;
    private static final double ARROW = 8;
    private static final double EDGE = 10;

    private final Label title = Widgets.label("", "question-title");
    private final Label text = new Label();
    private final HBox dots = Widgets.styled(new HBox(), "cells");
    private final Button end = Focus.byTabOnly(new Button());
    private final VBox card;
    private final Region ring = Widgets.styled(new Region(), "tour-ring");
    private final Polygon arrow = Widgets.styled(new Polygon(-ARROW, 0, 0, -ARROW, ARROW, 0), "tour-arrow");

    TourView(Runnable onEnd) {
        text.setWrapText(true);
        text.setId("tour-text");
        title.setId("tour-title");
        end.setId("tour-end");
        end.setMinWidth(Region.USE_PREF_SIZE);
        end.setOnAction(event -> onEnd.run());
        Arrays.stream(TourStep.values())
                .filter(step -> step != TourStep.DONE)
                .forEach(step -> dots.getChildren().add(Widgets.styled(new Region(), "tour-dot")));
        card = Widgets.styled(
                new VBox(Widgets.styled(new HBox(title, Widgets.spacer(), dots, end), "tour-head"), text), "tour-card");
        card.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE || event.getCode() == KeyCode.ENTER) {
                event.consume();
                onEnd.run();
            }
        });
        Shortcuts.setApartFromSelection(card);
        Stream.of(card, ring, arrow).forEach(node -> node.setManaged(false));
        Stream.of(ring, arrow).forEach(node -> node.setMouseTransparent(true));
        getChildren().addAll(ring, card, arrow);
        setPickOnBounds(false);
        setVisible(false);
    }

    void show(TourStep step, String shortcut) {
        title.setText(step.title());
        text.setText(step.text(shortcut));
        end.setText(step == TourStep.DONE ? "Close" : "Skip tour");
        end.setAccessibleHelp(text.getText());
        for (int i = 0; i < dots.getChildren().size(); i++) {
            Widgets.setHighlighted(dots.getChildren().get(i), i <= step.ordinal());
        }
        setVisible(true);
        card.applyCss();
        if (step == TourStep.DONE) {
            end.requestFocus();
        }
    }

    void pointAt(Node control) {
        Bounds target = boundsOf(control);
        placeCard(target);
        surround(Optional.of(target));
    }

    /** The ring goes around a place in the viewport, and the card stays outside, where it hides nothing of the game. */
    void pointInto(Node viewport, Optional<Bounds> place) {
        Bounds whole = boundsOf(viewport);
        placeCard(whole);
        surround(
                place.map(inside -> sceneToLocal(viewport.localToScene(inside))).filter(whole::contains));
    }

    private Bounds boundsOf(Node node) {
        return sceneToLocal(node.localToScene(node.getLayoutBounds()));
    }

    /** Puts the card under the target, or over it where there is no room. */
    private void placeCard(Bounds target) {
        double height = card.prefHeight(CARD_WIDTH);
        double gap = RING_MARGIN + ARROW + 2;
        boolean below = target.getMaxY() + gap + height <= getHeight();
        double top = Math.rint(below ? target.getMaxY() + gap : Math.max(EDGE, target.getMinY() - gap - height));
        double left = Math.max(EDGE, Math.min(target.getCenterX() - CARD_WIDTH / 2, getWidth() - CARD_WIDTH - EDGE));
        card.resizeRelocate(Math.rint(left), top, CARD_WIDTH, height);
        arrow.relocate(Math.rint(target.getCenterX()) - ARROW, below ? top - ARROW : top + height);
        arrow.setRotate(below ? 0 : 180);
    }

    private void surround(Optional<Bounds> target) {
        ring.setVisible(target.isPresent());
        target.ifPresent(bounds -> ring.resizeRelocate(
                Math.rint(bounds.getMinX() - RING_MARGIN), Math.rint(bounds.getMinY() - RING_MARGIN),
                Math.rint(bounds.getWidth() + 2 * RING_MARGIN), Math.rint(bounds.getHeight() + 2 * RING_MARGIN)));
    }
}
