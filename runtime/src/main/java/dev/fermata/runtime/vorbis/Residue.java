package dev.fermata.runtime.vorbis;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The fine detail of a block's spectrum. It comes in partitions, which up to eight passes refine. */
final class Residue {
    private static final int PASSES = 8;

    /** The values of a vector are spread over its partition. In the other types they follow each other. */
    private static final int SPREAD = 0;

    /** All channels are coded as one, with their values by turns. */
    private static final int INTERLEAVED = 2;

    private final int type;
    private final int begin;
    private final int end;
    private final int partitionSize;
    private final Codebook classBook;

    /** By a partition's class and the pass. */
    private final @Nullable Codebook[][] books;

    Residue(Bits header, List<Codebook> all) {
        type = header.read(16);
        header.requireInHeader(type <= INTERLEAVED);
        begin = header.read(24);
        end = header.read(24);
        partitionSize = header.read(24) + 1;
        int[] passesOfClass = new int[header.read(6) + 1];
        classBook = header.choose(8, all);
        Arrays.setAll(passesOfClass, i -> header.read(3) | (header.flag() ? header.read(5) << 3 : 0));
        books = new Codebook[passesOfClass.length][PASSES];
        for (int i = 0; i < books.length; i++) {
            for (int pass = 0; pass < PASSES; pass++) {
                if (((passesOfClass[i] >> pass) & 1) == 1) {
                    Codebook book = header.choose(8, all);
                    header.requireInHeader(book.vectors.length > 0);
                    books[i][pass] = book;
                }
            }
        }
    }

    /** Fills the spectra of some channels, which begin as zeros. The packet has values for only the coded ones. */
    void decode(Bits packet, List<float[]> spectra, List<float[]> coded) {
        if (coded.isEmpty()) {
            return;
        }
        if (type != INTERLEAVED) {
            decodeEach(packet, coded);
            return;
        }
        int channels = spectra.size();
        float[] all = new float[channels * spectra.get(0).length];
        decodeEach(packet, List.of(all));
        for (int i = 0; i < all.length; i++) {
            spectra.get(i % channels)[i / channels] = all[i];
        }
    }

    /** A packet may end early, and what it has given until then counts. */
    private void decodeEach(Bits packet, List<float[]> spectra) {
        int partitions = Math.max(0, Math.min(end, spectra.get(0).length) - begin) / partitionSize;
        int[][] classes = new int[spectra.size()][partitions + classBook.dimensions];
        for (int pass = 0; pass < PASSES; pass++) {
            for (int partition = 0; partition < partitions; partition++) {
                if (pass == 0 && partition % classBook.dimensions == 0 && !readClasses(packet, classes, partition)) {
                    return;
                }
                for (int i = 0; i < classes.length; i++) {
                    Codebook book = books[classes[i][partition]][pass];
                    if (book != null
                            && !addPartition(packet, book, spectra.get(i), begin + partition * partitionSize)) {
                        return;
                    }
                }
            }
        }
    }

    /** One entry holds the classes of several partitions, as its digits. */
    private boolean readClasses(Bits packet, int[][] classes, int first) {
        for (int[] ofChannel : classes) {
            int digits = classBook.decode(packet);
            if (digits < 0) {
                return false;
            }
            for (int i = classBook.dimensions - 1; i >= 0; i--) {
                ofChannel[first + i] = digits % books.length;
                digits /= books.length;
            }
        }
        return true;
    }

    private boolean addPartition(Bits packet, Codebook book, float[] spectrum, int start) {
        int size = book.dimensions;
        int vectors = (type == SPREAD ? partitionSize : partitionSize + size - 1) / size;
        for (int vector = 0; vector < vectors; vector++) {
            int entry = book.decode(packet);
            if (entry < 0) {
                return false;
            }
            for (int i = 0; i < size; i++) {
                int at = type == SPREAD ? vector + i * vectors : vector * size + i;
                if (at < partitionSize) {
                    spectrum[start + at] += book.vectors[entry * size + i];
                }
            }
        }
        return true;
    }
}
