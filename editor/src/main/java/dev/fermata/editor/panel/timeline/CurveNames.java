package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.feature.Session;
import dev.fermata.editor.model.Changed;
import dev.fermata.editor.ui.Widgets;
import dev.fermata.runtime.debug.Curve;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.util.List;
import java.util.stream.IntStream;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** The plotted numbers' names, each with its value at the playhead. A click removes the curve. */
final class CurveNames extends VBox {
    private final Session session;
    private final Changed changed = new Changed();

    CurveNames(Session session) {
        this.session = session;
        getStyleClass().add("curve-names");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    }

    void refresh() {
        List<Curve> curves = session.play().map(play -> play.queries().curves()).orElse(List.of());
        if (changed.since(curves)) {
            getChildren()
                    .setAll(IntStream.range(0, curves.size())
                            .mapToObj(i -> name(curves.get(i), i))
                            .toList());
        }
        for (int i = 0; i < curves.size(); i++) {
            double value = curves.get(i).at(session.bench().loop().state().frame());
            ((Button) getChildren().get(i))
                    .setText(curves.get(i).path()
                            + (Double.isFinite(value) ? "  " + JsonWriter.brief(Value.of(value)) : ""));
        }
    }

    private Button name(Curve curve, int index) {
        Button name = Widgets.link(
                "", "Remove this curve", () -> session.bench().plots().remove(curve.path()));
        name.setGraphic(new javafx.scene.shape.Rectangle(8, 2, CurvePainter.colorOf(index)));
        return name;
    }
}
