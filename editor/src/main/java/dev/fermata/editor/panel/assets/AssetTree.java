package dev.fermata.editor.panel.assets;

import dev.fermata.editor.model.Asset;
import dev.fermata.editor.model.AssetFilter;
import dev.fermata.editor.model.AssetIndex;
import dev.fermata.runtime.links.Relocation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Lays the project's folders and files out as rows. Folders come first, and all is in the order of the alphabet. */
final class AssetTree {
    private static final Comparator<String> BY_NAME =
            String.CASE_INSENSITIVE_ORDER.thenComparing(Comparator.naturalOrder());

    private final AssetFilter filter;
    private final List<String> words;
    private final Map<String, List<String>> foldersIn;
    private final Map<String, List<String>> filesIn;

    /** Each file's asset, followed by its cells. */
    private final Map<String, List<Asset>> assets;

    private AssetTree(AssetIndex index) {
        filter = index.filter();
        words = List.of(filter.search().get().strip().toLowerCase(Locale.ROOT).split("\\s+"));
        foldersIn = index.folders().stream().collect(Collectors.groupingBy(Relocation::folderOf));
        filesIn = index.files().stream().collect(Collectors.groupingBy(Relocation::folderOf));
        assets = index.all().stream().collect(Collectors.groupingBy(Asset::path));
    }

    static List<AssetRow> rows(AssetIndex index) {
        return new AssetTree(index).rowsIn("", 0);
    }

    private List<AssetRow> rowsIn(String parent, int depth) {
        List<AssetRow> rows = new ArrayList<>();
        for (String folder : sorted(foldersIn, parent)) {
            boolean unfolded = filter.isUnfolded(folder, true);
            List<AssetRow> inside = unfolded || filter.isActive() ? rowsIn(folder, depth + 1) : List.of();
            if (!inside.isEmpty() || (filter.kinds().isEmpty() && matches(folder))) {
                boolean foldable = filter.isActive()
                        ? !inside.isEmpty()
                        : foldersIn.containsKey(folder) || filesIn.containsKey(folder);
                rows.add(new AssetRow(folder, depth, true, Optional.empty(), foldable, unfolded));
                rows.addAll(unfolded ? inside : List.of());
            }
        }
        sorted(filesIn, parent).forEach(file -> addFile(rows, file, depth));
        return rows;
    }

    private void addFile(List<AssetRow> rows, String file, int depth) {
        List<Asset> withCells = assets.getOrDefault(file, List.of());
        Optional<Asset> asset = withCells.stream().findFirst();
        if (!filter.kinds().isEmpty()
                && asset.filter(each -> filter.kinds().contains(each.kind())).isEmpty()) {
            return;
        }
        boolean whole = matches(file);
        List<Asset> cells = withCells.stream()
                .skip(1)
                .filter(cell -> whole || matches(cell.name()))
                .toList();
        boolean unfolded = !whole || filter.isUnfolded(file, false);
        if (whole || !cells.isEmpty()) {
            rows.add(new AssetRow(file, depth, false, asset, whole && !cells.isEmpty(), unfolded));
        }
        if (unfolded) {
            cells.forEach(cell -> rows.add(new AssetRow(file, depth + 1, false, Optional.of(cell), false, false)));
        }
    }

    private boolean matches(String text) {
        return words.stream().allMatch(text.toLowerCase(Locale.ROOT)::contains);
    }

    private static List<String> sorted(Map<String, List<String>> byFolder, String folder) {
        return byFolder.getOrDefault(folder, List.of()).stream().sorted(BY_NAME).toList();
    }
}
