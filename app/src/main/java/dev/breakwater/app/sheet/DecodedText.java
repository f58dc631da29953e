package dev.breakwater.app.sheet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import dev.breakwater.api.identifier.InvalidInput;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A text file's characters, with a note wherever they depend on an encoding other than UTF-8. */
record DecodedText(String text, List<String> notes) {
    // ICU's confidence in valid UTF-8 with few accents is only 80, while a code page can score 98 on the same text.
    private static final Comparator<CharsetMatch> VALID_UTF_8_FIRST = Comparator.comparing(
                    (CharsetMatch match) -> match.getName().equals("UTF-8") && match.getConfidence() >= 80)
            .thenComparingInt(CharsetMatch::getConfidence);
    // ICU reports an ISO 8859 charset, but Excel saves these files in the similar Windows code page.
    private static final Map<String, String> AS_WINDOWS_SAVES =
            Map.of("ISO-8859-1", "windows-1252", "ISO-8859-2", "windows-1250", "ISO-8859-8-I", "windows-1255");
    private static final Pattern WORD_BEYOND_ASCII = Pattern.compile("\\w{0,20}[^\\p{ASCII}][\\p{L}\\p{M}]{0,20}");

    static DecodedText of(byte[] content, @Nullable Charset stated) {
        Charset charset = stated != null ? stated : detect(content);
        String text = new String(content, charset);
        text = text.startsWith("\uFEFF") ? text.substring(1) : text;
        if (charset.equals(UTF_8) || text.equals(new String(content, UTF_8))) {
            return new DecodedText(text, List.of());
        }
        Matcher example = WORD_BEYOND_ASCII.matcher(text);
        boolean guessed = stated == null && !charset.name().startsWith("UTF") && example.find();
        return new DecodedText(
                text,
                List.of(
                        guessed
                                ? "The text was read as %s, which is a guess. Check the accents, as in %s. If they are wrong, state the encoding or save the file as CSV UTF-8."
                                        .formatted(charset, CellText.quoted(example.group()))
                                : "The text was read as %s.".formatted(charset)));
    }

    private static Charset detect(byte[] content) {
        return Arrays.stream(new CharsetDetector().setText(content).detectAll())
                .max(VALID_UTF_8_FIRST)
                .map(match -> Charset.forName(AS_WINDOWS_SAVES.getOrDefault(match.getName(), match.getName())))
                .orElseThrow(() -> new InvalidInput(
                        "charset",
                        "The file's encoding could not be told. State it, or save the file as CSV UTF-8 or XLSX."));
    }
}
