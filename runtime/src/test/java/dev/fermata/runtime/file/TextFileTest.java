package dev.fermata.runtime.file;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.fermata.runtime.report.BadInput;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFileTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"UTF-8, false", "UTF-8, true", "UTF-16LE, true", "UTF-16BE, true", "UTF-16LE, false", "UTF-16BE, false"
    })
    void textOfAnyLengthIsReadInEachEncoding(String charset, boolean mark) throws IOException {
        for (String text : List.of("", "a", "ab", "// Crème \ufffd 😀\r\nplay\n")) {
            Path file =
                    Files.writeString(folder.resolve("a.txt"), (mark ? "\ufeff" : "") + text, Charset.forName(charset));
            assertThat(TextFile.read(file)).isEqualTo(text);
        }
    }

    @Test
    void anotherEncodingIsRefusedWithTheLine() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "one\ntwo\ncrème\n", StandardCharsets.ISO_8859_1);
        assertThatThrownBy(() -> TextFile.read(file))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("a.txt:3: this line is not valid UTF-8");
    }
}
