package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;

/** The actions that go to the frames which the lanes under the timeline show. */
final class QueryActions {
    static final ActionId NEXT_HIT = ActionId.named("next-hit", "Next past hit")
            .keys("F4")
            .macKeys("Shortcut+Quote", "F4")
            .repeating()
            .in(MenuGroup.PAST, 30)
            .build();

    static final ActionId PREVIOUS_HIT = ActionId.named("previous-hit", "Previous past hit")
            .keys("Shift+F4")
            .macKeys("Shortcut+Shift+Quote", "Shift+F4")
            .repeating()
            .in(MenuGroup.PAST, 40)
            .build();

    static final ActionId SLOWEST_FRAME = ActionId.named("slowest-frame", "Go to the slowest frame in view")
            .in(MenuGroup.INSIDE_FRAME, 70)
            .build();

    private QueryActions() {}
}
