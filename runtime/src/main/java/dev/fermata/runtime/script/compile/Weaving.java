package dev.fermata.runtime.script.compile;

import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.ProbeWeaver;
import dev.fermata.runtime.script.probe.ProbedFile;
import dev.fermata.runtime.script.weave.ClassFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** Makes compiled scripts ready to run: it adds the line probes, and then has the {@link Weaver} do the rest. */
final class Weaving {
    private Weaving() {}

    static ScriptBuild of(ScriptBuild plain) {
        Map<String, byte[]> classes = new TreeMap<>();
        Map<Path, ProbedFile> files = new TreeMap<>();
        List<byte[]> probed = new ArrayList<>();
        try {
            plain.files().forEach((file, source) -> {
                ProbeWeaver probes = new ProbeWeaver(file, files.size());
                plain.classes().forEach((name, code) -> {
                    if (file.equals(plain.sources().get(name))) {
                        probed.add(ClassFiles.rewrite(code, probes::weave));
                    }
                });
                ProbedFile result = probes.result(source.text());
                files.put(file, result);
                classes.put(result.flags(), probes.flagsClass());
            });
            plain.libraries().waitingClasses().keySet().stream()
                    .filter(name -> !plain.classes().containsKey(name))
                    .forEach(name -> plain.libraries().classFile(name).ifPresent(probed::add));
            classes.putAll(plain.woven().weaver().weaveScripts(probed));
        } catch (MethodTooLargeException tooLarge) {
            throw tooLong(plain, tooLarge.getClassName(), tooLarge);
        } catch (ClassTooLargeException tooLarge) {
            throw tooLong(plain, tooLarge.getClassName(), tooLarge);
        } catch (RuntimeException failure) {
            throw failure instanceof BadInput ? failure : inJar(plain).orElse(failure);
        }
        return new ScriptBuild(
                classes, plain.sources(), files, plain.libraries(), plain.woven(), plain.fields(), plain.problems());
    }

    /** ASM trusts a class file's counts and offsets, so a damaged class of a jar can end in any exception. */
    private static Optional<RuntimeException> inJar(ScriptBuild plain) {
        List<String> jars = plain.libraries().waitingClasses().values().stream()
                .map(Folders::name)
                .distinct()
                .toList();
        return plain.libraries().waitingClasses().values().stream()
                .findFirst()
                .map(jar -> new BadInput(
                        jar, 0, "a class in " + String.join(" or ", jars) + " is damaged, or is for a newer Java"));
    }

    private static BadInput tooLong(ScriptBuild plain, String className, RuntimeException cause) {
        return new BadInput(
                Message.error("it is too long to be watched and rewound; split it (" + cause.getMessage() + ")")
                        .at(plain.sources().get(className.replace('/', '.')), 0));
    }
}
