package dev.fermata.editor.tour;

import dev.fermata.api.Vec2;
import dev.fermata.editor.feature.FeatureContext;
import dev.fermata.editor.file.SampleProjects;
import dev.fermata.editor.model.Navigation;
import dev.fermata.editor.model.ViewTransform;
import dev.fermata.editor.panel.timeline.TimelineActions;
import dev.fermata.editor.ui.Dialogs;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.viewport.PlayActions;
import dev.fermata.runtime.edit.EditableWorld;
import dev.fermata.runtime.game.PlayerEntity;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.BoundingBox;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Adds the tour, and ties each of its steps to a control or an entity. */
public final class TourFeature {
    public static final ActionId TOUR =
            ActionId.named("tour", "Take the tour").in(MenuGroup.HELP, 7).build();

    private static final String LEDGE = "ledge";
    private static final String TIMELINE = "timeline";

    private static final Map<TourStep, ActionId> BUTTONS = Map.of(
            TourStep.PLAY, PlayActions.PLAY,
            TourStep.PAUSE, PlayActions.PAUSE,
            TourStep.STEP, PlayActions.STEP,
            TourStep.RETAKE, TimelineActions.RETAKE,
            TourStep.STOP, PlayActions.STOP);

    private final FeatureContext context;
    private final Node viewport;
    private final TourModel model;
    private final StackPane layer = new StackPane();
    private Optional<TourView> view = Optional.empty();
    private Optional<Node> control = Optional.empty();

    private TourFeature(FeatureContext context, Node viewport) {
        this.context = context;
        this.viewport = viewport;
        model = new TourModel(context.playMode(), context.updates());
    }

    /** Returns the layer that the window must lay over everything else. */
    public static Region install(FeatureContext context, Node viewport, SampleProjects samples) {
        TourFeature tour = new TourFeature(context, viewport);
        tour.bind(samples);
        return tour.layer;
    }

    private void bind(SampleProjects samples) {
        Navigation navigation = context.navigation();
        layer.setPickOnBounds(false);
        context.actions().bind(TOUR, () -> {
            if (samples.isFirst(context.document().file())) {
                model.begin();
            } else {
                context.dialogs()
                        .ask(
                                "Take the tour?",
                                "It takes two minutes, and opens the Meadow sample. File > Open recent leads back here.",
                                new Dialogs.Choice(
                                        "Open the Meadow",
                                        () -> context.reporter().attempt(navigation.takeTour::emit)));
            }
        });
        context.updates().listen(navigation.beginTour, model::begin);
        context.updates().listen(model.changed(), () -> model.step().ifPresentOrElse(this::show, this::hide));
        context.updates().eachPulse(now -> view.ifPresent(this::place));
    }

    /** The keys go to where the step needs them, so that it can be done without a mouse. */
    private void show(TourStep step) {
        TourView shown = view.orElseGet(() -> new TourView(model::end));
        if (view.isEmpty()) {
            view = Optional.of(shown);
            layer.getChildren().add(shown);
            layer.layout();
        }
        Optional<ActionId> button = Optional.ofNullable(BUTTONS.get(step));
        control = button.map(ActionId::id)
                .or(() -> Optional.of(TIMELINE).filter(id -> step == TourStep.REWIND))
                .flatMap(this::find);
        switch (step) {
            case PLAY, RUN -> viewport.requestFocus();
            case REWIND -> control.ifPresent(Node::requestFocus);
            case DRAG -> {
                entityOf(step).ifPresent(ledge -> context.selection().set(ledge.id()));
                viewport.requestFocus();
            }
            default -> {}
        }
        shown.show(step, button.map(context.actions()::shortcut).orElse(""));
        place(shown);
    }

    private void hide() {
        if (layer.isFocusWithin()) {
            viewport.requestFocus();
        }
        view = Optional.empty();
        layer.getChildren().clear();
    }

    private void place(TourView shown) {
        if (layer.getScene() != null && viewport.getScene() != null) {
            control.filter(node -> node.getScene() == layer.getScene()
                            && Focus.upFrom(node).allMatch(Node::isVisible))
                    .ifPresentOrElse(
                            shown::pointAt,
                            () -> shown.pointInto(
                                    viewport,
                                    model.step().flatMap(this::entityOf).flatMap(this::boundsOf)));
        }
    }

    /** Each tab has its own play controls, so the search goes outward from this tab's viewport. */
    private Optional<Node> find(String id) {
        return Focus.upFrom(viewport)
                .flatMap(node -> Stream.ofNullable(node.lookup("#" + id)))
                .findFirst();
    }

    private Optional<EntityNode> entityOf(TourStep step) {
        EditableWorld editable = context.world().editable();
        return switch (step) {
            case RUN -> PlayerEntity.findOrCamera(editable);
            case DRAG -> Optional.ofNullable(editable.world().find(LEDGE));
            default -> Optional.empty();
        };
    }

    private Optional<Bounds> boundsOf(EntityNode entity) {
        ViewTransform transform = context.view().transform();
        return context.drawings().bounds(List.of(entity)).map(box -> {
            Vec2 corner = transform.toScreen(new Vec2(box.x(), box.y()));
            return new BoundingBox(
                    corner.x(), corner.y(), box.width() * transform.zoom(), box.height() * transform.zoom());
        });
    }
}
