package dev.fermata.runtime.script;

import static java.util.Objects.requireNonNull;

import dev.fermata.api.Script;
import dev.fermata.runtime.script.guard.GuardWeaver;
import dev.fermata.runtime.script.guard.Watchdog;
import dev.fermata.runtime.script.probe.Probes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.nio.file.Path;
import java.util.Map;

/** Loads one build's classes, and those in the project's jars. */
final class ScriptLoader extends URLClassLoader implements Probes.Host {
    private final Map<String, byte[]> classes;
    private final Probes probes;

    ScriptLoader(ScriptBuild build) {
        super(
                Watchdog.LOADER_NAME,
                build.libraries().stream().map(ScriptLoader::urlOf).toArray(URL[]::new),
                Script.class.getClassLoader());
        classes = build.classes();
        probes = new Probes(build.files(), this::load);
    }

    @Override
    public Probes probes() {
        return probes;
    }

    synchronized Class<?> load(String name) {
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : define(name, requireNonNull(classes.get(name)));
    }

    /** The project's own classes come first, whatever else of that name is on the class path. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        return classes.containsKey(name) ? load(name) : super.loadClass(name, resolve);
    }

    /** A library's loops are watched too. */
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        URL place = findResource(name.replace('.', '/') + ".class");
        if (place == null) {
            throw new ClassNotFoundException(name);
        }
        try {
            URLConnection connection = place.openConnection();
            // The cache would outlast a change to the jar.
            connection.setUseCaches(false);
            try (InputStream in = connection.getInputStream()) {
                return define(name, GuardWeaver.weave(in.readAllBytes()));
            }
        } catch (IOException unreadable) {
            throw new ClassNotFoundException(name, unreadable);
        }
    }

    private Class<?> define(String name, byte[] code) {
        return defineClass(name, code, 0, code.length);
    }

    private static URL urlOf(Path jar) {
        try {
            return jar.toUri().toURL();
        } catch (MalformedURLException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }
}
