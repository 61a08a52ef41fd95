package dev.fermata.runtime.console;

import dev.fermata.runtime.debug.EntityName;
import dev.fermata.runtime.debug.Literals;
import dev.fermata.runtime.play.Play;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.NumberType;
import dev.fermata.runtime.workbench.Workbench;
import dev.fermata.runtime.world.EntityNode;
import java.nio.file.Path;

/** Reads commands' arguments. */
final class Arguments {
    private Arguments() {}

    /** A whole number, 0 or more. */
    static long count(String text) {
        if (!text.matches("\\d{1,18}")) {
            throw new BadInput("expected a whole number, 0 or more, but found \"" + text + "\"");
        }
        return Long.parseLong(text);
    }

    static double number(String text, double least, double most) {
        double number = Literals.number(text).map(NumberType::of).orElse(Double.NaN);
        if (!(number >= least && number <= most)) {
            throw new BadInput("expected a number from " + JsonWriter.number(least) + " to " + JsonWriter.number(most)
                    + ", but found \"" + text + "\"");
        }
        return number;
    }

    /** The text without the quotes around it, if it has any. A backslash stays, as in a path on Windows. */
    static String unquoted(String text) {
        return text.matches("\".*\"|'.*'") ? text.substring(1, text.length() - 1) : text;
    }

    /** The argument as a file in a folder. */
    static Path file(Path folder, String text) {
        return new Project(folder).resolve(unquoted(text));
    }

    static EntityNode entity(Workbench bench, String text) {
        return EntityName.of(text).require(bench.stage().world());
    }

    static Play play(Workbench bench) {
        return bench.playMode().current().orElseThrow(() -> new BadInput("this needs a play; play starts one"));
    }
}
