package dev.fermata.editor.viewport;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.model.Snapping;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.MenuGroup;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.EngineLoop;
import dev.fermata.runtime.engine.LoopSignals;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.LoopState.Mode;
import dev.fermata.runtime.game.StartingPoint;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.JsonWriter;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The viewport with its toolbar, and the badge that says why the game stands still. */
public final class ViewportPane extends VBox {

    private static final PseudoClass PAUSED = PseudoClass.getPseudoClass("paused");

    private static final List<Integer> GRID_SIZES = List.of(4, 8, 16, 24, 32, 48, 64);

    /** Pixels. In less, the tools get a row of their own, so that the play controls still show. */
    private static final double ONE_ROW = 690;

    private final Session session;
    private final Viewport viewport;
    private final PlayControls transport;
    private final StackPane frame;
    private final MenuButton grid;
    private final StateBadge badge;
    private final Label zoom = Widgets.label("", "zoom");
    private final Label counter = Widgets.label("", "counter");
    private final Label empty =
            Widgets.hint("This scene is empty. Right click to create something, or drop an image here.");
    private final Changed changed = new Changed();

    /** The notices lie over the bottom of the viewport. */
    public ViewportPane(Session session, Viewport viewport, Region notices) {
        this.session = session;
        this.viewport = viewport;
        EngineLoop loop = session.bench().loop();
        transport = new PlayControls(session.actions(), loop.state(), () -> {
            session.dialogs().commitTyping();
            viewport.requestFocus();
        });
        // Before the loop hears of the step, so that it waits for a script that this saves.
        transport.signals().step.connect(session.dialogs()::commitTyping);
        loop.connect(transport.signals());
        loop.stateChanged().connect(transport::show);
        session.actions().bind(PlayActions.PLAY_FROM_HERE, () -> {
            if (StartingPoint.player(session.bench().document().editable()).isEmpty()) {
                throw new BadInput(
                        "Play from here moves the entity with the tag \"player\", or the one that the camera follows; this scene has neither");
            }
            session.bench().playMode().startNextAt(viewport.here());
            session.actions().get(PlayActions.STOP).run();
            session.actions().get(PlayActions.PLAY).run();
        });

        Snapping snapping = new Snapping(session.settings());
        session.actions().bindSwitch(ViewActions.SNAP, snapping.on());
        grid = Widgets.menuButton(
                "",
                () -> GRID_SIZES.stream()
                        .map(size -> Widgets.item(
                                size + " px",
                                () -> session.settings().gridSize().set(size)))
                        .toList());
        Widgets.explain(
                grid,
                "Grid size. Hold " + session.desktop().system().shortcutKey() + " while dragging to flip snapping.");

        badge = new StateBadge(session);
        // In a narrow window the time goes under the frame.
        counter.setWrapText(true);
        counter.setId("frame-counter");
        Stream.of(badge, zoom, empty).forEach(label -> label.setMouseTransparent(true));

        frame = Widgets.styled(new StackPane(viewport, empty, badge, zoom, notices), "viewport-frame");
        frame.setMinSize(0, 0);
        StackPane.setAlignment(badge, Pos.TOP_LEFT);
        StackPane.setAlignment(zoom, Pos.BOTTOM_RIGHT);
        StackPane.setAlignment(notices, Pos.BOTTOM_CENTER);
        Stream.of(badge, zoom, notices).forEach(node -> StackPane.setMargin(node, new Insets(10)));
        getChildren().addAll(toolbar(), Widgets.growing(frame));
        setMinSize(0, 0);
    }

    public LoopSignals signals() {
        return transport.signals();
    }

    public void refresh() {
        viewport.refresh();
        LoopState state = session.bench().loop().state();
        badge.refresh(viewport.ghostFailure());
        if (changed.since(
                state,
                session.revision(),
                viewport.view().zoom(),
                session.settings().revision())) {

            frame.pseudoClassStateChanged(PAUSED, state.mode() == Mode.PAUSED);

            zoom.setText(Math.round(viewport.view().zoom() * 100) + "%");
            grid.setText(JsonWriter.number(session.settings().gridSize().get()));
            double time = session.stage().world().global(Clock.TYPE).time();
            counter.setText(
                    state.mode() == Mode.EDITING
                            ? "editing"
                            : String.format(Locale.ROOT, "frame\u00a0%d  %.2f\u00a0s", state.frame(), time));
            empty.setVisible(session.stage().world().size() == 0);
        }
    }

    private VBox toolbar() {
        Actions actions = session.actions();
        Control overlays = actions.checkList("Overlays", actions.in(MenuGroup.OVERLAYS));
        overlays.setId("overlays");
        HBox left = Widgets.styled(new HBox(), "toolbar-side");
        left.getChildren().add(actions.segmented(actions.in(MenuGroup.TOOLBAR)));
        left.getChildren()
                .addAll(Widgets.styled(new Region(), "toolbar-line"), actions.button(ViewActions.SNAP), grid, overlays);
        HBox right = Widgets.styled(new HBox(Widgets.spacer(), counter), "toolbar-side");
        for (Control menu : List.of(grid, overlays)) {
            Focus.byTabOnly(Widgets.styled(menu, "quiet"));
            menu.setMinWidth(USE_PREF_SIZE);
        }
        Widgets.growing(right).setMinWidth(0);
        HBox row = Widgets.styled(new HBox(left, transport, right), "toolbar-row");
        VBox toolbar = Widgets.styled(new VBox(row), "viewport-toolbar");
        // The left side's width puts the play controls in the middle, as far as its own controls leave room.
        left.prefWidthProperty()
                .bind(toolbar.widthProperty()
                        .subtract(transport.widthProperty())
                        .divide(2)
                        .subtract(16));
        right.setPrefWidth(0);
        widthProperty()
                .map(width -> width.doubleValue() > 0 && width.doubleValue() < ONE_ROW)
                .subscribe(narrow -> {
                    row.getChildren().remove(left);
                    toolbar.getChildren().remove(left);
                    (narrow ? toolbar : row).getChildren().add(0, left);
                });
        return toolbar;
    }
}
