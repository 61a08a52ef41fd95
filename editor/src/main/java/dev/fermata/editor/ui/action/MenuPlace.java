package dev.fermata.editor.ui.action;

import java.util.Comparator;

/** A position within a group of a menu. */
record MenuPlace(MenuGroup group, int position) {
    /** Where an action that is in no menu is listed. */
    static final MenuPlace LAST = new MenuPlace(MenuGroup.HELP, Integer.MAX_VALUE);

    static final Comparator<MenuPlace> ORDER =
            Comparator.comparingInt((MenuPlace place) -> place.group().order()).thenComparingInt(MenuPlace::position);
}
