package dev.fermata.editor.app;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class LinksTest extends WindowTest {
    private static final String EYEDROPPER = "#field-Walker-friend .eyedropper";

    @Test
    void aLinkIsSetWithTheEyedropperOrByItsArrowAlsoInAPause() {
        click(row("Hero"));
        String background = colorAt(-200, 120);
        click(EYEDROPPER);
        click(at(0, 0));
        expect("Hero.Walker.friend == Sun");
        assertThat(selected()).containsExactly("Hero");
        assertThat(colorAt(-200, 120)).isNotEqualTo(background);

        click(EYEDROPPER);
        keys(KeyCode.ESCAPE);
        drag(middle(EYEDROPPER), row("Mark"));
        expect("Hero.Walker.friend == Mark");
        shortcut(KeyCode.Z);

        click("#step");
        click("#step");
        Point2D tip = at(0, 0).add(at(-250, 150).subtract(at(0, 0)).normalize().multiply(17));
        drag(tip, at(250, -150));
        expect("state == paused and Hero.Walker.friend == Mark and Hero.transform.x == -250");
        shortcut(KeyCode.Z);
        expect("Hero.Walker.friend == Sun");

        click("#new-property-type");
        choose("Entity");
        robot.write("key", 0);
        keys(KeyCode.ENTER);
        click("#property-key .eyedropper");
        click(row("Mark"));
        expect("Hero.properties.key == Mark");

        assertThat(shown("#field-pauseMode", Node.class)).isEmpty();
        click("#more-entity");
        choose("In game pause: keeps running");
        assertThat(texts("#field-pauseMode")).containsExactly("Keeps running");
    }
}
