package dev.fermata.editor.model;

import dev.fermata.api.Vec2;
import dev.fermata.editor.ui.Desktop;
import dev.fermata.runtime.audio.AudioData;
import dev.fermata.runtime.file.Folders;
import dev.fermata.runtime.render.ImageFile;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.scene.Project;
import dev.fermata.runtime.scene.SceneFile;
import dev.fermata.runtime.text.FontFile;
import java.nio.file.Path;
import java.util.List;

/** Copies images, sounds, fonts and prefabs from outside into the project. */
public final class AssetImporter {
    public static final String PREFAB_FOLDER = "prefabs";

    private static final String IMAGE_FOLDER = "images";
    private static final String SOUND_FOLDER = "sounds";
    private static final String FONT_FOLDER = "fonts";
    private static final String FONT_PATTERNS = "*.ttf *.otf";
    private static final String IMAGE_PATTERNS = "*.png *.jpg *.jpeg *.gif *.bmp *.aseprite *.ase";

    private final Project project;
    private final AssetIndex assets;
    private final Desktop desktop;

    public AssetImporter(Project project, AssetIndex assets, Desktop desktop) {
        this.project = project;
        this.assets = assets;
        this.desktop = desktop;
    }

    /** Copies an image, a sound, a font or a prefab into the project if it is from outside, after checking that it can be read. */
    public Asset importFile(Path file) {
        String folder = PREFAB_FOLDER;
        if (ImageFile.isImage(file)) {
            ImageFile.size(file);
            folder = IMAGE_FOLDER;
        } else if (AudioData.isSound(file)) {
            AudioData.read(file);
            folder = SOUND_FOLDER;
        } else if (FontFile.isFont(file)) {
            FontFile.read(file);
            folder = FONT_FOLDER;
        } else if (Folders.name(file).endsWith(Project.PREFAB_ENDING)) {
            SceneFile.read(file);
        } else {
            throw new BadInput(
                    file,
                    0,
                    "this is no scene, map, prefab, font (TTF, OTF), image (PNG, JPEG, GIF, BMP, Aseprite) or sound (Ogg, WAV, AIFF, AU)");
        }

        Path inside = project.resolve(project.importFile(file, folder));
        assets.rescan();
        return Asset.of(project, inside).orElseThrow();
    }

    /** Lets the user choose image files, and imports them. */
    public List<Asset> chooseImages(boolean several) {
        return choose("Choose an image", several, IMAGE_PATTERNS);
    }

    /** The width and height of an image's file. */
    public Vec2 sizeOf(Asset image) {
        return ImageFile.size(project.resolve(image.path()));
    }

    /** Lets the user choose a font's file, and imports it. */
    public List<Asset> chooseFont() {
        return choose("Choose a font", false, FONT_PATTERNS);
    }

    public void chooseAssets() {
        choose(
                "Choose images, fonts or sounds",
                true,
                IMAGE_PATTERNS + " " + FONT_PATTERNS + " *.ogg *.oga *.wav *.aiff *.aif *.au");
    }

    private List<Asset> choose(String title, boolean several, String patterns) {
        return desktop.chooseFiles(title, project.root(), several, patterns.split(" ")).stream()
                .map(this::importFile)
                .toList();
    }
}
