package dev.fermata.runtime.script;

import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.script.guard.GuardWeaver;
import dev.fermata.runtime.script.probe.ProbeWeaver;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.script.weave.ClassFiles;
import dev.fermata.runtime.script.weave.StrictMathWeaver;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** Adds line probes, the watchdog's checks and strict arithmetic to compiled scripts. */
final class Weaving {
    private Weaving() {}

    static ScriptBuild of(ScriptBuild plain) {
        Map<String, byte[]> classes = new TreeMap<>();
        Map<Path, ProbedFile> files = new TreeMap<>();
        plain.files().forEach((file, source) -> {
            ProbeWeaver probes = new ProbeWeaver(file, files.size());
            plain.classes().forEach((name, code) -> {
                if (file.equals(plain.sources().get(name))) {
                    classes.put(name, weave(code, probes, file));
                }
            });
            ProbedFile probed = probes.result(source.text());
            files.put(file, probed);
            classes.put(probed.flags(), probes.flagsClass());
        });
        return new ScriptBuild(classes, plain.sources(), files, plain.libraries(), plain.fields(), plain.problems());
    }

    /** What the classes of the project's jars get too. */
    static byte[] ofAnyClass(byte[] classFile) {
        return GuardWeaver.weave(ClassFiles.rewrite(classFile, StrictMathWeaver::weave));
    }

    private static byte[] weave(byte[] code, ProbeWeaver probes, Path file) {
        try {
            return ofAnyClass(probes.weave(code));
        } catch (MethodTooLargeException | ClassTooLargeException tooLarge) {
            throw new BadInput(
                    file,
                    0,
                    "it is too long to be watched for endless loops; split it (" + tooLarge.getMessage() + ")");
        }
    }
}
