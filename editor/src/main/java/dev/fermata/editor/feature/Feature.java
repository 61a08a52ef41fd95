package dev.fermata.editor.feature;

/** The entry point of one feature. It builds the feature's classes, and registers its actions and panels. */
public interface Feature {
    /** Called once for each document that the window opens. */
    void install(FeatureContext context);
}
