package dev.fermata.runtime.script.compile;

import dev.fermata.api.routine.Wait;
import dev.fermata.runtime.report.BadInput;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** A project's jars, read into memory. No file stays open, so Windows lets the user replace or delete one. */
public final class Libraries {
    static final Libraries NONE = new Libraries(List.of());

    /** The limit on all jars' unpacked size. Ten large libraries with their native code take about half of this. */
    private static final int MAX_BYTES = 512 << 20;

    /** The name by which a class file refers to {@code Wait}. */
    private static final String WAIT = Wait.class.getName().replace('.', '/');

    private final List<Path> jars;

    /** Several jars may have an entry of one name, as with service files. */
    private final Map<String, List<byte[]>> entries = new HashMap<>();

    /** The classes in each jar that calls {@code Wait}, by their binary names, with their jars. */
    private final Map<String, Path> waiting = new TreeMap<>();

    private int bytes;

    Libraries(List<Path> jars) {
        this.jars = List.copyOf(jars);
        jars.forEach(this::read);
    }

    public List<Path> jars() {
        return jars;
    }

    /** Finds a class by its binary name. A jar's copy of a class of the JDK's or of Fermata's is ignored. */
    Optional<byte[]> classFile(String name) {
        String path = name.replace('.', '/') + ".class";
        return entries.getOrDefault(path, List.of()).stream()
                .findFirst()
                .filter(unused -> !name.startsWith("dev.fermata.")
                        && ClassLoader.getPlatformClassLoader().getResource(path) == null);
    }

    /** The classes of the jars that call {@code Wait}, which must be woven together with the scripts. */
    Map<String, Path> waitingClasses() {
        return Collections.unmodifiableMap(waiting);
    }

    List<URL> resources(String name) {
        return entries.getOrDefault(name, List.of()).stream()
                .map(content -> urlOf(name, content))
                .toList();
    }

    private void read(Path jar) {
        try (JarFile open = new JarFile(jar.toFile(), false, JarFile.OPEN_READ, Runtime.version())) {
            List<String> classes = new ArrayList<>();
            boolean waits = false;
            for (JarEntry entry : open.versionedStream().toList()) {
                try (InputStream in = open.getInputStream(entry)) {
                    if (entry.getSize() > MAX_BYTES - bytes) {
                        throw new BadInput(
                                jar,
                                0,
                                "unpacked, the jars in lib/ are over the limit of " + (MAX_BYTES >> 20) + " MB");
                    }
                    byte[] content = in.readNBytes((int) entry.getSize());
                    bytes += content.length;
                    entries.computeIfAbsent(entry.getName(), name -> new ArrayList<>(1))
                            .add(content);
                    if (entry.getName().matches("[^-]*\\.class")) {
                        classes.add(
                                entry.getName().replaceFirst("\\.class$", "").replace('/', '.'));
                        waits = waits || new String(content, StandardCharsets.ISO_8859_1).contains(WAIT);
                    }
                }
            }
            if (waits) {
                classes.forEach(name -> waiting.putIfAbsent(name, jar));
            }
        } catch (IOException failure) {
            throw BadInput.of(jar, "can't be read", failure);
        }
    }

    private static URL urlOf(String name, byte[] content) {
        URLStreamHandler handler = new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL address) {
                return new URLConnection(address) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() {
                        return new ByteArrayInputStream(content);
                    }
                };
            }
        };
        try {
            return new URL("lib", "", -1, "/" + name, handler);
        } catch (MalformedURLException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
