package dev.fermata.runtime.links;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The old and new paths of files and folders, relative to their project. */
public record Relocation(Map<String, String> moves) {
    public Relocation {
        moves = Collections.unmodifiableMap(new TreeMap<>(moves));
    }

    public static Relocation of(String from, String to) {
        return new Relocation(Map.of(from, to));
    }

    /** Leaves each path as it is. It serves to {@link #find} whether something is one of them, or lies in one. */
    public static Relocation unmoved(Collection<String> paths) {
        return new Relocation(paths.stream().distinct().collect(Collectors.toMap(path -> path, path -> path)));
    }

    /** The new path of what was moved, or lies in a folder that was. */
    public Optional<String> find(String path) {
        for (int end = path.length(); end > 0; end = path.lastIndexOf('/', end - 1)) {
            String moved = moves.get(path.substring(0, end));
            if (moved != null) {
                return Optional.of(moved + path.substring(end));
            }
        }
        return Optional.empty();
    }

    public String pathOf(String path) {
        return find(path).orElse(path);
    }

    public Relocation inverse() {
        Map<String, String> back = new HashMap<>();
        moves.forEach((from, to) -> back.put(to, from));
        return new Relocation(back);
    }

    /** Whether a text may hold one of the old paths. This is quick, and spares most files the parsing. */
    public boolean mayOccurIn(String text) {
        return text.contains("\\u")
                || moves.keySet().stream().map(Relocation::nameOf).anyMatch(text::contains);
    }

    /** The last step of a path. */
    public static String nameOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** The folder that a path is in, which is empty at the top of the project. */
    public static String folderOf(String path) {
        return path.substring(0, Math.max(0, path.lastIndexOf('/')));
    }

    public static String join(String folder, String name) {
        return folder.isEmpty() ? name : folder + "/" + name;
    }
}
