package dev.fermata.runtime.debug;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.script.probe.SourceLine;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.value.TextType;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Converts pausepoints to and from a value for storage. Each line's text is stored too, since the file may change
 * meanwhile.
 */
public record PausepointCodec(Pausepoints pausepoints, Project project) {
    public Value write() {
        return Value.Items.of(pausepoints.all().stream()
                .map(entry -> describe(entry.point()).with("enabled", Value.of(entry.enabled()))));
    }

    /** Adds the stored pausepoints that are still valid. The scripts must have been compiled. */
    public void read(Value stored) {
        for (Value item : stored instanceof Value.Items list ? list.items() : List.<Value>of()) {
            try {
                Fields fields = AnyType.fieldsOf(item);
                Pausepoint point = fields.get("when") != null
                        ? Pausepoint.when(text(fields, "when"))
                        : Pausepoint.AtLine.of(find(fields), text(fields, "options"));
                pausepoints.add(point);
                pausepoints.replace(
                        point, new Pausepoints.Entry(point, !Value.of(false).equals(fields.get("enabled"))));
            } catch (BadInput | BadValue gone) {
                // Its script has been removed meanwhile.
            }
        }
    }

    private Fields describe(Pausepoint point) {
        if (!(point instanceof Pausepoint.AtLine at)) {
            return Fields.of("when", Value.of(point.command().replaceFirst("\\S+ ", "")));
        }
        return Fields.of("file", Value.of(project.relative(at.place().file())))
                .with("line", Value.of(at.place().line()))
                .with("code", Value.of(linesOf(at.place().file()).get(at.place().line() - 1)))
                .with("options", Value.of(at.options()));
    }

    /** Finds the nearest line with the stored text, or else the line with the stored number. */
    private SourceLine find(Fields fields) {
        Path file = project.resolve(text(fields, "file"));
        int line = (int) NumberType.of(fields.getOr("line", Value.NONE));
        List<String> lines = linesOf(file);
        return pausepoints.lineWithCode(new SourceLine(
                file,
                IntStream.rangeClosed(1, lines.size())
                        .boxed()
                        .filter(number -> lines.get(number - 1).equals(text(fields, "code")))
                        .min(Comparator.comparingInt(number -> Math.abs(number - line)))
                        .orElse(line)));
    }

    private List<String> linesOf(Path file) {
        return Optional.ofNullable(pausepoints.files().get(file)).stream()
                .flatMap(each -> each.text().lines())
                .map(String::strip)
                .toList();
    }

    private static String text(Fields fields, String name) {
        return TextType.of(fields.getOr(name, Value.of("")));
    }
}
