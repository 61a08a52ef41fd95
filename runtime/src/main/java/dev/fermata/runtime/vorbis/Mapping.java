package dev.fermata.runtime.vorbis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Says which floor and residue each channel uses, and how the channels are coupled. */
final class Mapping {
    /** Two channels that are coded as a magnitude and an angle. */
    private record Coupling(int magnitude, int angle) {}

    private record Submap(Floor floor, Residue residue) {}

    private final List<Coupling> couplings;
    private final int[] submapOfChannel;
    private final List<Submap> submaps;

    Mapping(Bits header, int channels, List<Floor> floors, List<Residue> residues) {
        header.requireInHeader(header.read(16) == 0);
        int count = header.flag() ? header.read(4) + 1 : 1;
        int width = Bits.widthOf(channels - 1);
        couplings = VorbisSetup.listOf(header.flag() ? header.read(8) + 1 : 0, () -> {
            Coupling pair = new Coupling(header.read(width), header.read(width));
            header.requireInHeader(pair.magnitude != pair.angle && Math.max(pair.magnitude, pair.angle) < channels);
            return pair;
        });
        header.requireInHeader(header.read(2) == 0);
        submapOfChannel = new int[channels];
        Arrays.setAll(submapOfChannel, channel -> count > 1 ? header.read(4) : 0);
        header.requireInHeader(Arrays.stream(submapOfChannel).allMatch(submap -> submap < count));
        submaps = VorbisSetup.listOf(count, () -> {
            // The format reserves this byte.
            header.read(8);
            return new Submap(header.choose(8, floors), header.choose(8, residues));
        });
    }

    /** Returns each channel's spectrum, with this many values. */
    float[][] decode(Bits packet, int length) {
        int channels = submapOfChannel.length;
        int[][] outlines = new int[channels][];
        boolean[] coded = new boolean[channels];
        for (int channel = 0; channel < channels; channel++) {
            outlines[channel] = floorOf(channel).decode(packet);
            coded[channel] = outlines[channel] != null;
        }
        for (Coupling pair : couplings) {
            coded[pair.magnitude] |= coded[pair.angle];
            coded[pair.angle] = coded[pair.magnitude];
        }
        float[][] spectra = new float[channels][length];
        decodeResidues(packet, spectra, coded);
        for (int i = couplings.size() - 1; i >= 0; i--) {
            uncouple(spectra[couplings.get(i).magnitude], spectra[couplings.get(i).angle]);
        }
        for (int channel = 0; channel < channels; channel++) {
            int[] outline = outlines[channel];
            if (outline == null) {
                Arrays.fill(spectra[channel], 0);
            } else {
                floorOf(channel).apply(outline, spectra[channel]);
            }
        }
        return spectra;
    }

    private void decodeResidues(Bits packet, float[][] spectra, boolean[] coded) {
        for (int submap = 0; submap < submaps.size(); submap++) {
            List<float[]> all = new ArrayList<>();
            List<float[]> withValues = new ArrayList<>();
            for (int channel = 0; channel < spectra.length; channel++) {
                if (submapOfChannel[channel] == submap) {
                    all.add(spectra[channel]);
                    if (coded[channel]) {
                        withValues.add(spectra[channel]);
                    }
                }
            }
            submaps.get(submap).residue.decode(packet, all, withValues);
        }
    }

    private Floor floorOf(int channel) {
        return submaps.get(submapOfChannel[channel]).floor;
    }

    private static void uncouple(float[] magnitudes, float[] angles) {
        for (int i = 0; i < magnitudes.length; i++) {
            float magnitude = magnitudes[i];
            float turn = magnitude > 0 ? angles[i] : -angles[i];
            if (angles[i] > 0) {
                angles[i] = magnitude - turn;
            } else {
                angles[i] = magnitude;
                magnitudes[i] = magnitude + turn;
            }
        }
    }
}
