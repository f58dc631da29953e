package dev.breakwater.app.sheet;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.tika.ml.chardetect.MojibusterEncodingDetector;
import org.apache.tika.ml.chardetect.NaiveBayesBigramEncodingDetector;

/** The encodings in which spreadsheets save European text. A caller may state any other. */
public enum Encoding {
    UNICODE("UTF-8", "Unicode (UTF-8)"),
    WESTERN("windows-1252", "Western European (Windows)"),
    CENTRAL("windows-1250", "Central European (Windows)"),
    BALTIC("windows-1257", "Baltic (Windows)"),
    CYRILLIC("windows-1251", "Cyrillic (Windows)"),
    GREEK("windows-1253", "Greek (Windows)"),
    TURKISH("windows-1254", "Turkish (Windows)"),
    WESTERN_MAC("x-MacRoman", "Western European (Mac)"),
    WESTERN_DOS("IBM850", "Western European (DOS)"),
    CENTRAL_DOS("IBM852", "Central European (DOS)");

    private final String charset;
    private final String label;

    Encoding(String charset, String label) {
        this.charset = charset;
        this.label = label;
    }

    public Charset charset() {
        return Charset.forName(charset);
    }

    public String label() {
        return label;
    }

    /** So few files have it that Tika's guess of it is more often wrong than right. */
    boolean isRare() {
        return this == WESTERN_MAC || this == WESTERN_DOS || this == CENTRAL_DOS;
    }

    /** By Tika's scores. Left to choose from all that it knows, Tika takes many short European files for Chinese. */
    static List<Encoding> likeliestFirst(byte[] text) {
        double[] scores = Tika.DETECTOR.scoreClasses(text);
        List<Charset> scored = List.of(Tika.DETECTOR.getCharsets());
        return Arrays.stream(values())
                .sorted(Comparator.comparingDouble(encoding -> -scores[scored.indexOf(encoding.charset())]))
                .toList();
    }

    /** Loaded for the first file that is not Unicode. */
    private static final class Tika {
        static final NaiveBayesBigramEncodingDetector DETECTOR = load();

        private static NaiveBayesBigramEncodingDetector load() {
            try (InputStream model = MojibusterEncodingDetector.class.getResourceAsStream(
                    MojibusterEncodingDetector.DEFAULT_MODEL_RESOURCE)) {
                return new NaiveBayesBigramEncodingDetector(model);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
