package dev.fermata.editor.panel.timeline;

import dev.fermata.editor.ui.action.ActionId;
import dev.fermata.editor.ui.action.MenuGroup;
import dev.fermata.editor.ui.action.MenuId;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The actions that edit a take. Most of their keys work only while the timeline has the focus. */
final class InputActions {
    /** The submenu of the actions that are meant for the keys. */
    static final MenuGroup FINE = new MenuGroup(MenuId.outsideBar("Select and stretch"), 295);

    static final ActionId EDIT_INPUT = ActionId.named("edit-input", "Edit input")
            .icon(MaterialDesignP.PENCIL_OUTLINE)
            .keys("Shortcut+E")
            .macKeys("Shortcut+Shift+X")
            .in(MenuGroup.PRESSES, 10)
            .build();

    static final ActionId OVERDUB = ActionId.named("overdub", "Play one action anew…")
            .in(MenuGroup.PRESSES, 15)
            .build();

    static final ActionId DRAW = onTrack("draw-press", "Draw a key press")
            .keys("Enter")
            .in(MenuGroup.PRESSES, 20)
            .build();

    static final ActionId ERASE = onTrack("erase-press", "Erase the key press")
            .keys("Delete", "Backspace")
            .in(MenuGroup.PRESSES, 30)
            .build();

    static final ActionId EARLIER = onTrack("press-earlier", "Move key press earlier")
            .keys("Left")
            .repeating()
            .in(MenuGroup.PRESSES, 40)
            .build();

    static final ActionId LATER = onTrack("press-later", "Move key press later")
            .keys("Right")
            .repeating()
            .in(MenuGroup.PRESSES, 50)
            .build();

    static final ActionId SHORTEN = onTrack("shorten-press", "End key press earlier")
            .keys("Shift+Left")
            .repeating()
            .in(FINE, 60)
            .build();

    static final ActionId LENGTHEN = onTrack("lengthen-press", "End key press later")
            .keys("Shift+Right")
            .repeating()
            .in(FINE, 70)
            .build();

    static final ActionId START_EARLIER = onTrack("start-press-earlier", "Start key press earlier")
            .keys("Shortcut+Shift+Left")
            .repeating()
            .in(FINE, 80)
            .build();

    static final ActionId START_LATER = onTrack("start-press-later", "Start key press later")
            .keys("Shortcut+Shift+Right")
            .repeating()
            .in(FINE, 90)
            .build();

    static final ActionId PREVIOUS_PRESS = onTrack("previous-press", "Select previous key press")
            .keys("Shortcut+Left")
            .repeating()
            .in(FINE, 100)
            .build();

    static final ActionId NEXT_PRESS = onTrack("next-press", "Select next key press")
            .keys("Shortcut+Right")
            .repeating()
            .in(FINE, 110)
            .build();

    static final ActionId LANE_ABOVE = onTrack("lane-above", "Select lane above")
            .keys("Up")
            .repeating()
            .in(FINE, 120)
            .build();

    static final ActionId LANE_BELOW = onTrack("lane-below", "Select lane below")
            .keys("Down")
            .repeating()
            .in(FINE, 130)
            .build();

    static final ActionId DESELECT = onTrack("deselect-frames", "Select nothing on the timeline")
            .keys("Esc")
            .in(FINE, 140)
            .build();

    static final ActionId INSERT_FRAMES = onTrack("insert-frames", "Insert frames")
            .keys("Insert", "I")
            .repeating()
            .in(MenuGroup.FRAMES, 10)
            .build();

    static final ActionId DELETE_FRAMES = onTrack("delete-frames", "Delete frames")
            .keys("Shift+Delete", "Shift+Backspace")
            .in(MenuGroup.FRAMES, 20)
            .build();

    static final ActionId CUT_FRAMES = onTrack("cut-frames", "Cut frames")
            .keys("Shortcut+X")
            .in(MenuGroup.FRAMES, 30)
            .build();

    static final ActionId COPY_FRAMES = onTrack("copy-frames", "Copy frames")
            .keys("Shortcut+C")
            .in(MenuGroup.FRAMES, 40)
            .build();

    static final ActionId PASTE_FRAMES = onTrack("paste-frames", "Paste frames")
            .keys("Shortcut+V")
            .in(MenuGroup.FRAMES, 50)
            .build();

    static final ActionId PASTE_OVER = onTrack("paste-over-frames", "Paste over frames")
            .keys("Shortcut+Shift+V")
            .in(MenuGroup.FRAMES, 60)
            .build();

    static final ActionId SELECT_EARLIER = onTrack("select-earlier-frame", "Select frames backwards")
            .keys("Shift+Left")
            .repeating()
            .in(FINE, 270)
            .build();

    static final ActionId SELECT_LATER = onTrack("select-later-frame", "Select frames forwards")
            .keys("Shift+Right")
            .repeating()
            .in(FINE, 280)
            .build();

    static final ActionId LOOP = ActionId.named("loop-frames", "Loop selected frames")
            .keys("Shortcut+L")
            .in(MenuGroup.MARKERS, 10)
            .build();

    static final ActionId MARKER = ActionId.named("marker", "Marker…")
            .keys("Shortcut+M")
            .macKeys("Shortcut+Shift+M")
            .in(MenuGroup.MARKERS, 20)
            .build();

    static final ActionId REMOVE_MARKER = ActionId.named("remove-marker", "Remove marker")
            .in(MenuGroup.MARKERS, 30)
            .build();

    static final ActionId PREVIOUS_MARKER = onTrack("previous-marker", "Previous marker")
            .keys("Page Up")
            .in(MenuGroup.MARKERS, 40)
            .build();

    static final ActionId NEXT_MARKER = onTrack("next-marker", "Next marker")
            .keys("Page Down")
            .in(MenuGroup.MARKERS, 50)
            .build();

    private InputActions() {}

    private static ActionId.Builder onTrack(String id, String label) {
        return ActionId.named(id, label).keysOnlyIn(Track.ID);
    }
}
