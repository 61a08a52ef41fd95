package dev.fermata.runtime.interchange.tiled;

import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.Cancellation;
import dev.fermata.runtime.interchange.convert.Import;
import dev.fermata.runtime.interchange.convert.LayerDraft;
import dev.fermata.runtime.interchange.convert.Node;
import dev.fermata.runtime.report.BadInput;
import dev.fermata.runtime.value.Value;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** Reads tile layers in every encoding. Cells are streamed, so no declared size decides how much memory is taken. */
final class CellReader {
    /** Declared cells in all layers, empty ones too. It bounds the time that a small compressed file can take. */
    private static final long MOST_CELLS = 1L << 28;

    /** Bytes that are unpacked at a time; a multiple of a gid's four. */
    private static final int BLOCK = 4096;

    /** Gids whose codes are remembered. Looking each cell up would take most of a large map's time. */
    private static final int RECENT = 512;

    private final Import job;
    private final Gids gids;
    private long declared;

    CellReader(Import job, Gids gids) {
        this.job = job;
        this.gids = gids;
    }

    LayerDraft read(Node layer) {
        LayerDraft draft = new LayerDraft(job, layer);
        boolean chunked = layer.has("chunks");
        for (Node part : chunked ? layer.children("chunks") : List.of(layer)) {
            // An empty layer of an infinite map has a size, but neither chunks nor data.
            if (chunked
                    || (part.has("data")
                            && !(part.value("data") instanceof Value.Str text
                                    && text.value().isBlank()))) {
                read(layer, new Filling(part, draft));
            }
        }
        return draft;
    }

    private void read(Node layer, Filling filling) {
        Node part = filling.part;
        String encoding = layer.text("encoding", "csv");
        if (part.value("data") instanceof Value.Items list) {
            for (Value gid : list.items()) {
                filling.add(Gids.bits(part.number("data", gid), part));
            }
        } else if (encoding.equals("csv")) {
            csv(part.text("data"), filling);
        } else if (encoding.equals("base64")) {
            packed(part.text("data"), layer, filling);
        } else {
            throw layer.expected("encoding", "csv or base64", layer.value("encoding"));
        }
        if (filling.next < filling.size) {
            throw part.refusal("the data ends after " + filling.next + " of " + filling.size + " cells");
        }
    }

    /** By hand, since a large map has millions. */
    private static void csv(String text, Filling filling) {
        long gid = -1;
        for (int i = 0; i <= text.length(); i++) {
            char each = i < text.length() ? text.charAt(i) : ',';
            if (each >= '0' && each <= '9') {
                // Held, so that an endless number stays too large and doesn't overflow.
                gid = Math.min(Math.max(gid, 0) * 10 + (each - '0'), 1L << 40);
            } else if (each != ',' && each > ' ') {
                throw filling.part.refusal("the data has \"" + each + "\" in cell " + (filling.next + 1));
            } else if (gid >= 0) {
                filling.add(Gids.bits((double) gid, filling.part));
                gid = -1;
            }
        }
    }

    private static void packed(String text, Node layer, Filling filling) {
        ByteBuffer block = ByteBuffer.allocate(BLOCK).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream bytes = unpacking(Base64.getMimeDecoder().decode(text), layer)) {
            for (int count = BLOCK; count == BLOCK; ) {
                count = bytes.readNBytes(block.array(), 0, BLOCK);
                for (int at = 0; at + Integer.BYTES <= count; at += Integer.BYTES) {
                    filling.add(block.getInt(at));
                }
            }
        } catch (BadInput | CancellationException passed) {
            throw passed;
        } catch (IOException | RuntimeException damaged) {
            // Base64 and Zstandard report damage by unchecked exceptions of several kinds.
            throw filling.part.refusal("the data is damaged: " + damaged.getMessage());
        }
    }

    private static InputStream unpacking(byte[] packed, Node layer) throws IOException {
        InputStream bytes = new ByteArrayInputStream(packed);
        return switch (layer.text("compression", "")) {
            case "" -> bytes;
            case "zlib" -> new InflaterInputStream(bytes);
            case "gzip" -> new GZIPInputStream(bytes);
            case "zstd" -> new ZstdInputStream(bytes);
            default -> throw layer.expected("compression", "zlib, gzip or zstd", layer.value("compression"));
        };
    }

    /** Takes the gids of a layer or a chunk, row by row. */
    private final class Filling {
        final Node part;
        final long size;
        int next;

        private final LayerDraft draft;
        private final int left;
        private final int top;
        private final int width;
        private final int[] recentGids = new int[RECENT];
        private final int[] recentCodes = new int[RECENT];

        Filling(Node part, LayerDraft draft) {
            this.part = part;
            this.draft = draft;
            left = part.whole("x", 0);
            top = part.whole("y", 0);
            width = part.whole("width");
            int height = part.whole("height");
            size = (long) width * height;
            declared += size;
            if (width < 0 || height < 0 || declared > MOST_CELLS) {
                throw part.refusal("a size of " + width + " by " + height
                        + " is out of range; all layers together have " + MOST_CELLS + " cells at most");
            }
        }

        void add(int gid) {
            if (next == size) {
                throw part.refusal("the data goes on after its " + size + " cells");
            }
            if (next % BLOCK == 0) {
                Cancellation.check();
            }
            if (!Gids.isEmpty(gid)) {
                draft.set(
                        left + next % width, top + next / width, code(gid & ~TileCode.FLAGS) | (gid & TileCode.FLAGS));
            }
            next++;
        }

        private int code(int gid) {
            int slot = gid % RECENT;
            if (recentGids[slot] != gid) {
                Gids.Found tile = gids.find(gid, part);
                recentGids[slot] = gid;
                recentCodes[slot] = draft.code(tile.source().file(), tile.info().id(), 0);
            }
            return recentCodes[slot];
        }
    }
}
