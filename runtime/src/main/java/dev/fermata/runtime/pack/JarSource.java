package dev.fermata.runtime.pack;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Where another system's native jars come from. */
public interface JarSource {
    /** Puts the jars into the folder, or throws a {@code BadInput} that says why it can't. */
    void copy(List<NativeJar> jars, Path folder) throws IOException;
}
