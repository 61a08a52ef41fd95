package dev.fermata.editor.panel.animation;

import dev.fermata.api.Clip;
import dev.fermata.api.Rect;
import dev.fermata.editor.ui.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A clip's frames in a row. A click chooses one, and a drag moves it to the marked gap. */
final class FrameStrip extends ListView<ClipFrame> {
    static final int THUMBNAIL = 48;

    private static final double CELL = 64;

    /** Pixels that the strip scrolls for each move of a drag beyond its end. */
    private static final double SCROLL = 12;

    private static final PseudoClass DROP_BEFORE = PseudoClass.getPseudoClass("drop-before");
    private static final PseudoClass DROP_AFTER = PseudoClass.getPseudoClass("drop-after");

    private final AnimationModel model;
    private final Function<Rect, @Nullable Image> pictures;
    private boolean refreshing;
    private boolean dragging;

    /** The index that the dragged frame would get. */
    private int target;

    FrameStrip(AnimationModel model, Function<Rect, @Nullable Image> pictures) {
        this.model = model;
        this.pictures = pictures;
        setId(AnimationActions.STRIP);
        setAccessibleText("The clip's frames");
        setOrientation(Orientation.HORIZONTAL);
        setFixedCellSize(CELL);
        setPrefSize(0, 0);
        setCellFactory(list -> new FrameCell());
        setPlaceholder(Widgets.hint("Click the cells on the right to add them as frames."));
        getSelectionModel().selectedIndexProperty().subscribe((before, index) -> {
            if (!refreshing && index.intValue() >= 0) {
                model.chooseFrame(index.intValue());
            }
        });
        addEventHandler(MouseEvent.MOUSE_DRAGGED, this::drag);
        addEventFilter(MouseEvent.MOUSE_RELEASED, event -> endDrag(true));
        addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (dragging && event.getCode() == KeyCode.ESCAPE) {
                endDrag(false);
                event.consume();
            }
        });
    }

    void show() {
        refreshing = true;
        List<ClipFrame> frames = model.frames();
        if (!frames.equals(getItems())) {
            getItems().setAll(frames);
        }
        if (getSelectionModel().getSelectedIndex() != model.frame() && model.hasFrames()) {
            getSelectionModel().select(model.frame());
            getFocusModel().focus(model.frame());
            layout();
            flow().ifPresent(flow -> flow.scrollTo(model.frame()));
        }
        refreshing = false;
        cells().forEach(FrameCell::show);
    }

    private void drag(MouseEvent event) {
        if (!dragging) {
            return;
        }
        if (event.getX() < 0 || event.getX() > getWidth()) {
            flow().ifPresent(flow -> flow.scrollPixels(Math.signum(event.getX()) * SCROLL));
        }
        cells().min(Comparator.comparingDouble(
                        cell -> Math.abs(cell.sceneToLocal(event.getSceneX(), 0).getX() - CELL / 2)))
                .ifPresent(nearest -> target = nearest.getIndex());
        cells().forEach(FrameCell::markDrop);
    }

    private void endDrag(boolean drop) {
        if (dragging && drop && target != model.frame()) {
            model.moveFrame(target);
        }
        dragging = false;
        cells().forEach(FrameCell::markDrop);
    }

    private Optional<VirtualFlow<?>> flow() {
        return lookup(".virtual-flow") instanceof VirtualFlow<?> flow ? Optional.of(flow) : Optional.empty();
    }

    private Stream<FrameCell> cells() {
        return lookupAll(".list-cell").stream()
                .filter(FrameCell.class::isInstance)
                .map(FrameCell.class::cast)
                .filter(cell -> cell.isVisible() && !cell.isEmpty());
    }

    private final class FrameCell extends ListCell<ClipFrame> {
        private final ImageView picture = new ImageView();
        private final Label duration = new Label();
        private final Label events = Widgets.label("", "frame-events");
        private final VBox box = new VBox(picture, duration, events);

        FrameCell() {
            box.setAlignment(Pos.TOP_CENTER);
            box.setPrefWidth(CELL - 4);
            addEventHandler(MouseEvent.MOUSE_PRESSED, event -> {
                dragging = event.isPrimaryButtonDown() && !isEmpty();
                if (dragging) {
                    target = getIndex();
                    model.chooseFrame(target);
                }
            });
        }

        @Override
        protected void updateItem(@Nullable ClipFrame frame, boolean empty) {
            super.updateItem(frame, empty);
            setGraphic(empty ? null : box);
            if (!empty) {
                show();
            }
        }

        void show() {
            ClipFrame frame = getItem();
            double seconds = frame.seconds() > 0
                    ? frame.seconds()
                    : 1 / model.clip().map(Clip::rate).orElse(1.0);
            picture.setImage(pictures.apply(frame.region()));
            duration.setText(Math.round(seconds * 1000) + " ms");
            duration.getStyleClass().setAll("label", frame.seconds() > 0 ? "own-duration" : "note");
            events.setText(String.join(", ", frame.events()));
            setAccessibleText("Frame " + (getIndex() + 1) + ", " + duration.getText() + " " + events.getText());
            markDrop();
        }

        void markDrop() {
            boolean here = dragging && getIndex() == target;
            pseudoClassStateChanged(DROP_BEFORE, here && target < model.frame());
            pseudoClassStateChanged(DROP_AFTER, here && target > model.frame());
        }
    }
}
