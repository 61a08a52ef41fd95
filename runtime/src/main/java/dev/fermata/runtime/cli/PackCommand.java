package dev.fermata.runtime.cli;

import static java.util.Objects.requireNonNullElse;

import dev.fermata.runtime.check.ProjectCheck;
import dev.fermata.runtime.pack.Bundler;
import dev.fermata.runtime.pack.EditorZip;
import dev.fermata.runtime.pack.GameExport;
import dev.fermata.runtime.pack.Installation;
import dev.fermata.runtime.pack.Jdk;
import dev.fermata.runtime.pack.Maven;
import dev.fermata.runtime.pack.Target;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code fermata pack}. */
@Command(
        name = "pack",
        description =
                "Exports the game, as a zip for any system or a folder for this one. It plays without the editor.",
        customSynopsis = {
            "fermata pack [SCENE [OUT]] --for SYSTEM[,SYSTEM...] [--java JDK]",
            "       fermata pack SCENE DIR [--java JDK]",
            "       fermata pack --editor [OUT] --for SYSTEM[,SYSTEM...] [--java JDK]"
        })
@SuppressWarnings("NullAway.Init") // picocli fills the fields.
final class PackCommand implements Runnable {
    @Spec
    CommandSpec spec;

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "SCENE",
            description =
                    "Where the game starts; a project gives its main scene. By default, the project that you are in.")
    @Nullable
    Path first;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "OUT|DIR",
            description = "OUT is a new NAME.zip, or the folder for the zips; DIR is a new or empty folder."
                    + " Both must be outside the project.")
    @Nullable
    Path second;

    @Option(
            names = "--for",
            split = ",",
            paramLabel = "SYSTEM",
            description = "linux, windows or macos; for the other processors, linux-arm64 or macos-x64.")
    List<String> systems = new ArrayList<>();

    @Option(
            names = "--java",
            paramLabel = "JDK",
            description = "Bundles a Java, made from this unpacked JDK of that system.")
    @Nullable
    Path java;

    @Option(names = "--editor", description = "Packs Fermata itself, and not a game.")
    boolean editor;

    @Override
    public void run() {
        Optional<Jdk> jdk = Optional.ofNullable(java).map(Jdk::read);
        List<Bundler> bundlers = targets(jdk).stream()
                .map(target -> new Bundler(Installation.running(), target, jdk, Maven.ofUser()))
                .toList();
        if (editor) {
            packEditor(bundlers);
        } else {
            packGame(bundlers);
        }
    }

    /** A system without a processor means that of the JDK, and else its usual one. */
    private List<Target> targets(Optional<Jdk> jdk) {
        if (systems.isEmpty()) {
            return List.of(Target.current());
        }
        return systems.stream()
                .map(Target::named)
                .map(named -> jdk.map(Jdk::target).filter(named::contains).orElse(named.get(0)))
                .distinct()
                .toList();
    }

    private void packEditor(List<Bundler> bundlers) {
        if (second != null) {
            throw new BadInput("--editor takes no scene, only where the zip should go");
        }
        for (Bundler bundler : bundlers) {
            Path zip = zipIn(requireNonNullElse(first, Path.of("")), EditorZip.zipName(bundler.target()));
            new EditorZip(bundler).write(zip, new Printer(spec.commandLine()));
            spec.commandLine().getOut().println(zip);
        }
    }

    private void packGame(List<Bundler> bundlers) {
        if (systems.isEmpty() && second == null) {
            throw new BadInput(
                    "fermata pack: name a system with --for, or a scene and a folder; see fermata pack --help");
        }
        Path here = Path.of("").toAbsolutePath();
        Path scene = Project.sceneFor(
                requireNonNullElse(first, Project.of(here.resolve(Project.FILE)).root()));
        Project project = Project.of(scene);
        Path out = requireNonNullElse(
                second, project.contains(here) ? project.root().resolve("..").normalize() : Path.of(""));
        List<GameExport> exports = bundlers.stream()
                .map(bundler -> new GameExport(
                        bundler,
                        scene,
                        systems.isEmpty() ? out : zipIn(out, GameExport.zipName(project, bundler.target()))))
                .toList();
        exports.forEach(GameExport::check);
        Printer printer = new Printer(spec.commandLine());
        exports.forEach(export -> spec.commandLine().getOut().println(export.write(printer)));
        ProjectCheck.warnings(scene).forEach(printer);
    }

    private Path zipIn(Path out, String name) {
        if (GameExport.isZip(out) && systems.size() > 1) {
            throw new BadInput(out, 0, "each system gets a zip of its own, so name a folder");
        }
        return GameExport.isZip(out) ? out : out.resolve(name);
    }
}
