package dev.fermata.editor.viewport;

import dev.fermata.editor.model.DocumentView;
import dev.fermata.editor.model.Settings;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.OperatingSystem;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.editor.ui.action.Actions;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.runtime.engine.Clock;
import dev.fermata.runtime.engine.LoopState;
import dev.fermata.runtime.engine.LoopState.Mode;
import dev.fermata.runtime.play.PlayMode;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** The viewport with its toolbar, and the badge that says why the game stands still. */
public final class ViewportPane extends VBox {

    private static final PseudoClass PAUSED = PseudoClass.getPseudoClass("paused");

    /** A play has its own border, for which the focus ring leaves room. */
    private static final PseudoClass IN_PLAY = PseudoClass.getPseudoClass("in-play");

    private static final List<Integer> GRID_SIZES = List.of(4, 8, 16, 24, 32, 48, 64);

    /** Below this width in pixels the tools get a row of their own, so that the play controls still show. */
    private static final double ONE_ROW = 740;

    /** Below this width the controls move closer together. */
    private static final double ROOMY = 860;

    private static final PseudoClass COMPACT = PseudoClass.getPseudoClass("compact");

    private final PlayMode playMode;
    private final DocumentView view;
    private final Settings settings;
    private final Actions actions;
    private final PlayControls playControls;
    private final StackPane frame;
    private final MenuButton grid;

    private final Label zoom = Widgets.label("", "zoom");
    private final Label counter = Widgets.label("", "counter");
    private final Label empty =
            Widgets.hint("This scene is empty. Right click to create something, or drop an image here.");

    /** The notices lie over the bottom of the viewport. */
    ViewportPane(
            PlayMode playMode,
            DocumentView view,
            Settings settings,
            Actions actions,
            PlayControls playControls,
            Viewport viewport,
            StateBadge badge,
            Region notices) {
        this.playMode = playMode;
        this.view = view;
        this.settings = settings;
        this.actions = actions;
        this.playControls = playControls;
        grid = Widgets.menuButton("", this::gridItems);
        Widgets.setTooltip(
                grid,
                "Grid size and snapping. Hold " + OperatingSystem.current().shortcutKey()
                        + " while dragging to flip snapping.");

        // In a narrow window the time goes under the frame.
        counter.setWrapText(true);
        counter.setId("frame-counter");
        Stream.of(badge, zoom, empty).forEach(label -> label.setMouseTransparent(true));

        frame = Widgets.styled(
                new StackPane(viewport, Focus.ringOf(viewport), empty, badge, zoom, notices), "viewport-frame");
        frame.setMinSize(0, 0);
        StackPane.setAlignment(badge, Pos.TOP_LEFT);
        StackPane.setAlignment(zoom, Pos.BOTTOM_RIGHT);
        StackPane.setAlignment(notices, Pos.BOTTOM_CENTER);
        Stream.of(badge, zoom).forEach(node -> StackPane.setMargin(node, new Insets(10)));
        // The button of the world view lies in the bottom left corner.
        StackPane.setMargin(notices, new Insets(10, 10, 10, 44));
        getChildren().addAll(toolbar(), Widgets.growing(frame));
        setMinSize(0, 0);
    }

    void refresh() {
        LoopState state = playMode.loop().state();
        World world = playMode.activeWorld().editable().world();
        frame.pseudoClassStateChanged(PAUSED, state.mode() == Mode.PAUSED);
        frame.pseudoClassStateChanged(IN_PLAY, state.mode() != Mode.EDITING);
        zoom.setText(Math.round(view.transform().zoom() * 100) + "%");
        grid.setText(JsonWriter.number(settings.gridSize().get()));
        double time = world.global(Clock.TYPE).time();
        counter.setText(
                state.mode() == Mode.EDITING
                        ? "editing"
                        : String.format(Locale.ROOT, "frame\u00a0%d  %.2f\u00a0s", state.frame(), time));
        empty.setVisible(world.size() == 0);
    }

    private List<MenuItem> gridItems() {
        List<MenuItem> items = new ArrayList<>();
        GRID_SIZES.forEach(size ->
                items.add(Widgets.item(size + " px", () -> settings.gridSize().set(size))));
        items.add(new SeparatorMenuItem());
        items.addAll(actions.items(ViewActions.SNAP_TARGETS));
        return items;
    }

    private VBox toolbar() {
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
        HBox row = Widgets.styled(new HBox(left, playControls, right), "toolbar-row");
        VBox toolbar = Widgets.styled(new VBox(row), "viewport-toolbar");
        // The left side's width puts the play controls in the middle, as far as its own controls leave room.
        left.prefWidthProperty()
                .bind(toolbar.widthProperty()
                        .subtract(playControls.widthProperty())
                        .divide(2)
                        .subtract(16));
        right.setPrefWidth(0);
        widthProperty().subscribe(width -> toolbar.pseudoClassStateChanged(COMPACT, width.doubleValue() < ROOMY));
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
