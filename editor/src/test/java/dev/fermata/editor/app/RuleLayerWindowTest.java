package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.runtime.render.ImageFile;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class RuleLayerWindowTest extends WindowTest {
    private static final String RED = "#ff0000";
    private static final String BLUE = "#0000ff";

    private Point2D inside(String query, double x, double y) {
        Node node = find(query);
        return fromFx(() -> node.localToScreen(x, y));
    }

    /** Only the sheet's top row is red. */
    @Test
    void aWallIsPaintedFromABareSheetAndFollowsItsRules() {
        BufferedImage sheet = new BufferedImage(48, 48, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 48 * 48).forEach(i -> sheet.setRGB(i % 48, i / 48, i / 48 < 16 ? 0xffff0000 : 0xff0000ff));
        ImageFile.write(home.resolve("ground.png"), sheet);
        chosen.add(home.resolve("ground.png"));
        command("New tileset");
        keys(KeyCode.ENTER);
        command("New rule layer");
        keys(KeyCode.ENTER);
        command("Wall wizard");
        drag(inside("#wizard-palette", 10, 10), inside("#wizard-palette", 280, 280));
        keys(KeyCode.ENTER);
        drag(at(104, 56), at(104, 88));
        click("#rule-pattern");
        shortcut(KeyCode.Z);
        assertThat(List.of(colorAt(104, 56), colorAt(104, 72))).containsExactly(RED, BLUE);
        assertThat(shown("#field-rules-file", Node.class)).hasSize(1);

        onFx(() -> find("#value-0").requestFocus());
        keys(KeyCode.SPACE);
        assertThat(find("#value-0").isFocused()).isTrue();

        click("#add-rule");
        click(inside("#rule-palette", 10, 10));
        assertThat(colorAt(104, 72)).isEqualTo(RED);
        type("#rule-chance", "0");
        assertThat(colorAt(104, 72)).isEqualTo(BLUE);
    }
}
