package dev.breakwater.api.name;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Writes the numbers in a company's name in digits: "Forty-Four" and "44th" become 44, and "Fund IV" becomes "Fund 4".
 */
final class Numbers {
    private static final Pattern ORDINAL = Pattern.compile("(\\d+)(?:st|nd|rd|th)");
    private static final Map<String, Integer> VALUES = new HashMap<>();
    private static final Map<String, Integer> ROMAN = new HashMap<>();
    private static final Map<String, Integer> SCALES = Map.of("hundred", 100, "thousand", 1000);

    static {
        count(
                VALUES,
                0,
                1,
                "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen");
        count(
                VALUES,
                1,
                1,
                "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth");
        count(VALUES, 20, 10, "twenty thirty forty fifty sixty seventy eighty ninety");
        count(VALUES, 1, 1, "1 2 3 4 5 6 7 8 9");
        count(
                ROMAN,
                1,
                1,
                "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii xxiv xxv xxvi xxvii xxviii xxix xxx");
    }

    private Numbers() {}

    static List<String> inDigits(List<String> words) {
        List<String> read = new ArrayList<>();
        for (int i = 0; i < words.size(); ) {
            String word = words.get(i);
            Integer first = VALUES.get(word);
            if (first == null) {
                // Inside a name, I is more often "and".
                boolean isRoman = i > 0 && ROMAN.containsKey(word) && (!word.equals("i") || i == words.size() - 1);
                read.add(isRoman ? String.valueOf(ROMAN.get(word)) : withoutSuffix(word));
                i++;
                continue;
            }
            int value = first;
            while (++i < words.size() && continued(value, words.get(i)) != value) {
                value = continued(value, words.get(i));
            }
            read.add(String.valueOf(value));
        }
        return read;
    }

    /** The number so far with the next word, or unchanged if that word is no part of it. */
    private static int continued(int value, String word) {
        if (value < 100 && SCALES.containsKey(word)) {
            return value * SCALES.get(word);
        }
        int next = VALUES.getOrDefault(word, 0);
        return value >= 20 && value % (next < 10 ? 10 : 100) == 0 ? value + next : value;
    }

    private static String withoutSuffix(String word) {
        Matcher ordinal = Character.isDigit(word.charAt(0)) ? ORDINAL.matcher(word) : null;
        return ordinal != null && ordinal.matches() ? ordinal.group(1) : word;
    }

    private static void count(Map<String, Integer> values, int from, int step, String words) {
        List<String> inOrder = List.of(words.split(" "));
        IntStream.range(0, inOrder.size()).forEach(i -> values.put(inOrder.get(i), from + i * step));
    }
}
