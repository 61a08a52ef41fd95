package dev.fermata.editor.viewport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fermata.editor.ui.OperatingSystem;
import java.util.function.BiPredicate;
import javafx.event.EventType;
import javafx.scene.input.ScrollEvent;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ScrollingTest {
    @Test
    void onAMacFingersMakeAGesture() {
        Scrolling scrolling = new Scrolling(OperatingSystem.MAC);
        assertThat(scrolling.isTrackpad(scroll(ScrollEvent.SCROLL, 0, 1.3, false), 2))
                .isFalse();
        scrolling.isTrackpad(scroll(ScrollEvent.SCROLL_STARTED, 0, 0, false), 2);
        assertThat(scrolling.isTrackpad(scroll(ScrollEvent.SCROLL, 0, 40, false), 2))
                .isTrue();
        scrolling.isTrackpad(scroll(ScrollEvent.SCROLL_FINISHED, 0, 0, false), 2);
        assertThat(scrolling.isTrackpad(scroll(ScrollEvent.SCROLL, 0, 9, true), 2))
                .isTrue();
        assertThat(scrolling.isTrackpad(scroll(ScrollEvent.SCROLL, 0, 9, false), 2))
                .isFalse();
    }

    /** Windows counts 120 for a notch. */
    @ParameterizedTest
    @ValueSource(doubles = {1, 1.25, 1.75})
    void onWindowsFingersTurnTheWheelByOddFractions(double scale) {
        Scrolling scrolling = new Scrolling(OperatingSystem.WINDOWS);
        BiPredicate<Integer, Integer> isTrackpad = (x, turn) ->
                scrolling.isTrackpad(scroll(ScrollEvent.SCROLL, x, turn / 120.0 * 40 / scale, false), scale);

        assertThat(isTrackpad.test(0, -120)).isFalse();
        assertThat(isTrackpad.test(0, 15)).as("a fine wheel").isFalse();
        assertThat(isTrackpad.test(0, 7)).isTrue();
        assertThat(isTrackpad.test(0, 120)).as("within the same stroke").isTrue();
        assertThat(isTrackpad.test(50, 120)).as("after the pointer has moved").isFalse();
    }

    private static ScrollEvent scroll(EventType<ScrollEvent> type, double x, double deltaY, boolean inertia) {
        return new ScrollEvent(
                type,
                x,
                0,
                x,
                0,
                false,
                false,
                false,
                false,
                false,
                inertia,
                0,
                deltaY,
                0,
                0,
                40,
                40,
                ScrollEvent.HorizontalTextScrollUnits.NONE,
                0,
                ScrollEvent.VerticalTextScrollUnits.NONE,
                0,
                0,
                null);
    }
}
