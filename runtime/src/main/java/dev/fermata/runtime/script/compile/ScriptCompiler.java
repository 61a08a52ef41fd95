package dev.fermata.runtime.script.compile;

import com.sun.source.util.JavacTask;
import dev.fermata.api.Script;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.script.probe.ProbedFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Compiles Java sources in memory. None of their code runs, and no jar's annotation processor or compiler plugin. */
final class ScriptCompiler {
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-implicit:none", "-sourcepath", "");

    private ScriptCompiler() {}

    static ScriptBuild compilePlain(List<Path> files, List<Path> libraries) {
        return compilePlain(files, libraries, Map.of());
    }

    /** A file that has a draft is compiled from that text. */
    static ScriptBuild compilePlain(List<Path> files, List<Path> libraries, Map<Path, String> drafts) {
        if (files.isEmpty()) {
            return ScriptBuild.without(List.of());
        }
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            return ScriptBuild.without(List.of(Message.error("scripts need a Java compiler, and "
                    + System.getProperty("java.home") + " has none; run Fermata with a JDK")));
        }
        // The jars are read first, since the compiler has no clear words for a damaged one.
        Libraries jars = new Libraries(libraries);
        try (Output output =
                new Output(javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8), libraries)) {
            List<Source> sources = files.stream()
                    .map(file -> new Source(
                            file, Objects.requireNonNullElseGet(drafts.get(file), () -> TextFile.read(file))))
                    .toList();
            DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
            JavacTask task = (JavacTask) javac.getTask(null, output, diagnostics, OPTIONS, null, sources);
            SourceScan scan = new SourceScan(task);
            task.addTaskListener(scan);
            MistakeScan mistakes = new MistakeScan(task);
            task.addTaskListener(mistakes);
            if (!task.call()) {
                ImportHints imports = new ImportHints(output, files);
                return ScriptBuild.without(diagnostics.getDiagnostics().stream()
                        .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
                        .map(each -> withHint(each, mistakes, imports))
                        .toList());
            }
            Map<Path, ProbedFile> texts = new TreeMap<>();
            sources.forEach(
                    source -> texts.put(Path.of(source.toUri()), new ProbedFile(source.text, new TreeSet<>(), "")));
            ScriptBuild build = new ScriptBuild(output.classes, output.sources, texts, jars, scan.fields(), List.of());
            // Loading the classes here reveals a missing jar.
            ScriptClasses.inspecting(build);
            List<Message> warnings = Stream.concat(scan.warnings().stream(), mistakes.warnings())
                    .sorted(Comparator.comparing((Message each) -> String.valueOf(each.file()))
                            .thenComparing(Message::line))
                    .toList();
            return new ScriptBuild(
                    build.classes(), build.sources(), texts, build.libraries(), build.fields(), warnings);
        } catch (LinkageError | TypeNotPresentException missing) {
            throw new BadInput("the scripts can't be loaded; a jar may be missing from lib/: " + missing);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** The jar or folder that a class came from. */
    static Path codeOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    private static Message withHint(
            Diagnostic<? extends JavaFileObject> diagnostic, MistakeScan mistakes, ImportHints imports) {
        Message error = toMessage(diagnostic);
        if (!(diagnostic.getSource() instanceof Source source)) {
            return error;
        }
        Optional<String> hint = diagnostic.getCode().startsWith("compiler.err.method.does.not.override")
                ? mistakes.overrideHint(Path.of(source.toUri()), error.line())
                : imports.about(error.text(), source.text, error.line());
        return hint.map(text -> error.withText(error.text() + "; " + text)).orElse(error);
    }

    private static Message toMessage(Diagnostic<? extends JavaFileObject> diagnostic) {
        String text = diagnostic
                .getMessage(Locale.ROOT)
                .lines()
                .map(line -> line.strip().replaceAll(" +", " "))
                .collect(Collectors.joining("; "))
                .replace(";;", ";");
        JavaFileObject source = diagnostic.getSource();
        return Message.error(text)
                .at(source == null ? null : Path.of(source.toUri()), (int) Math.max(0, diagnostic.getLineNumber()));
    }

    private static final class Source extends SimpleJavaFileObject {
        private final String text;

        Source(Path file, String text) {
            super(file.toUri(), Kind.SOURCE);
            this.text = text;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
        }
    }

    private static final class Output extends ForwardingJavaFileManager<StandardJavaFileManager> {
        final Map<String, byte[]> classes = new TreeMap<>();
        final Map<String, Path> sources = new HashMap<>();

        Output(StandardJavaFileManager files, List<Path> libraries) throws IOException {
            super(files);
            files.setLocationFromPaths(
                    StandardLocation.CLASS_PATH,
                    Stream.concat(Stream.of(codeOf(Script.class), codeOf(Nullable.class)), libraries.stream())
                            .toList());
        }

        /** The compiler looks for plugins with this loader, and starts any that asks for it. */
        @Override
        public ClassLoader getClassLoader(Location location) {
            return ClassLoader.getPlatformClassLoader();
        }

        @Override
        public JavaFileObject getJavaFileForOutput(
                Location location, String name, JavaFileObject.Kind kind, FileObject source) {
            sources.put(name, Path.of(source.toUri()));
            return new SimpleJavaFileObject(source.toUri(), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }
}
