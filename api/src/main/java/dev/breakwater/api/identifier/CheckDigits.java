package dev.breakwater.api.identifier;

import java.util.stream.IntStream;

/** The check digit schemes. Each takes text that already has the right length and characters. */
final class CheckDigits {
    private CheckDigits() {}

    static boolean luhn(String digits) {
        int sum = 0;
        for (int i = 0; i < digits.length(); i++) {
            int value = (digits.charAt(digits.length() - 1 - i) - '0') * (1 + i % 2);
            sum += value / 10 + value % 10;
        }
        return sum % 10 == 0;
    }

    /** The remainder by 97, with letters counted as 10 to 35 (ISO 7064). */
    static int mod97(String text) {
        return text.chars()
                .map(c -> Character.digit(c, 36))
                .reduce(0, (rest, value) -> (rest * (value < 10 ? 10 : 100) + value) % 97);
    }

    static boolean belgian(String digits) {
        return 97 - mod97(digits.substring(0, 8)) == Integer.parseInt(digits.substring(8));
    }

    static boolean danish(String digits) {
        return mod11(digits, 2, 7, 6, 5, 4, 3, 2, 1);
    }

    static boolean finnish(String digits) {
        return mod11(digits, 7, 9, 10, 5, 8, 4, 2, 1);
    }

    /** A French VAT number without its prefix. Keys with letters follow a scheme that is not published. */
    static boolean frenchVat(String number) {
        String key = number.substring(0, 2);
        return !key.chars().allMatch(Character::isDigit)
                || Integer.parseInt(key) == (12 + 3 * mod97(number.substring(2))) % 97;
    }

    static boolean norwegian(String digits) {
        return mod11(digits, 3, 2, 7, 6, 5, 4, 3, 2, 1);
    }

    static boolean polishVat(String digits) {
        return mod11(digits, 6, 5, 7, 2, 3, 4, 5, 6, 7, 10);
    }

    static boolean swiss(String digits) {
        return mod11(digits, 5, 4, 3, 2, 7, 6, 5, 4, 1);
    }

    private static boolean mod11(String digits, int... weights) {
        return IntStream.range(0, weights.length)
                                .map(i -> weights[i] * (digits.charAt(i) - '0'))
                                .sum()
                        % 11
                == 0;
    }
}
