package dev.fermata.runtime.pack;

import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.ClassNode;

/** Finds the jars and the Java modules that scripts reach, directly or through a jar, by a type or by a literal name. */
final class CodeUse {
    private static final String CLASS = ".class";

    /** Modules that no code names, by the start of the names of the classes that look for them. */
    private static final Map<String, List<String>> PROVIDERS = Map.of(
            "jdk.localedata", List.of("java/util/Locale", "java/text/", "java/time/format/"),
            "jdk.crypto.ec", List.of("java/net/", "javax/net/", "java/security/"));

    /** Classes, and whatever a literal may name, with slashes. */
    private final Set<String> names = new HashSet<>();

    private final Set<String> scriptLiterals = new HashSet<>();
    private final List<Path> unusedJars;

    CodeUse(Collection<byte[]> scripts, List<Path> jars) {
        scripts.forEach(code -> scan(code, scriptLiterals::add));
        unusedJars = new ArrayList<>(jars);
        boolean foundMore = true;
        while (foundMore) {
            foundMore = unusedJars.removeIf(this::scanIfUsed);
        }
    }

    List<Path> unusedJars() {
        return List.copyOf(unusedJars);
    }

    /** Whether a string in a script contains this text, in any case. */
    boolean scriptsMention(String text) {
        return scriptLiterals.stream()
                .anyMatch(literal -> literal.toLowerCase(Locale.ROOT).contains(text.toLowerCase(Locale.ROOT)));
    }

    Set<String> modules() {
        Set<String> packages = names.stream()
                .map(name ->
                        name.substring(0, Math.max(0, name.lastIndexOf('/'))).replace('/', '.'))
                .collect(Collectors.toSet());
        Stream<String> named = ModuleFinder.ofSystem().findAll().stream()
                .map(ModuleReference::descriptor)
                .filter(module -> !Collections.disjoint(module.packages(), packages))
                .map(ModuleDescriptor::name);
        Stream<String> providers = PROVIDERS.entrySet().stream()
                .filter(each ->
                        names.stream().anyMatch(name -> each.getValue().stream().anyMatch(name::startsWith)))
                .map(Map.Entry::getKey);
        return Stream.concat(named, providers).collect(Collectors.toSet());
    }

    /** A jar of services or of data alone may be used without being named, so it counts as used. */
    private boolean scanIfUsed(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            List<? extends ZipEntry> classes = zip.stream()
                    .filter(entry -> entry.getName().endsWith(CLASS))
                    .toList();
            boolean used = classes.isEmpty()
                    || zip.stream()
                            .filter(entry -> !entry.isDirectory())
                            .map(ZipEntry::getName)
                            .anyMatch(name ->
                                    name.startsWith("META-INF/services/") || names.contains(name.replace(CLASS, "")));
            for (ZipEntry entry : used ? classes : List.<ZipEntry>of()) {
                try (InputStream code = zip.getInputStream(entry)) {
                    scan(code.readAllBytes(), literal -> {});
                }
            }
            return used;
        } catch (IOException failure) {
            throw BadInput.of(jar, "can't be read", failure);
        }
    }

    private void scan(byte[] code, Consumer<String> literals) {
        Remapper collector = new Remapper(Opcodes.ASM9) {
            @Override
            public String map(String type) {
                names.add(type);
                return type;
            }

            @Override
            public Object mapValue(Object constant) {
                if (constant instanceof String literal) {
                    literals.accept(literal);
                    names.add(literal.replace('.', '/'));
                    names.add(literal.replaceFirst("^/", ""));
                }
                return super.mapValue(constant);
            }
        };
        try {
            new ClassReader(code).accept(new ClassRemapper(new ClassNode(), collector), ClassReader.SKIP_DEBUG);
        } catch (IllegalArgumentException | IndexOutOfBoundsException unreadable) {
            // The game can't load such a class either, so it uses nothing.
        }
    }
}
