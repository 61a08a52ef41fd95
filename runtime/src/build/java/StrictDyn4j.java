import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;

/**
 * A build step that copies dyn4j's classes among the runtime's own, with {@code StrictMath} in place of {@code Math}.
 * The last bits of {@code Math.sin} and its kin differ between processors, and a physics step magnifies them.
 */
@SuppressWarnings("DefaultPackage") // The build runs this file as a script.
final class StrictDyn4j {
    private StrictDyn4j() {}

    /** The argument is the folder of the runtime's classes. */
    public static void main(String[] arguments) throws IOException, URISyntaxException {
        // From the second build on, the copy is on the class path too.
        URL inJar = ClassLoader.getSystemClassLoader()
                .resources("org/dyn4j/Version.class")
                .filter(place -> place.getProtocol().equals("jar"))
                .findFirst()
                .orElseThrow();
        try (FileSystem zip = FileSystems.newFileSystem(inJar.toURI(), Map.of());
                Stream<Path> entries = Files.walk(zip.getPath("org"))) {
            for (Path entry : entries.filter(Files::isRegularFile).toList()) {
                writeIfChanged(Path.of(arguments[0], entry.toString()), remap(Files.readAllBytes(entry)));
            }
        }
    }

    private static byte[] remap(byte[] classFile) {
        ClassWriter writer = new ClassWriter(0);
        SimpleRemapper strict = new SimpleRemapper(Opcodes.ASM9, "java/lang/Math", "java/lang/StrictMath");
        new ClassReader(classFile).accept(new ClassRemapper(writer, strict), 0);
        return writer.toByteArray();
    }

    /** A newer file would make Maven compile the editor again. */
    private static void writeIfChanged(Path file, byte[] content) throws IOException {
        if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), content)) {
            Files.createDirectories(file.getParent());
            Files.write(file, content);
        }
    }
}
