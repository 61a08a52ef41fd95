package dev.fermata.runtime.check;

import dev.fermata.api.Hint;
import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.links.ScriptLiteral;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.FileKind;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.compile.ScriptClass;
import dev.fermata.runtime.script.compile.ScriptClasses;
import dev.fermata.runtime.text.FontFile;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the string literals in scripts that are surely the paths of a project's files. */
final class ScriptFindings {
    private ScriptFindings() {}

    /** The default of a field with a hint is left out, since it is judged where an entity keeps it. */
    static List<FileUse> uses(Project project, ScriptClasses classes) {
        Set<List<?>> hinted = new HashSet<>();
        for (String name : classes.names()) {
            ScriptClass type = classes.find(name).orElseThrow();
            type.textDefaults(classes.build())
                    .forEach((field, text) -> type.field(field)
                            .filter(each -> each.type().hint().asset() != Hint.Asset.NONE)
                            .ifPresent(each -> hinted.add(List.of(type.source(), text))));
        }
        List<FileUse> uses = new ArrayList<>();
        for (ScriptLiteral literal : ScriptLiteral.allIn(project)) {
            Hint.Asset kind = literal.joined() ? Hint.Asset.NONE : kindOf(literal.text());
            if (kind != Hint.Asset.NONE && !hinted.contains(List.of(literal.file(), literal.text()))) {
                uses.add(new FileUse(
                        literal.text(),
                        kind,
                        Message.Level.WARNING,
                        message -> message.at(literal.file(), literal.line())));
            }
        }
        return uses;
    }

    /** A format string, a bare ending and an absolute path name none of the project's files. */
    private static Hint.Asset kindOf(String text) {
        if (!text.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_ ()./-]*")) {
            return Hint.Asset.NONE;
        }
        Path file;
        try {
            file = Path.of(text);
        } catch (InvalidPathException notAPath) {
            return Hint.Asset.NONE;
        }
        if (ProjectLinks.isScene(file)) {
            return FileKind.PREFAB.names(file) ? Hint.Asset.PREFAB : Hint.Asset.SCENE;
        }
        if (FileKind.TILESET.names(file)) {
            return Hint.Asset.TILESET;
        }
        if (FontFile.isFont(file)) {
            return Hint.Asset.FONT;
        }
        return ImageFile.isImage(file)
                ? Hint.Asset.IMAGE
                : AudioData.isSound(file) ? Hint.Asset.SOUND : Hint.Asset.NONE;
    }
}
