package dev.fermata.editor.model;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.links.Relocation;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;

/** Which of the project's files the Assets panel shows: the search, the kinds, and what is unfolded. */
public final class AssetFilter {
    /** More new files than this are a whole folder or a checkout, and unfolding them all would bury the tree. */
    private static final int MAX_SHOWN_NEW = 8;

    private final StringProperty search = new SimpleStringProperty("");
    private final Set<Asset.Kind> kinds = EnumSet.noneOf(Asset.Kind.class);
    private final Set<String> unfolded = new HashSet<>();

    /** A search unfolds every folder with a match, except these. */
    private final Set<String> foldedInSearch = new HashSet<>();

    private final Trigger changed = new Trigger();

    AssetFilter() {
        search.subscribe((before, after) -> restart());
    }

    public Trigger changed() {
        return changed;
    }

    /** Each of its words must be in an asset's path or name, in any case. */
    public StringProperty search() {
        return search;
    }

    /** With none, every file shows. */
    public Set<Asset.Kind> kinds() {
        return Collections.unmodifiableSet(kinds);
    }

    public void setKinds(Set<Asset.Kind> chosen) {
        kinds.clear();
        kinds.addAll(chosen);
        restart();
    }

    /** Whether anything is left out. */
    public boolean isActive() {
        return !search.get().isBlank() || !kinds.isEmpty();
    }

    /** An image unfolds to its cells. */
    public boolean isUnfolded(String path, boolean folder) {
        return (folder && isActive()) ? !foldedInSearch.contains(path) : unfolded.contains(path);
    }

    public void setUnfolded(String path, boolean folder, boolean open) {
        boolean inSearch = folder && isActive();
        Set<String> exceptions = inSearch ? foldedInSearch : unfolded;
        if (open != inSearch) {
            exceptions.add(path);
        } else {
            exceptions.remove(path);
        }
        changed.emit();
    }

    /** Unfolds the folders that a path is in. */
    public void unfoldTo(String path) {
        for (String folder = Relocation.folderOf(path); !folder.isEmpty(); folder = Relocation.folderOf(folder)) {
            unfolded.add(folder);
            foldedInSearch.remove(folder);
        }
        changed.emit();
    }

    /** Keeps unfolded what has moved. */
    public void follow(Relocation relocation) {
        unfolded.addAll(unfolded.stream().map(relocation::pathOf).toList());
    }

    /** Shows what has just been imported or made. */
    void showNewFiles(List<String> before, List<String> after) {
        Set<String> added = new HashSet<>(after);
        before.forEach(added::remove);
        if (added.size() <= MAX_SHOWN_NEW) {
            added.forEach(this::unfoldTo);
        }
    }

    private void restart() {
        foldedInSearch.clear();
        changed.emit();
    }
}
