package dev.fermata.runtime.tiles;

import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileCache;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.rules.CompiledRules;
import dev.fermata.runtime.rules.RuleSet;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** A project's tilesets and the rules that choose from them, read when first needed and again when they change. */
public final class Tilesets implements TilesetLookup {
    private final Function<String, Path> locate;
    private final FileCache<Tileset> files;
    private final FileCache<CompiledRules> ruleFiles;
    private final Trigger changed = new Trigger();
    private long revision;

    public Tilesets(Function<String, Path> locate) {
        this.locate = locate;
        files = new FileCache<>(locate, Tileset::read);
        ruleFiles = new FileCache<>(locate, file -> new CompiledRules(RuleSet.read(file)));
    }

    @Override
    public Optional<Tileset> get(String file) {
        return files.get(file);
    }

    public Optional<String> problem(String file) {
        return files.problem(file);
    }

    public void save(String file, Tileset tileset) {
        SafeFile.write(locate.apply(file), tileset.text());
        forget(file);
    }

    /** Call this after writing a tileset's file, whose time and size may not show the change. */
    public void forget(String file) {
        files.forget(file);
        noteChange();
    }

    @Override
    public Optional<CompiledRules> rules(String file) {
        return ruleFiles.get(file);
    }

    public Optional<String> rulesProblem(String file) {
        return ruleFiles.problem(file);
    }

    public void save(String file, RuleSet rules) {
        SafeFile.write(locate.apply(file), rules.text());
        ruleFiles.forget(file);
        noteChange();
    }

    /** Forgets those whose files have changed. */
    public void refresh() {
        boolean rulesChanged = ruleFiles.refresh();
        if (files.refresh() || rulesChanged) {
            noteChange();
        }
    }

    @Override
    public long revision() {
        return revision;
    }

    /** Emitted when a tileset or a file of rules has changed. */
    public Trigger changed() {
        return changed;
    }

    private void noteChange() {
        revision++;
        changed.emit();
    }
}
