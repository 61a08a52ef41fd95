package dev.fermata.runtime.script.compile;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Script;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.script.jdk.WatchedContainers;
import dev.fermata.runtime.script.overlay.Overlay;
import dev.fermata.runtime.script.probe.Probes;
import dev.fermata.runtime.script.track.Statics;
import dev.fermata.runtime.script.weave.ClassFiles;
import dev.fermata.runtime.script.weave.InspectionWeaver;
import java.net.URL;
import java.util.Collections;
import java.util.Enumeration;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Loads one build's classes, and those in the project's jars. */
class ScriptLoader extends ClassLoader implements Probes.Host, Statics.Host {
    private final ScriptBuild build;
    private final Probes probes;
    private volatile Consumer<Statics> onInitialized = statics -> {};

    ScriptLoader(ScriptBuild build) {
        super(Watchdog.LOADER_NAME, Script.class.getClassLoader());
        this.build = build;
        probes = new Probes(build.files(), this::load);
    }

    /** Loads classes for a copy of the game. */
    static final class Overlaid extends ScriptLoader implements Overlay.Host {
        private final WovenClasses woven;
        private final Overlay overlay;

        Overlaid(ScriptBuild build, Overlay overlay) {
            super(build);
            this.overlay = overlay;
            woven = build.woven();
        }

        @Override
        public Overlay overlay() {
            return overlay;
        }

        @Override
        byte[] prepare(byte[] classFile) {
            return woven.overlaid(classFile);
        }
    }

    /** Loads classes that are only inspected. */
    static final class Inspecting extends ScriptLoader {
        Inspecting(ScriptBuild build) {
            super(build);
        }

        @Override
        byte[] prepare(byte[] classFile) {
            return ClassFiles.rewrite(classFile, InspectionWeaver::weave);
        }
    }

    @Override
    public Probes probes() {
        return probes;
    }

    @Override
    public void initialized(Statics statics) {
        onInitialized.accept(statics);
    }

    void onInitialized(Consumer<Statics> listener) {
        onInitialized = listener;
    }

    synchronized Class<?> load(String name) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null
                ? loaded
                : define(name, requireNonNull(build.classes().get(name)));
    }

    /** Lets a subclass change a class file just before it is defined. */
    byte[] prepare(byte[] classFile) {
        return classFile;
    }

    /** The project's scripts and jars come first, whatever else of that name is on the class path. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (build.classes().containsKey(name)) {
            return load(name);
        }
        Optional<Class<?>> own = Optional.<Class<?>>ofNullable(findLoadedClass(name))
                .or(() -> WatchedContainers.named(name))
                .or(() -> build.woven().libraryClass(name).map(classFile -> define(name, classFile)));
        return own.isPresent() ? own.get() : super.loadClass(name, resolve);
    }

    @Override
    protected @Nullable URL findResource(String name) {
        return build.libraries().resources(name).stream().findFirst().orElse(null);
    }

    @Override
    protected Enumeration<URL> findResources(String name) {
        return Collections.enumeration(build.libraries().resources(name));
    }

    private Class<?> define(String name, byte[] classFile) {
        byte[] code = prepare(classFile);
        return defineClass(name, code, 0, code.length);
    }
}
