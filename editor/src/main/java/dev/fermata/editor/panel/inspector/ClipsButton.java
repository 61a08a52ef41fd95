package dev.fermata.editor.panel.inspector;

import dev.fermata.editor.ui.Texts;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.animation.AnimationFeature;
import dev.fermata.runtime.value.FieldType;
import dev.fermata.runtime.value.Value;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;

/** Stands for an animation's clips, which have a panel of their own. */
final class ClipsButton implements ValueEditor {
    private final Button button;

    ClipsButton(Runnable open) {
        button = Widgets.growing(Widgets.textButton("Edit clips…", "Open the Animation panel", open));
    }

    /** Whether it is the component's field, and not a script's list of clips. */
    @SuppressWarnings("ReferenceEquality")
    static boolean fits(FieldType field) {
        return AnimationFeature.ANIMATION.description().field("clips").orElseThrow() == field;
    }

    @Override
    public Region node() {
        return button;
    }

    @Override
    public void show(List<Value> values) {
        int count = ValueEditor.shared(values).orElse(Value.NONE) instanceof Value.Items clips
                ? clips.items().size()
                : 0;
        button.setText(count == 0 ? "Edit clips…" : "Edit " + Texts.count(count, "clip", "clips") + "…");
    }
}
