package dev.fermata.editor.ui.dock;

import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.engine.Trigger;
import javafx.beans.binding.Bindings;
import javafx.geometry.Side;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import software.coley.bentofx.Bento;
import software.coley.bentofx.building.DockBuilding;
import software.coley.bentofx.building.StageBuilding;
import software.coley.bentofx.control.DragDropStage;
import software.coley.bentofx.control.Header;
import software.coley.bentofx.control.HeaderPane;
import software.coley.bentofx.dockable.Dockable;
import software.coley.bentofx.dockable.DockableClickBehavior;
import software.coley.bentofx.dockable.DockableDragDropBehavior;
import software.coley.bentofx.layout.container.DockContainerBranch;
import software.coley.bentofx.layout.container.DockContainerLeaf;

/** BentoFX with the editor's containers, and its rules for clicks and drops. */
final class Docking extends Bento {
    private final Trigger changed = new Trigger();

    Docking() {
        controlsBuilding().setHeaderPaneFactory(TabRow::new);
        controlsBuilding().setHeadersFactory(TabStrip::new);
        controlsBuilding().setHeaderFactory(Docking::header);
        events().addEventListener(event -> changed.emit());
    }

    /** Emitted when a tab or a divider has moved, or another tab shows. */
    Trigger changed() {
        return changed;
    }

    DockGroup newGroup() {
        return (DockGroup) dockBuilding().leaf();
    }

    DockSplit newSplit() {
        return (DockSplit) dockBuilding().branch();
    }

    @Override
    protected DockBuilding newDockBuilding() {
        return new DockBuilding(this) {
            @Override
            public DockContainerLeaf leaf(String identifier) {
                return new DockGroup(Docking.this, identifier);
            }

            @Override
            public DockContainerBranch branch(String identifier) {
                return new DockSplit(Docking.this, identifier);
            }
        };
    }

    /** A window that is torn off a floating one would otherwise belong to that, and close with it. */
    @Override
    protected StageBuilding newStageBuilding() {
        return new StageBuilding(this) {
            @Override
            protected void initializeFromSource(
                    Scene source, Scene scene, Stage sourceStage, DragDropStage stage, boolean owned) {
                super.initializeFromSource(
                        source, scene, sourceStage.getOwner() instanceof Stage main ? main : sourceStage, stage, owned);
            }
        };
    }

    /** Documents and panels never share a row of tabs. BentoFX reports a drop on that row as one at the top. */
    @Override
    protected DockableDragDropBehavior newDragDropBehavior() {
        return new DockableDragDropBehavior() {
            @Override
            public boolean canReceiveDockable(DockContainerLeaf target, @Nullable Side side, Dockable dropped) {
                boolean atDocuments = DocumentSlot.isIn(target);
                return dropped instanceof DocumentSlot
                        ? atDocuments
                        : !atDocuments || (side != null && side != Side.TOP);
            }
        };
    }

    /** A click neither collapses the group nor takes the keys from the game, as BentoFX's own would. */
    @Override
    protected DockableClickBehavior newClickBehavior() {
        return new DockableClickBehavior() {
            @Override
            public void onMouseClick(DockContainerLeaf group, Dockable clicked, Header header, MouseEvent event) {
                if (event.getButton() == MouseButton.PRIMARY) {
                    group.selectDockable(clicked);
                }
            }
        };
    }

    private static Header header(Dockable dockable, HeaderPane pane) {
        Header header = new Header(dockable, pane).withDragDrop();
        // A header selects its tab when it gets the focus, so Tab stops only at the one that is selected already.
        header.focusTraversableProperty()
                .bind(Bindings.equal(pane.getContainer().selectedDockableProperty(), dockable));
        header.accessibleTextProperty().bind(dockable.titleProperty());
        Slot slot = (Slot) dockable;
        header.setOnContextMenuRequested(request -> Widgets.popUp(slot.menu(), header, request));
        slot.prepare(header);
        return header;
    }
}
