package dev.fermata.runtime.scene;

import dev.fermata.api.Script;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.Xml;
import dev.fermata.runtime.report.BadInput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Sets a project up for IntelliJ IDEA, Eclipse and VS Code, with the script API and its Javadoc and no build tool. */
public record IdeFiles(Project project) {
    private static final String API_JAR = ".fermata/api.jar";
    private static final String API = "dev/fermata/api";

    /** Always rewrites the API's jar and Eclipse's class path. The other files are written only if they are missing. */
    public void write() {
        SafeFile.write(project.resolve(API_JAR), apiJar());
        String jars = Folders.files(project.libraries()).stream()
                .filter(file -> Folders.name(file).endsWith(".jar"))
                .map(jar -> "  <classpathentry kind=\"lib\" path=\"" + Xml.escaped(project.relative(jar)) + "\"/>\n")
                .collect(Collectors.joining());
        SafeFile.write(
                project.resolve(".classpath"),
                NewProject.template("ide/classpath").replace("JARS\n", jars));
        writeIfMissing(
                ".project",
                NewProject.template("ide/project").replace("NAME", Xml.escaped(Folders.name(project.root()))));
        writeIfMissing(".idea/modules.xml", NewProject.template("ide/modules"));
        writeIfMissing(".idea/game.iml", NewProject.template("ide/module"));
    }

    private void writeIfMissing(String file, String text) {
        if (!Files.exists(project.resolve(file))) {
            SafeFile.write(project.resolve(file), text);
        }
    }

    /** Packs the API's classes and sources, which the build has put in Fermata's own jar or folder. */
    private static byte[] apiJar() {
        Path code = Path.of(URI.create(
                Script.class.getProtectionDomain().getCodeSource().getLocation().toString()));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (FileSystem ownJar = Files.isDirectory(code) ? null : FileSystems.newFileSystem(code);
                ZipOutputStream jar = new ZipOutputStream(bytes)) {
            Path api = ownJar == null ? code.resolve(API) : ownJar.getPath(API);
            for (Path file : Folders.files(api)) {
                ZipEntry entry =
                        new ZipEntry(API + "/" + api.relativize(file).toString().replace('\\', '/'));
                // A fixed time makes the same API give the same bytes.
                entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0));
                jar.putNextEntry(entry);
                Files.copy(file, jar);
            }
        } catch (IOException unreadable) {
            throw BadInput.of(code, "can't be read", unreadable);
        }
        return bytes.toByteArray();
    }
}
