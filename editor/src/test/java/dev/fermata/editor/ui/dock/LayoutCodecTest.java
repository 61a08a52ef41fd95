package dev.fermata.editor.ui.dock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.value.JsonText;
import dev.fermata.runtime.value.JsonWriter;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.geometry.Rectangle2D;
import org.junit.jupiter.api.Test;

class LayoutCodecTest {
    private final Layout.Part panels = new Layout.Group(List.of("Console", "Takes"), "Takes", true);
    private final Layout layout = new Layout(
            new Layout.Split(Orientation.VERTICAL, new Layout.Documents(), 0, panels, 142),
            List.of(new Layout.Floating(panels, new Rectangle2D(-20, 30, 400, 300))));

    @Test
    void aLayoutIsReadAsItWasWritten() {
        assertThat(LayoutCodec.read(LayoutCodec.write(layout))).contains(layout);
    }

    @Test
    void aDamagedLayoutIsNone() {
        String text = JsonWriter.line(LayoutCodec.write(layout));
        assertThat(List.of(
                        "3",
                        "{}",
                        text.replace("142", "\"tall\""),
                        text.replace("400", "-400"),
                        text.replace("\"first\"", "\"one\"")))
                .allSatisfy(damaged -> assertThat(LayoutCodec.read(new JsonText(damaged, null).parse()))
                        .isEmpty());
    }
}
