package dev.fermata.runtime.pack;

import dev.fermata.runtime.file.FileTrees;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Writes Fermata itself as a zip for a target. */
public record EditorZip(Bundler bundler) {
    /** The oldest Java that Fermata runs on. */
    private static final int JAVA = 17;

    /** What scripts may use, with the compiler and the agent of {@code --debug}. */
    private static final Set<String> MODULES =
            Set.of("java.se", "jdk.compiler", "jdk.crypto.ec", "jdk.jdwp.agent", "jdk.localedata");

    public static String zipName(Target target) {
        return folderName() + "-" + target.word() + Zip.ENDING;
    }

    public void write(Path zip, Consumer<Message> notes) {
        bundler.checkJavaIsAtLeast(JAVA);
        bundler.jdk().filter(jdk -> !jdk.modules().contains("jdk.compiler")).ifPresent(jre -> {
            throw new BadInput(jre.home(), 0, "this Java has no compiler, which the editor needs; name a JDK");
        });
        Zip.write(zip, folderName(), folder -> {
            bundler.copyEngine(folder, jar -> true);
            Path home = bundler.fermata().home();
            for (String part : List.of("scenes", "docs", "README.md")) {
                if (Files.exists(home.resolve(part))) {
                    FileTrees.copy(home.resolve(part), folder.resolve(part), file -> true);
                }
            }
            bundler.copyJava(folder.resolve("java"), MODULES, notes);
        });
    }

    private static String folderName() {
        return Installation.release().map(version -> "fermata-" + version).orElse("fermata");
    }
}
