package dev.fermata.api.window;

/**
 * The window of {@code fermata play} and of an exported game. It begins as the project's settings say. In the editor these
 * values change and rewind, but no window follows them.
 */
public interface GameWindow {
    /** An empty title restores the project's. */
    void setTitle(String title);

    /** It also tells what the player has chosen with F11. */
    boolean isFullScreen();

    /** Fills the screen, or goes back to a window. */
    void setFullScreen(boolean fullScreen);

    /** Whether the camera's view is scaled only by whole numbers. */
    boolean isWholeScaling();

    /** Scales the camera's view only by whole numbers, so that pixels are equally large, and leaves the rest black. */
    void setWholeScaling(boolean whole);
}
