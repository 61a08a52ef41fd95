package dev.fermata.runtime.text;

import dev.fermata.api.Text;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileCache;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** A project's fonts, read when first needed and again when they change. */
public final class Fonts {
    private final FileCache<Typeface> files;
    private final Trigger changed = new Trigger();

    public Fonts(Function<String, Path> locate) {
        files = new FileCache<>(locate, FontFile::read);
    }

    /** The text's own font, if it names one that can be read. */
    public Optional<Typeface> of(Text text) {
        return text.font().isEmpty() ? Optional.empty() : files.get(text.font());
    }

    /** Why the font can't be used. */
    public Optional<String> problem(String font) {
        return files.problem(font);
    }

    /** Forgets the fonts whose files have changed. */
    public void refresh() {
        if (files.refresh()) {
            changed.emit();
        }
    }

    /** Emitted when a font that is in use has changed. */
    public Trigger changed() {
        return changed;
    }
}
