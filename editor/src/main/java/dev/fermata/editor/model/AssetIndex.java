package dev.fermata.editor.model;

import dev.fermata.runtime.background.BackgroundJob;
import dev.fermata.runtime.engine.Trigger;
import dev.fermata.runtime.file.FileStamp;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.links.ProjectLinks;
import dev.fermata.runtime.report.Message;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SpriteSheet;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.stream.Collectors;

/** The project's assets, listed in the background. */
public final class AssetIndex {
    /** The stamps are of the files that can refer to others, since not all of those are assets. */
    private record Listing(
            List<Asset> assets,
            List<String> files,
            List<String> folders,
            List<FileStamp> stamps,
            List<Message> problems) {}

    private final Project project;
    private final Reporter reporter;
    private final Trigger changed = new Trigger();
    private final AssetFilter filter = new AssetFilter();
    private final BackgroundJob<Listing> job;
    private Listing listing = new Listing(List.of(), List.of(), List.of(), List.of(), List.of());

    private boolean rescanDue = true;

    public AssetIndex(Project project, Executor background, Reporter reporter) {
        this.project = project;
        this.reporter = reporter;

        job = new BackgroundJob<>(background);
    }

    /** Emitted when a file has come, gone or changed. */
    public Trigger changed() {
        return changed;
    }

    public List<Asset> all() {
        return listing.assets();
    }

    /** The cells that an image has been sliced into. */
    public List<Asset> cellsOf(String image) {
        return all().stream()
                .filter(asset -> asset.isCell() && asset.path().equals(image))
                .toList();
    }

    /** The paths of all files, of any kind. An image's sheet counts as a part of the image. */
    public List<String> files() {
        return listing.files();
    }

    public List<String> folders() {
        return listing.folders();
    }

    /** What the Assets panel shows of them, in whichever document is in front. */
    public AssetFilter filter() {
        return filter;
    }

    /** Lists the project again, starting in the next pulse. */
    public void rescan() {
        rescanDue = true;
    }

    /** Starts a listing that is due, and takes over one that has finished. */
    public void pulse() {
        if (rescanDue && !job.isPending()) {
            rescanDue = false;
            job.start(this::list);
        }
        job.poll().ifPresent(next -> {
            next.problems().stream()
                    .filter(problem -> !listing.problems().contains(problem))
                    .forEach(reporter::report);
            if (!next.equals(listing)) {
                filter.showNewFiles(listing.files(), next.files());
                listing = next;
                changed.emit();
            }
        });
    }

    private Listing list() {
        Folders.Listing found = Folders.list(project.root());
        Set<Path> sheets = found.files().stream().map(SpriteSheet::fileFor).collect(Collectors.toSet());
        List<Message> problems = new ArrayList<>();
        return new Listing(
                Asset.allOf(project, found.files(), problems::add),
                found.files().stream()
                        .filter(file -> !sheets.contains(file))
                        .map(project::relative)
                        .toList(),
                found.folders().stream().map(project::relative).toList(),
                found.files().stream()
                        .filter(ProjectLinks::holdsLinks)
                        .map(FileStamp::of)
                        .toList(),
                problems);
    }
}
