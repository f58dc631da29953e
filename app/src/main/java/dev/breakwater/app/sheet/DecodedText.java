package dev.breakwater.app.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.io.ByteOrderMark;
import org.jspecify.annotations.Nullable;

/**
 * A text file's characters.
 *
 * @param guess absent if the file or the caller said which encoding it has
 */
record DecodedText(String text, Charset charset, @Nullable EncodingGuess guess) {
    private static final List<ByteOrderMark> MARKS = List.of(
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_32LE,
            ByteOrderMark.UTF_32BE,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE);

    /** A byte order mark counts before the {@code stated} encoding, which may have been meant for another file. */
    static DecodedText of(byte[] content, @Nullable Charset stated) {
        for (ByteOrderMark mark : MARKS) {
            int length = mark.length();
            if (content.length >= length && Arrays.equals(content, 0, length, mark.getBytes(), 0, length)) {
                Charset marked = Charset.forName(mark.getCharsetName());
                return new DecodedText(new String(content, length, content.length - length, marked), marked, null);
            }
        }
        if (stated != null) {
            return new DecodedText(new String(content, stated), stated, null);
        }
        var guess = new EncodingGuess(content);
        return new DecodedText(new String(content, guess.charset()), guess.charset(), guess);
    }

    List<String> notes() {
        return charset.equals(UTF_8) ? List.of() : List.of("The text was read as %s.".formatted(charset));
    }
}
