package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.model.Eyedropper;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.value.ReferenceType;
import dev.fermata.runtime.value.Value;
import java.util.List;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** Sets a reference to an entity: from a list, by a drop from the hierarchy, or with an eyedropper. */
final class EntityEditor implements ValueEditor {
    private final ChoiceEditor list;
    private final Eyedropper eyedropper;
    private final Button pick;
    private final HBox box;

    EntityEditor(ReferenceType type, ValueBinding binding, ValueEditors factory) {
        ReferenceChoices choices = factory.choices();
        list = ChoiceEditor.ofEntities(type, binding, choices, factory.dragAndDrop());
        eyedropper = factory.dragAndDrop().eyedropper();
        Runnable start = () -> {
            // From there Escape cancels.
            factory.navigation().focusViewport.emit();
            eyedropper.start(
                    this, entity -> choices.fits(type, entity), entity -> binding.set(new Value.Ref(entity.id())));
        };
        pick = Widgets.iconButton(
                MaterialDesignE.EYEDROPPER, "Click this and then an entity, or drag it onto one", () -> {
                    if (eyedropper.isHeldBy(this)) {
                        eyedropper.cancel();
                    } else {
                        start.run();
                    }
                });
        Widgets.styled(pick, "eyedropper").setOnDragDetected(event -> {
            pick.disarm();
            pick.startFullDrag();
            start.run();
            // The entity gets the drop after the release, so the wait ends later.
            pick.setOnMouseReleased(released -> {
                pick.setOnMouseReleased(null);
                Platform.runLater(eyedropper::cancel);
            });
        });
        list.node().setMinWidth(0);
        box = Widgets.styled(new HBox(Widgets.growing(list.node()), pick), "cells", "with-button");
    }

    @Override
    public Region node() {
        return box;
    }

    @Override
    public void focus() {
        list.node().requestFocus();
    }

    @Override
    public void show(List<Value> values) {
        list.show(values);
        Widgets.setHighlighted(pick, eyedropper.isHeldBy(this));
    }
}
