package dev.fermata.runtime.script.compile;

import dev.fermata.runtime.script.overlay.OverlayWeaver;
import dev.fermata.runtime.script.weave.ClassFiles;
import dev.fermata.runtime.script.weave.StableNames;
import dev.fermata.runtime.script.weave.Weaver;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Holds a build's weaver, and weaves its jars' classes on demand. Any thread may use it. */
public final class WovenClasses {
    private final Map<String, byte[]> plainScripts;
    private final Libraries libraries;
    private final Weaver weaver;
    private final Map<String, Map<String, byte[]>> libraryClasses = new ConcurrentHashMap<>();

    /** By the identity of the class files that they are made from. */
    private final Map<byte[], byte[]> overlaid = Collections.synchronizedMap(new IdentityHashMap<>());

    WovenClasses(Map<String, byte[]> plainScripts, Libraries libraries) {
        this.plainScripts = plainScripts;
        this.libraries = libraries;
        weaver = new Weaver(name -> Optional.ofNullable(plainScripts.get(name)).or(() -> libraries.classFile(name)));
    }

    Weaver weaver() {
        return weaver;
    }

    /** Returns a script's class file as the compiler wrote it. */
    byte @Nullable [] plainScript(String name) {
        return plainScripts.get(name);
    }

    /** A class of a jar, or one that weaving has made for such a class. */
    Optional<byte[]> libraryClass(String name) {
        String host = Weaver.hostOf(name);
        return libraries
                .classFile(host)
                .map(plain -> libraryClasses
                        .computeIfAbsent(host, unused -> weave(host, plain))
                        .get(name));
    }

    /** A woven class as a copy of the game loads it. Each ghost and each question makes a copy, so this is kept. */
    byte[] overlaid(byte[] classFile) {
        return overlaid.computeIfAbsent(classFile, unused -> ClassFiles.rewrite(classFile, OverlayWeaver::weave));
    }

    public StableNames names() {
        return weaver().names();
    }

    private Map<String, byte[]> weave(String name, byte[] plain) {
        try {
            return weaver.weaveLibraryClass(plain);
        } catch (RuntimeException unreadable) {
            // ASM trusts a class file's counts and offsets, so damage can end in any exception.
            throw new LinkageError("the class " + name + " in lib/ is damaged, or is for a newer Java", unreadable);
        }
    }
}
