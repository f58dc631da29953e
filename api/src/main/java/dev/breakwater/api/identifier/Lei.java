package dev.breakwater.api.identifier;

import java.util.regex.Pattern;

/** A Legal Entity Identifier (ISO 17442). */
public record Lei(String value) {
    private static final Pattern SHAPE = Pattern.compile("[A-Z0-9]{18}\\d{2}");

    public Lei {
        if (!SHAPE.matcher(value).matches()) {
            throw new InvalidInput("lei", "An LEI has 20 letters and digits, and ends in two digits.");
        }
        if (CheckDigits.mod97(value) != 1) {
            throw new InvalidInput("lei", "The LEI's check digits are wrong. Look for a typing error.");
        }
    }

    public static Lei parse(String text) {
        String compact = Typed.compact(text);
        return new Lei(compact.length() == 23 && compact.startsWith("LEI") ? compact.substring(3) : compact);
    }

    @Override
    public String toString() {
        return value;
    }
}
