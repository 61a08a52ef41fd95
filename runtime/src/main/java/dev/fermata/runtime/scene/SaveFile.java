package dev.fermata.runtime.scene;

import dev.fermata.runtime.engine.StoredTexts;
import dev.fermata.runtime.file.Format;
import dev.fermata.runtime.file.SafeFile;
import dev.fermata.runtime.file.TextFile;
import dev.fermata.runtime.value.AnyType;
import dev.fermata.runtime.value.BadValue;
import dev.fermata.runtime.value.Fields;
import dev.fermata.runtime.value.JsonWriter;
import dev.fermata.runtime.value.Value;
import java.nio.file.Path;

/** Reads and writes {@code NAME.save.json}, which holds a game's storage. A player's file serves as a test save too. */
public final class SaveFile {
    public static final String ENDING = ".save.json";

    private static final String STORAGE = "storage";

    private SaveFile() {}

    public static StoredTexts read(Path file) {
        return TextFile.json(file).read(value -> {
            Fields fields = AnyType.fieldsOf(value);
            Format.check(fields.get(Format.KEY));
            Value texts = fields.get(STORAGE);
            if (texts == null || fields.get("scene") != null) {
                throw new BadValue("this is not a saved game, which holds only \"format\" and \"storage\"");
            }
            return BadValue.under(STORAGE, () -> StoredTexts.of(texts));
        });
    }

    public static void write(Path file, StoredTexts texts) {
        SafeFile.write(file, JsonWriter.file(Format.header().with(STORAGE, texts.toFields()), 1));
    }
}
