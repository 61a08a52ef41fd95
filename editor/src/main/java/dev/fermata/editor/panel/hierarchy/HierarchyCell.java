package dev.fermata.editor.panel.hierarchy;

import dev.fermata.api.Shape;
import dev.fermata.editor.ui.Focus;
import dev.fermata.editor.ui.ValueField;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.audio.AudioFeature;
import dev.fermata.runtime.menu.MenuFeature;
import dev.fermata.runtime.particles.ParticleFeature;
import dev.fermata.runtime.transform.ViewFeature;
import dev.fermata.runtime.world.ComponentType;
import dev.fermata.runtime.world.Components;
import dev.fermata.runtime.world.EntityInfo;
import dev.fermata.runtime.world.EntityNode;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.event.ActionEvent;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignG;
import org.kordamp.ikonli.materialdesign2.MaterialDesignI;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** One row of the hierarchy. */
final class HierarchyCell extends ListCell<Outline.Row> {
    static final double HEIGHT = 24;

    private static final double INDENT = 14;

    /** Deeper rows aren't indented further, or their names would leave the panel. */
    private static final int MOST_INDENTS = 10;

    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");
    private static final PseudoClass FADED = PseudoClass.getPseudoClass("faded");
    private static final PseudoClass INSTANCE = PseudoClass.getPseudoClass("instance");
    private static final PseudoClass SET = PseudoClass.getPseudoClass("set");

    private record ComponentIcon(ComponentType<?> component, Ikon icon) {}

    /** An entity gets the icon of the first of these components that it has. */
    private static final List<ComponentIcon> ICONS = List.of(
            new ComponentIcon(MenuFeature.BUTTON, MaterialDesignG.GESTURE_TAP_BUTTON),
            new ComponentIcon(Components.SPRITE, MaterialDesignI.IMAGE_OUTLINE),
            new ComponentIcon(Components.TEXT, MaterialDesignF.FORMAT_TEXT),
            new ComponentIcon(Components.TILES, MaterialDesignV.VIEW_GRID_OUTLINE),
            new ComponentIcon(ViewFeature.CAMERA, MaterialDesignV.VIDEO_OUTLINE),
            new ComponentIcon(ParticleFeature.EMITTER, MaterialDesignC.CREATION),
            new ComponentIcon(AudioFeature.SOUND, MaterialDesignM.MUSIC_NOTE));

    private final HierarchyModel model;
    private final RowDrag drag;
    private final Runnable frameSelection;
    private final FontIcon chevron = new FontIcon();
    private final StackPane disclosure = Widgets.styled(new StackPane(chevron), "disclosure");
    private final FontIcon kind = Widgets.styled(new FontIcon(), "kind");
    private final Label name = Widgets.growing(Widgets.label("", "name"));
    private final Label spawned = Widgets.label("spawned", "note");
    private final ValueField editor = Widgets.growing(new ValueField(this::rename));
    private final Button lock = flagButton("locked", "Lock or unlock", HierarchyModel::toggleLocked);
    private final Button eye = flagButton("visible", "Hide or show", HierarchyModel::toggleVisible);
    private final HBox content = Widgets.styled(new HBox(disclosure, kind, name, spawned, lock, eye), "row");

    /** The id of the entity whose name is in the editor. The cell may show another by the time that it commits. */
    private @Nullable String editing;

    HierarchyCell(HierarchyModel model, RowDrag drag, Runnable frameSelection) {
        this.model = model;
        this.drag = drag;
        this.frameSelection = frameSelection;
        setPrefWidth(0);
        setGraphic(content);
        spawned.setMinWidth(USE_PREF_SIZE);
        editor.setId("rename");
        editor.addEventHandler(ActionEvent.ACTION, event -> getListView().requestFocus());
        editor.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                getListView().requestFocus();
            }
        });
        editor.focusedProperty().subscribe((was, focused) -> {
            if (!focused) {
                model.endRename();
            }
        });
        addEventFilter(MouseEvent.MOUSE_PRESSED, this::onPress);
        addEventFilter(MouseEvent.MOUSE_RELEASED, this::onRelease);
        drag.install(this);
    }

    @Override
    protected void updateItem(Outline.@Nullable Row row, boolean empty) {
        super.updateItem(row, empty);
        redraw();
    }

    void redraw() {
        Outline.Row row = isEmpty() ? null : getItem();
        // Taking the content out and putting it back would have it styled again.
        content.setVisible(row != null);
        pseudoClassStateChanged(CHOSEN, row != null && model.isSelected(row.entity()));
        if (row == null) {
            return;
        }
        EntityNode entity = row.entity();
        EntityInfo info = entity.info();
        content.setPadding(new Insets(0, 2, 0, 2 + INDENT * Math.min(row.depth(), MOST_INDENTS)));
        chevron.setIconCode(row.expanded() ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
        disclosure.setVisible(!entity.children().isEmpty());
        kind.setIconCode(model.isInstance(entity) ? MaterialDesignC.CUBE_OUTLINE : iconOf(entity));
        name.setText(entity.label().replace('\n', ' '));
        setAccessibleText(name.getText());
        pseudoClassStateChanged(
                FADED,
                !row.matches() || entity.selfOrAncestor(each -> !each.info().visible()));
        pseudoClassStateChanged(INSTANCE, entity.has(Components.PREFAB));
        Widgets.show(spawned, model.isSpawned(entity));
        ((FontIcon) lock.getGraphic())
                .setIconCode(info.locked() ? MaterialDesignL.LOCK_OUTLINE : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE);
        ((FontIcon) eye.getGraphic())
                .setIconCode(info.visible() ? MaterialDesignE.EYE_OUTLINE : MaterialDesignE.EYE_OFF_OUTLINE);
        lock.pseudoClassStateChanged(SET, info.locked());
        eye.pseudoClassStateChanged(SET, !info.visible());

        boolean renaming = model.isRenaming(entity) && isVisible();
        Widgets.show(name, !renaming);
        Widgets.show(editor, renaming);
        if (renaming && editor.getParent() == null) {
            // A text field takes long to style, and few cells ever need theirs.
            content.getChildren().add(content.getChildren().indexOf(name), editor);
        }
        if (renaming && !editor.isFocused()) {
            editing = entity.id();
            editor.show(info.name());
            editor.requestFocus();
            editor.selectAll();
        }
    }

    private static Ikon iconOf(EntityNode entity) {
        Shape shape = entity.get(Components.SHAPE);
        if (shape != null && !entity.has(MenuFeature.BUTTON)) {
            return shape.kind() == Shape.Kind.CIRCLE ? MaterialDesignC.CIRCLE_OUTLINE : MaterialDesignS.SQUARE_OUTLINE;
        }
        return ICONS.stream()
                .filter(icon -> entity.has(icon.component()))
                .map(ComponentIcon::icon)
                .findFirst()
                .orElse(MaterialDesignR.RHOMBUS_OUTLINE);
    }

    /** The event is consumed, so that the list's own selection stays empty. */
    private void onPress(MouseEvent event) {
        if (isOnControl(event)) {
            return;
        }
        event.consume();
        getListView().requestFocus();
        Outline.Row row = isEmpty() ? null : getItem();
        if (row == null) {
            model.clearSelection();
        } else if (isOn(disclosure, event)) {
            model.toggleExpanded(row);
        } else if (event.getClickCount() == 2
                && event.getButton() == MouseButton.PRIMARY
                && !event.isShortcutDown()
                && model.isSelected(row.entity())) {
            frameSelection.run();
        } else if ((event.isSecondaryButtonDown() && !model.isSelected(row.entity()))
                || event.isShiftDown()
                || event.isShortcutDown()) {
            model.select(getIndex(), event.isShiftDown(), event.isShortcutDown());
        }
    }

    /** A press may start a drag, which must leave the inspector as it is, so it is the release that selects. */
    private void onRelease(MouseEvent event) {
        boolean plain = event.getButton() == MouseButton.PRIMARY
                && !drag.isDraggingRows()
                && !event.isShiftDown()
                && !event.isShortcutDown();
        if (plain && !isEmpty() && !isOnControl(event) && !isOn(disclosure, event) && !drag.offerToEyedropper(this)) {
            model.select(getIndex(), false, false);
        }
    }

    private boolean isOnControl(MouseEvent event) {
        return !isEmpty() && Stream.of(editor, lock, eye).anyMatch(control -> isOn(control, event));
    }

    private static boolean isOn(Node node, MouseEvent event) {
        return node.isVisible()
                && node.getLayoutBounds().contains(node.sceneToLocal(event.getSceneX(), event.getSceneY()));
    }

    private void rename(String text) {
        if (editing != null) {
            model.rename(editing, text);
        }
    }

    private Button flagButton(String style, String hint, BiConsumer<HierarchyModel, EntityNode> toggle) {
        Button button = Widgets.iconButton(
                MaterialDesignE.EYE_OUTLINE,
                hint,
                () -> toggle.accept(model, getItem().entity()));
        return Focus.never(Widgets.styled(button, "flag", style));
    }
}
