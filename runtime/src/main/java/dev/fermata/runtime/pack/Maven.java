package dev.fermata.runtime.pack;

import dev.fermata.runtime.report.BadInput;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Fetches jars with the user's own Maven, so that its settings, mirrors, proxies and local repository apply.
 *
 * @param environment the variables that say where Maven is
 */
public record Maven(Map<String, String> environment, Path userHome) implements JarSource {
    private static final String GOAL = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies";

    private static final String POM = """
            <project>
              <modelVersion>4.0.0</modelVersion>
              <groupId>dev.fermata</groupId><artifactId>native-jars</artifactId><version>1</version>
              <dependencies>${dependencies}</dependencies>
            </project>
            """;

    /** The exclusion keeps out the jars of this system, which JavaFX's own dependencies would bring. */
    private static final String DEPENDENCY = """
            <dependency>
              <groupId>%s</groupId><artifactId>%s</artifactId><version>%s</version><classifier>%s</classifier>
              <exclusions><exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion></exclusions>
            </dependency>
            """;

    public static Maven ofUser() {
        return new Maven(System.getenv(), Path.of(System.getProperty("user.home")));
    }

    @Override
    public void copy(List<NativeJar> jars, Path folder) throws IOException {
        String wanted = jars.stream().map(NativeJar::fileName).collect(Collectors.joining(", "));
        Path program = program()
                .orElseThrow(() -> new BadInput("packing for another system needs Maven, to fetch " + wanted
                        + "; put mvn on the PATH, or set MAVEN_HOME"));
        try (Scratch scratch = Scratch.create()) {
            String dependencies = jars.stream()
                    .map(jar -> DEPENDENCY.formatted(jar.group(), jar.artifact(), jar.version(), jar.classifier()))
                    .collect(Collectors.joining());
            Files.writeString(scratch.resolve("pom.xml"), POM.replace("${dependencies}", dependencies));
            Optional<String> failure = scratch.run(List.of(program.toString(), "--batch-mode", "--quiet", GOAL));
            if (failure.isPresent()) {
                throw new BadInput("Maven can't fetch " + wanted + "; it says: " + failure.get());
            }
            for (NativeJar jar : jars) {
                Files.copy(scratch.resolve("target/dependency/" + jar.fileName()), folder.resolve(jar.fileName()));
            }
        }
    }

    /** Looks in {@code MAVEN_HOME}, on the search path, and where {@code mvnw} keeps the Maven that it has fetched. */
    private Optional<Path> program() throws IOException {
        List<Path> folders = new ArrayList<>();
        paths("MAVEN_HOME").forEach(home -> folders.add(home.resolve("bin")));
        folders.addAll(paths("PATH"));
        Path wrapper = paths("MAVEN_USER_HOME").stream()
                .findFirst()
                .orElse(userHome.resolve(".m2"))
                .resolve("wrapper");
        try (Stream<Path> fetched = Files.isDirectory(wrapper) ? Files.list(wrapper) : Stream.empty()) {
            fetched.sorted(Comparator.reverseOrder()).forEach(home -> folders.add(home.resolve("bin")));
        }
        String name = Target.current().isWindows() ? "mvn.cmd" : "mvn";
        return folders.stream()
                .map(folder -> folder.resolve(name).toAbsolutePath())
                .filter(Files::isRegularFile)
                .findFirst();
    }

    /** Windows spells the variables in any case, and may quote their folders. */
    private List<Path> paths(String variable) {
        return environment.entrySet().stream()
                .filter(entry -> entry.getKey().equalsIgnoreCase(variable))
                .flatMap(entry -> Pattern.compile(File.pathSeparator).splitAsStream(entry.getValue()))
                .map(folder -> folder.replace("\"", "").strip())
                .filter(folder -> !folder.isEmpty())
                .map(Path::of)
                .toList();
    }
}
