package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.Updates;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Curve;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;

/** Names each plotted curve, with its value at the playhead. A click on a name removes the curve. */
final class CurveLegend extends VBox {
    private final TimelineModel model;
    private final List<Button> names = new ArrayList<>();

    CurveLegend(TimelineModel model, Updates updates) {
        this.model = model;
        getStyleClass().add("curve-names");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        updates.add(this::refresh).on(model.changed());
    }

    private void refresh() {
        List<Curve> curves = model.curves();
        if (names.size() != curves.size()) {
            names.clear();
            IntStream.range(0, curves.size()).mapToObj(this::name).forEach(names::add);
            getChildren().setAll(names);
        }
        for (int i = 0; i < curves.size(); i++) {
            names.get(i).setText(model.labelOf(curves.get(i)));
        }
    }

    private Button name(int index) {
        Button name = Widgets.link(
                "",
                "Remove this curve",
                () -> model.removeCurve(model.curves().get(index).path()));
        name.setGraphic(new Rectangle(8, 2, CurvePainter.colorOf(index)));
        return name;
    }
}
