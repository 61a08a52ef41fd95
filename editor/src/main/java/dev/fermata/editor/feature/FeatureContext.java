package dev.fermata.editor.feature;

import dev.fermata.api.Vec2;
import dev.fermata.editor.model.Session;
import dev.fermata.editor.ui.Actions;
import dev.fermata.editor.ui.PanelRegistry;
import dev.fermata.editor.ui.Updates;
import dev.fermata.runtime.engine.Trigger;
import java.nio.file.Path;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * What a feature's entry point may choose from. Only {@link Feature#install} sees this: every other class takes the few
 * parts that it uses.
 */
public record FeatureContext(
        Actions actions,
        PanelRegistry panels,
        Updates updates,
        Session session,
        Supplier<Vec2> insertionPoint,
        Consumer<Path> open,
        Trigger cancel) {}
