package dev.fermata.runtime.text;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.api.Rect;
import dev.fermata.api.Text;
import java.awt.geom.Rectangle2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TextLayoutTest {
    private static TextLayout of(Text text) {
        return new TextLayout(text, Optional.empty());
    }

    private static List<String> wrapped(String text, String widest) {
        return of(Text.of(text).withWrap(of(Text.of(widest)).bounds().width())).lines();
    }

    /** Scripts measure text, so other widths would spoil their recordings. */
    @Test
    void theWidthsOfTheDefaultFontNeverChange() {
        Text text = Text.of("The quick brown fox: Äé Ωж ←♥ 0123");
        assertThat(List.of(
                        of(text).bounds().width(),
                        of(text.withBold(true)).bounds().width()))
                .containsExactly(292.0078125, 298.0859375);
        assertThat(of(text).firstMissing()).isEmpty();
    }

    @Test
    void aLineEndsAfterTheLastSpaceOrHyphenThatFits() {
        assertThat(wrapped("one two one   two one", "one two")).containsExactly("one two", "one", "two one");
        assertThat(wrapped("a well-known name", "a well-kn")).containsExactly("a well-", "known", "name");
        assertThat(wrapped("a\r\n\nb", "wide")).containsExactly("a", "", "b");
    }

    @Test
    void aLongWordIsBrokenBetweenWholeCharacters() {
        assertThat(wrapped("a mmmmm", "mm")).containsExactly("a", "mm", "mm", "m");
        assertThat(of(Text.of("a😀e\u0301").withWrap(0.1)).lines()).containsExactly("a", "😀", "e\u0301");
    }

    @Test
    void theLettersLieInTheBoxThatTheAlignmentsPlace() {
        Text text = Text.of("Hello\nagain").withSize(20).withLineHeight(1.5).withAlign(Text.Align.RIGHT);
        TextLayout layout = of(text.withVerticalAlign(Text.VerticalAlign.TOP));
        Rect box = layout.bounds();
        assertThat(List.of(box.right(), box.y(), box.height())).containsExactly(0.0, 0.0, 60.0);
        Rectangle2D letters = layout.letters().getBounds2D();
        assertThat(new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height()).contains(letters))
                .isTrue();
        assertThat(letters.getWidth()).isGreaterThan(0.9 * box.width());
    }

    @Test
    void theDefaultFontStandsInForWhatAProjectsFontLacks(@TempDir Path folder) {
        Optional<Typeface> own = Optional.of(FontFile.read(TestFonts.trueType(folder.resolve("a.ttf"))));
        assertThat(new TextLayout(Text.of("abc"), own).bounds())
                .isNotEqualTo(of(Text.of("abc")).bounds());
        assertThat(new TextLayout(Text.of("♥"), own).bounds())
                .isEqualTo(of(Text.of("♥")).bounds());
        assertThat(new TextLayout(Text.of("♥\t日"), own).firstMissing()).hasValue('日');
    }
}
