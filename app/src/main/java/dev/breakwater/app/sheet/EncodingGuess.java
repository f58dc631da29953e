package dev.breakwater.app.sheet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.ibm.icu.text.UnicodeSet;
import dev.breakwater.api.report.Submission;
import dev.breakwater.app.sheet.BatchFile.Obstacle;
import dev.breakwater.app.sheet.BatchFile.Reading;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The encoding of a file that does not say which it has. No detector is sure of a few names, so the guess stands only if
 * it spells them with their countries' letters. That test can stop a batch, and never chooses another encoding.
 */
final class EncodingGuess {
    /** Some companies have foreign names, so one letter in this many may be out of place. A sign, as in Zaj±c, may not. */
    private static final int TOLERATED = 10;

    /** Signs that both Windows encodings have where others have letters. */
    private static final String IN_NO_NAME = "‚†‡‰¤¦¬±¶";

    private static final int EXAMPLES = 3;
    private static final Pattern WORD_BEYOND_ASCII =
            Pattern.compile("[A-Za-z]{0,20}+[\\x80-\\xFF][A-Za-z\\x80-\\xFF]{0,40}");

    /** One character for each byte. */
    private final String bytes;

    private final List<Encoding> likeliest;

    private record Letter(int codePoint, boolean isNative) {}

    EncodingGuess(byte[] content) {
        bytes = new String(content, ISO_8859_1);
        boolean isUtf8 = Arrays.equals(new String(content, UTF_8).getBytes(UTF_8), content);
        // Tika reads only the start of a text, and a long file's first accent may come after that.
        likeliest = isUtf8
                ? List.of(Encoding.UNICODE)
                : Encoding.likeliestFirst(bytes.lines()
                        .filter(line -> line.chars().anyMatch(EncodingGuess::isBeyondAscii))
                        .collect(joining("\n"))
                        .getBytes(ISO_8859_1));
    }

    Charset charset() {
        return likeliest.getFirst().charset();
    }

    /** Empty if the guess stands. {@code rows} are as it made them read. */
    Optional<Obstacle> doubt(List<Submission> rows) {
        List<Letter> letters = letters(rows, name -> name)
                .filter(letter -> IN_NO_NAME.indexOf(letter.codePoint) >= 0 || !isAlikeInBothWindows(letter.codePoint))
                .toList();
        int[] foreign = letters.stream()
                .filter(letter -> !letter.isNative || likeliest.getFirst().isRare())
                .mapToInt(Letter::codePoint)
                .toArray();
        boolean isTolerable = foreign.length * TOLERATED <= letters.size()
                && Arrays.stream(foreign).allMatch(Character::isLetter);
        if (isTolerable || isPlainlyUtf8(rows)) {
            return Optional.empty();
        }
        List<Reading> readings = readings(new UnicodeSet().addAll(new String(foreign, 0, foreign.length)));
        return Optional.of(new Obstacle(
                "charset",
                "The file does not say which encoding it has, and its names depend on that. It reads %s. State the encoding, or save the file as CSV UTF-8 or XLSX."
                        .formatted(readings.stream()
                                .map(reading -> CellText.quoted(reading.example()) + " as "
                                        + reading.encoding().charset())
                                .collect(joining(", and "))),
                readings));
    }

    /** Valid UTF-8 is hardly ever anything else, but the Polish SPÓŁKA in windows-1250 is valid UTF-8 too. */
    private boolean isPlainlyUtf8(List<Submission> rows) {
        return likeliest.size() == 1
                && !letters(rows, name -> new String(name.getBytes(UTF_8), Encoding.CENTRAL.charset()))
                        .allMatch(Letter::isNative);
    }

    /** The two commonest encodings and the two likeliest, each with the words that are in doubt. */
    private List<Reading> readings(UnicodeSet foreign) {
        String words = WORD_BEYOND_ASCII
                .matcher(bytes)
                .results()
                .map(MatchResult::group)
                .filter(word -> foreign.containsSome(decode(word, likeliest.getFirst())))
                .distinct()
                .limit(EXAMPLES)
                .collect(joining(", "));
        Set<String> seen = new HashSet<>();
        return Stream.concat(
                        Stream.of(Encoding.WESTERN, Encoding.CENTRAL),
                        likeliest.stream().limit(2))
                .map(encoding -> new Reading(encoding, decode(words, encoding)))
                .filter(reading -> seen.add(reading.example()))
                .toList();
    }

    /** Such a letter, as é or ü, is the same whichever of the two commonest encodings is the right one. */
    private boolean isAlikeInBothWindows(int codePoint) {
        String letter = Character.toString(codePoint);
        byte[] encoded = letter.getBytes(charset());
        return Stream.of(Encoding.WESTERN, Encoding.CENTRAL)
                .allMatch(usual -> letter.equals(new String(encoded, usual.charset())));
    }

    private static Stream<Letter> letters(List<Submission> rows, UnaryOperator<String> reading) {
        return rows.stream()
                .flatMap(row -> reading.apply(requireNonNullElse(row.name(), ""))
                        .codePoints()
                        .filter(EncodingGuess::isBeyondAscii)
                        .mapToObj(letter ->
                                new Letter(letter, Alphabets.of(row.country()).contains(letter))));
    }

    private static String decode(String bytes, Encoding encoding) {
        return new String(bytes.getBytes(ISO_8859_1), encoding.charset());
    }

    private static boolean isBeyondAscii(int letter) {
        return letter >= 0x80;
    }
}
