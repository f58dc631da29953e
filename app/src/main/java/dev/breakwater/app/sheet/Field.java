package dev.breakwater.app.sheet;

import java.util.Arrays;

/** What a column can hold. */
enum Field {
    COUNTRY("country"),
    REGISTRATION_NUMBER("registrationNumber"),
    NAME("name"),
    /** The further lines over which an accounting program spreads a long name. */
    NAME_CONTINUED("nameContinued"),
    VAT_NUMBER("vatNumber"),
    LEI("lei"),
    REFERENCE("reference"),
    LINKEDIN_URL("linkedinUrl");

    /** As {@link Submission} spells it, where that has the field. */
    final String key;

    Field(String key) {
        this.key = key;
    }

    static Field withKey(String key) {
        return Arrays.stream(values())
                .filter(field -> field.key.equals(key))
                .findFirst()
                .orElseThrow();
    }

    boolean isNumber() {
        return this == REGISTRATION_NUMBER || this == VAT_NUMBER || this == LEI;
    }

    boolean identifiesACompany() {
        return this == NAME || isNumber();
    }
}
