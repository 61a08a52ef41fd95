package dev.fermata.editor.ui;

/** Something to choose from a menu or a search box. It is no control, so a view model can offer it. */
public record MenuEntry(String label, boolean enabled, Runnable action) {
    public MenuEntry(String label, Runnable action) {
        this(label, true, action);
    }

    /** A search box shows and matches this text. */
    @Override
    public String toString() {
        return label;
    }
}
