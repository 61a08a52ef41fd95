package dev.fermata.runtime.game;

import dev.fermata.api.Text;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.text.FontFile;
import dev.fermata.runtime.text.TextLayout;
import dev.fermata.runtime.text.Typeface;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Measures a game's texts. Each font is read once and kept, like the other {@link GameFiles}. Any thread may use it. */
final class GameFonts {
    private final Project project;
    private final Map<String, Optional<Typeface>> fonts = new ConcurrentHashMap<>();
    private final Map<String, BadInput> problems = new ConcurrentHashMap<>();

    GameFonts(Project project) {
        this.project = project;
    }

    /** The paths of the fonts that have been asked for. */
    Stream<String> used() {
        return fonts.keySet().stream();
    }

    /** Throws {@link BadInput} if the text's font can't be read. */
    TextLayout layOut(Text text) {
        TextLayout layout = layOutAsDrawn(text);
        BadInput problem = problems.get(text.font());
        if (problem != null) {
            throw new BadInput(problem.problem());
        }
        return layout;
    }

    /** A font that can't be read gives way to Fermata's. */
    TextLayout layOutAsDrawn(Text text) {
        return new TextLayout(
                text, text.font().isEmpty() ? Optional.empty() : fonts.computeIfAbsent(text.font(), this::readFont));
    }

    private Optional<Typeface> readFont(String path) {
        try {
            return Optional.of(FontFile.read(project.resolve(path)));
        } catch (BadInput unreadable) {
            problems.put(path, unreadable);
            return Optional.empty();
        }
    }
}
