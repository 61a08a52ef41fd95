package dev.fermata.editor.tour;

/** The steps of the tour, in their order. Each is about the meadow sample. */
enum TourStep {
    PLAY("Play", "Press Play (%s) to start the game."),
    RUN("Run into trouble", "Hold the right arrow key, and don't jump. Let the fox fall into the water."),
    PAUSE("Pause", "Splash. Press Pause (%s). The game stands still, and you can edit all of it."),
    STEP("Step", "Press Step (%s) to run exactly one frame."),
    REWIND(
            "Rewind",
            "Every frame is recorded. Drag along the timeline, or press Page Up and Page Down, to just before the fall. Blue dots then lead into the water."),
    DRAG(
            "Change the level",
            "Drag the wooden ledge down to the gap, or move it with Shift and the arrow keys. The dots show where the fox will go."),
    RETAKE(
            "Retake",
            "Go on moving the ledge until the blue dots land on it. Then press Retake (%s), and your keys are played again."),
    STOP("Stop", "This is the same run in the changed level. Press Stop (%s) when you have seen enough."),
    DONE(
            "That's the tour",
            "The scene is as it was before Play, and the bar in the viewport offers to keep your change. File > Start screen has templates for a game of your own.");

    private final String title;
    private final String text;

    TourStep(String title, String text) {
        this.title = title;
        this.text = text;
    }

    String title() {
        return title;
    }

    /** The shortcut is that of the step's control. It is empty if the user has removed it. */
    String text(String shortcut) {
        return text.replace(" (%s)", shortcut.isEmpty() ? "" : " (" + shortcut + ")");
    }
}
