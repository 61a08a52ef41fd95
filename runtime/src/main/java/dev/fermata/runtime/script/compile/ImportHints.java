package dev.fermata.runtime.script.compile;

import dev.fermata.api.Script;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/** Explains the compiler's errors that come from a missing import, or from a project's class that hides one of the API's. */
final class ImportHints {
    private static final Pattern MISSING =
            Pattern.compile("^cannot find symbol; symbol: (?:class|variable) (\\p{Lu}\\w*)");
    private static final List<String> JDK_PACKAGES = List.of("java.util", "java.util.function", "java.util.stream");

    /** The API's packages by the simple names of their types. */
    private final Map<String, String> packages = new TreeMap<>();

    private final List<Path> sources;

    ImportHints(JavaFileManager files, List<Path> sources) throws IOException {
        this.sources = sources;
        for (JavaFileObject file : files.list(
                StandardLocation.CLASS_PATH, Script.class.getPackageName(), Set.of(JavaFileObject.Kind.CLASS), true)) {
            String name = files.inferBinaryName(StandardLocation.CLASS_PATH, file);
            int dot = name.lastIndexOf('.');
            packages.put(name.substring(dot + 1), name.substring(0, dot));
        }
    }

    /** The error is about this line of this file's text. */
    Optional<String> about(String error, String text, int line) {
        String code = text.lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
        return missingImport(error, code).or(() -> hiddenType(text, code));
    }

    private Optional<String> missingImport(String error, String code) {
        Matcher missing = MISSING.matcher(error);
        if (!missing.find()) {
            return Optional.empty();
        }
        String name = missing.group(1);
        String advice = code.strip().startsWith("import ") ? "write import " : "add import ";
        return Optional.ofNullable(packages.get(name))
                .map(home -> home + "." + name)
                .or(() -> JDK_PACKAGES.stream()
                        .map(home -> home + "." + name)
                        .filter(type -> Object.class.getResource("/" + type.replace('.', '/') + ".class") != null)
                        .findFirst())
                .filter(type -> !isInProject(name))
                .map(type -> advice + type + ";");
    }

    private Optional<String> hiddenType(String text, String code) {
        return Stream.of(code.split("\\W+"))
                .filter(name -> packages.containsKey(name) && isInProject(name))
                .filter(name -> code.contains(name + ".") && text.contains(packages.get(name) + ".*"))
                .findFirst()
                .map(name -> "the project's " + name + " hides Fermata's, whose full name is " + packages.get(name)
                        + "." + name);
    }

    private boolean isInProject(String name) {
        return sources.stream().anyMatch(file -> file.endsWith(name + ".java"));
    }
}
