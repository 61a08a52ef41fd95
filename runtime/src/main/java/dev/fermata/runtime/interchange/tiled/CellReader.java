package dev.fermata.runtime.interchange.tiled;

import dev.fermata.runtime.background.Cancellation;
import dev.fermata.runtime.cells.TileCode;
import dev.fermata.runtime.interchange.convert.ImportJob;
import dev.fermata.runtime.interchange.convert.MapNode;
import dev.fermata.runtime.interchange.convert.TileLayerBuilder;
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
    /**
     * The limit for the cells of all layers, empty ones too. It bounds the time that a small compressed file can take.
     */
    private static final long MAX_CELLS = 1L << 28;

    /** The number of bytes decompressed at a time. It is a multiple of a gid's four bytes. */
    private static final int BLOCK = 4096;

    /** The number of gids whose codes are cached. Looking up each cell would take most of a large map's time. */
    private static final int CACHE_SIZE = 512;

    private final ImportJob job;
    private final GidTable gids;
    private long declared;

    CellReader(ImportJob job, GidTable gids) {
        this.job = job;
        this.gids = gids;
    }

    TileLayerBuilder read(MapNode layer) {
        TileLayerBuilder builder = new TileLayerBuilder(job, layer);
        boolean chunked = layer.has("chunks");
        for (MapNode part : chunked ? layer.children("chunks") : List.of(layer)) {
            // An empty layer of an infinite map has a size, but neither chunks nor data.
            if (chunked
                    || (part.has("data")
                            && !(part.value("data") instanceof Value.Str text
                                    && text.value().isBlank()))) {
                read(layer, new CellSink(part, builder));
            }
        }
        return builder;
    }

    private void read(MapNode layer, CellSink sink) {
        MapNode part = sink.part;
        String encoding = layer.text("encoding", "csv");
        if (part.value("data") instanceof Value.Items list) {
            for (Value gid : list.items()) {
                sink.add(GidTable.bits(part.number("data", gid), part));
            }
        } else if (encoding.equals("csv")) {
            readCsv(part.text("data"), sink);
        } else if (encoding.equals("base64")) {
            readBase64(part.text("data"), layer, sink);
        } else {
            throw layer.expected("encoding", "csv or base64", layer.value("encoding"));
        }
        if (sink.next < sink.size) {
            throw part.error("the data ends after " + sink.next + " of " + sink.size + " cells");
        }
    }

    /** Parses the digits directly, since a large map has millions of cells. */
    private static void readCsv(String text, CellSink sink) {
        long gid = -1;
        for (int i = 0; i <= text.length(); i++) {
            char each = i < text.length() ? text.charAt(i) : ',';
            if (each >= '0' && each <= '9') {
                // The value is capped, so that an endless number stays too large instead of overflowing.
                gid = Math.min(Math.max(gid, 0) * 10 + (each - '0'), 1L << 40);
            } else if (each != ',' && each > ' ') {
                throw sink.part.error("the data has \"" + each + "\" in cell " + (sink.next + 1));
            } else if (gid >= 0) {
                sink.add(GidTable.bits((double) gid, sink.part));
                gid = -1;
            }
        }
    }

    private static void readBase64(String text, MapNode layer, CellSink sink) {
        ByteBuffer block = ByteBuffer.allocate(BLOCK).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream bytes = decompress(Base64.getMimeDecoder().decode(text), layer)) {
            for (int count = BLOCK; count == BLOCK; ) {
                count = bytes.readNBytes(block.array(), 0, BLOCK);
                for (int at = 0; at + Integer.BYTES <= count; at += Integer.BYTES) {
                    sink.add(block.getInt(at));
                }
            }
        } catch (BadInput | CancellationException rethrown) {
            throw rethrown;
        } catch (IOException | RuntimeException damaged) {
            // Base64 and Zstandard report damage by unchecked exceptions of several kinds.
            throw sink.part.error("the data is damaged: " + damaged.getMessage());
        }
    }

    private static InputStream decompress(byte[] packed, MapNode layer) throws IOException {
        InputStream bytes = new ByteArrayInputStream(packed);
        return switch (layer.text("compression", "")) {
            case "" -> bytes;
            case "zlib" -> new InflaterInputStream(bytes);
            case "gzip" -> new GZIPInputStream(bytes);
            case "zstd" -> new ZstdInputStream(bytes);
            default -> throw layer.expected("compression", "zlib, gzip or zstd", layer.value("compression"));
        };
    }

    /** Receives the gids of a layer or a chunk, row by row. */
    private final class CellSink {
        final MapNode part;
        final long size;
        int next;

        private final TileLayerBuilder builder;
        private final int left;
        private final int top;
        private final int width;
        private final int[] cachedGids = new int[CACHE_SIZE];
        private final int[] cachedCodes = new int[CACHE_SIZE];

        CellSink(MapNode part, TileLayerBuilder builder) {
            this.part = part;
            this.builder = builder;
            left = part.integer("x", 0);
            top = part.integer("y", 0);
            width = part.integer("width");
            int height = part.integer("height");
            size = (long) width * height;
            declared += size;
            if (width < 0 || height < 0 || declared > MAX_CELLS) {
                throw part.error("a size of " + width + " by " + height + " is out of range; all layers together have "
                        + MAX_CELLS + " cells at most");
            }
        }

        void add(int gid) {
            if (next == size) {
                throw part.error("the data goes on after its " + size + " cells");
            }
            if (next % BLOCK == 0) {
                Cancellation.check();
            }
            if (!GidTable.isEmpty(gid)) {
                builder.set(
                        left + next % width, top + next / width, code(gid & ~TileCode.FLAGS) | (gid & TileCode.FLAGS));
            }
            next++;
        }

        private int code(int gid) {
            int slot = gid % CACHE_SIZE;
            if (cachedGids[slot] != gid) {
                GidTable.Tile tile = gids.find(gid, part);
                cachedGids[slot] = gid;
                cachedCodes[slot] =
                        builder.code(tile.source().file(), tile.info().id(), 0);
            }
            return cachedCodes[slot];
        }
    }
}
