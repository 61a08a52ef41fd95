package dev.fermata.editor.ui;

/** A control that holds typing which hasn't taken effect yet. The window commits it before it saves, plays or asks. */
public interface PendingText {
    void commit();
}
